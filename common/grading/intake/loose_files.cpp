#include "grading/intake/loose_files.hpp"

#include <algorithm>

#include "grading/assignment/input_limits.hpp"

namespace dojo::grading {
namespace {

// Each kind has room of its own, so that a large build folder crowds out nothing else.
std::string shelf_of(const LooseFile& file) {
  if (!file.by_code.empty()) return "code " + *file.by_code.begin();
  return "name " + (file.by_name.empty() ? "" : *file.by_name.begin()) + " " + file.folder;
}

}  // namespace

bool LooseFiles::has_room_for(const LooseFile& file) const {
  const auto count = counts_.find(shelf_of(file));
  if (count != counts_.end()) return count->second < 4 * max_rivals;
  return counts_.size() < max_candidates || !file.by_code.empty();
}

void LooseFiles::add(LooseFile file) {
  if (!has_room_for(file)) return;
  ++counts_[shelf_of(file)];
  files_.push_back(std::move(file));
}

void LooseFiles::vouch_for(const std::string& folder) {
  if (!folder.empty()) vouched_.insert(folder);
}

std::vector<std::string> LooseFiles::unexplained() const {
  std::vector<std::string> paths;
  for (const LooseFile& file : files_) {
    if (!vouched_.contains(file.folder)) paths.push_back(file.rival.file);
  }
  return paths;
}

void LooseFiles::challenge(Answer& answer) const {
  std::vector<Rival> all = std::move(answer.rivals);
  for (const LooseFile& file : files_) {
    const bool explained = vouched_.contains(file.folder);
    Rival rival = file.rival;
    rival.resembles = file.by_code.contains(answer.exercise) ||
                      (!explained && file.by_name.contains(answer.exercise));
    if (!rival.resembles) rival.text_sha256.clear();
    const bool could_be_anything = !explained && file.by_code.empty();
    if (rival.resembles || (could_be_anything && !answer.holds_work())) all.push_back(rival);
  }
  std::ranges::stable_partition(all, &Rival::resembles);

  answer.rivals.clear();
  std::set<std::string> texts{answer.text_sha256};
  for (const Rival& rival : all) {
    const bool repeated = !rival.text_sha256.empty() && !texts.insert(rival.text_sha256).second;
    if (!repeated && rival.file != answer.file) answer.rivals.push_back(rival);
  }
  if (answer.rivals.size() <= max_rivals) return;
  // Those that are cut off stay a doubt, since nobody has judged them.
  const std::size_t more = answer.rivals.size() - max_rivals + 1;
  answer.rivals.resize(max_rivals);
  Rival& rest = answer.rivals.back();
  rest = {std::to_string(more) + " more files", "", rest.resembles, false, rest.arrival};
}

}  // namespace dojo::grading
