/// @file
/// What the output folder remembers from one run to the next.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "runner/support/file_lock.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo::grading {

/// Texts by student, and then by name. What concerns the total is under the empty name.
using Ledger = std::map<std::string, std::map<std::string, std::string>>;

/// The folder `record/` of an output folder. Every file in it is written atomically, so threads
/// and shards may share it, and a run that is killed loses only the answers in hand.
class Store {
 public:
  /// The store of the output folder @p out.
  explicit Store(const fs::path& out) : folder_(out / "record") {}

  /// Makes @p out unless it is there, and shuts it to all but its owner. Throws UserError if it
  /// cannot be shut, or holds files of somebody else's that a run would overwrite.
  static Store create(const fs::path& out);

  /// Where the answers' texts are kept.
  [[nodiscard]] fs::path answers_folder() const { return folder_ / "answers"; }

  /// The verdict on the text with the hash @p text_sha256 under @p conditions. One that was
  /// damaged counts as absent.
  [[nodiscard]] std::optional<Result> verdict(const std::string& conditions,
                                              const std::string& text_sha256) const;
  /// Keeps @p result for verdict().
  void keep_verdict(const std::string& conditions, const std::string& text_sha256,
                    const Result& result) const;

  /// The seed of earlier runs, if there were any. Throws UserError if its file is damaged.
  [[nodiscard]] std::optional<std::uint64_t> seed() const;
  /// Keeps @p seed for later runs.
  void keep_seed(std::uint64_t seed) const;

  /// What keep_ledger() last kept under @p name.
  [[nodiscard]] std::optional<Ledger> ledger(const std::string& name) const;
  /// Keeps @p ledger, to compare the next run with.
  void keep_ledger(const std::string& name, const Ledger& ledger) const;

 private:
  [[nodiscard]] fs::path verdict_file(const std::string& conditions,
                                      const std::string& text_sha256) const;

  fs::path folder_;
};

/// Keeps a second run out of @p folder while the lock lives. Throws UserError if another run has
/// it.
FileLock lock_output(const fs::path& folder);

}  // namespace dojo::grading
