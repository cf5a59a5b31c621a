#include <algorithm>
#include <fstream>

#include "grading/intake/submission.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

// A zip can only be read from a file that allows seeking.
std::uint64_t spool_archive(const Entry& entry, const fs::path& copy, std::uint64_t max_bytes) {
  std::ofstream out(copy, std::ios::binary);
  std::uint64_t size = 0;
  for (auto bytes = entry.next_bytes(); !bytes.empty() && size <= max_bytes;
       bytes = entry.next_bytes()) {
    out << bytes;
    size += bytes.size();
  }
  if (!out.flush()) throw UserError("Cannot write " + copy.string() + ". Is the disk full?");
  return size;
}

}  // namespace

void Submission::take_archive(const Entry& entry, const Trail& trail) {
  const InputLimits& limits = rules_.assignment.input_limits;
  if (trail.nesting >= limits.nesting) {
    throw OversizedInput("it has archives more than " + std::to_string(limits.nesting) +
                         " deep (archive_nesting)");
  }
  std::optional<ScratchFolder> scratch;
  fs::path file = entry.on_disk;
  std::uint64_t size = entry.size;
  if (file.empty() && size <= limits.archive_bytes) {
    file = scratch.emplace().path() / "archive";
    size = std::max(size, spool_archive(entry, file, limits.archive_bytes));
  }
  if (size > limits.archive_bytes) {
    throw OversizedInput("it is larger than " + byte_size(limits.archive_bytes) + " (archive_mb)");
  }
  spend(0, size - entry.size);
  std::uint64_t counted_bytes = 0;
  walk_archive(file, limits.entries, [&](const Entry& inner) {
    // Headers and padding count too, since they can be inflated like content.
    const std::uint64_t padding = std::max(inner.offset, counted_bytes) - counted_bytes;
    spend(1, padding);
    spend(0, inner.size);
    counted_bytes += padding + inner.size;
    Trail deeper{trail.label, trail.path, trail.shown + "/" + join(inner.path, "/"),
                 trail.nesting + 1};
    deeper.path.insert(deeper.path.end(), inner.path.begin(), inner.path.end());
    take(inner, deeper);
  });
}

void Submission::spend(std::uint64_t entries, std::uint64_t bytes) {
  const InputLimits& limits = rules_.assignment.input_limits;
  entries_ += entries;
  if (entries_ > limits.entries) {
    throw OversizedInput("it has more than " + std::to_string(limits.entries) +
                         " entries (archive_entries)");
  }
  if (bytes > limits.expanded_bytes - expanded_bytes_) {
    throw OversizedInput("it unpacks to more than " + byte_size(limits.expanded_bytes) +
                         " (expanded_mb)");
  }
  expanded_bytes_ += bytes;
}

}  // namespace dojo::grading
