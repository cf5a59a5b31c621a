/// @file
/// Comparing the verdicts of two builds, such as a laptop's and a GPU's.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "runner/verdict/verdict.hpp"
#include "runner/verify/variants.hpp"

namespace dojo {

/// What one build made of one answer, or of one conformance test.
struct AgreementEntry {
  std::string name;                        ///< `EXERCISE/VARIANT`, or `conformance/TEST`.
  std::string kind;                        ///< `solution`, `right`, `wrong` or `conformance`.
  std::string sha256;                      ///< Of the answer.
  Status status = Status::not_run;         ///< Over all backends that ran it.
  std::string message;                     ///< The first cause.
  std::map<std::string, Status> backends;  ///< The status on each backend that was tried.
  bool might_hang = false;  ///< It timed out, or had a `teams` or `random_pool` fault.
};

/// All that one build made of the course's answers.
struct AgreementRecord {
  std::string build;                    ///< Its compiler, Kokkos and backends, in words.
  std::vector<AgreementEntry> entries;  ///< Right answers first.

  /// Reads @p file. Throws UserError if it is no such record.
  static AgreementRecord load(const fs::path& file);
  /// The record as JSON text.
  [[nodiscard]] std::string dump() const;
  /// The entry called @p name, or null.
  [[nodiscard]] const AgreementEntry* find(const std::string& name) const;
};

/// How a build's verdicts relate to the recorded ones.
enum class Agreement {
  both_pass,             ///< Right in both.
  both_fail,             ///< Caught in both.
  fails_only_here,       ///< A hole in the checks or in SimGpu.
  fails_only_in_record,  ///< The recorded build is the stricter one.
  not_compared,          ///< One build did not run it, or the answer has changed.
};

/// The name of @p agreement in JSON.
std::string to_string(Agreement agreement);

/// The entry for @p variant, which got @p result.
AgreementEntry make_entry(const Variant& variant, const Result& result);

/// Whether a real device may run @p variant, given what the record says of it, if anything.
bool is_safe_on_device(const Variant& variant, const AgreementEntry* recorded);

/// Compares @p here with the same answer's @p recorded entry, which may be null.
Agreement compare(const AgreementEntry& here, const AgreementEntry* recorded);

}  // namespace dojo
