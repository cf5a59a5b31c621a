#include "grading/intake/layout.hpp"

#include <algorithm>
#include <array>

#include "grading/intake/file_names.hpp"

namespace dojo::grading {
namespace {

constexpr std::size_t max_wrappers = 4;

// The names at one depth of a download.
struct Level {
  std::set<std::string> folders;
  std::set<std::string> files;

  [[nodiscard]] std::size_t archives() const {
    return static_cast<std::size_t>(std::count_if(files.begin(), files.end(), [](const auto& name) {
      return archive_stem(name).has_value();
    }));
  }

  [[nodiscard]] std::vector<Label> labels(Platform platform) const {
    std::vector<Label> found;
    for (const auto* names : {&folders, &files}) {
      // Canvas makes no folders, and a student's folder may well be called a_1_2_b.
      if (platform == Platform::canvas && names == &folders) continue;
      for (const std::string& name : *names) {
        if (auto label = read_label(platform, name)) found.push_back(std::move(*label));
      }
    }
    return found;
  }
};

// Only a level with a single folder can wrap the class, so nothing is kept below any other.
std::vector<Level> top_levels(const DownloadWalk& walk) {
  std::vector<Level> levels(max_wrappers + 2);
  walk([&](const Entry& entry) {
    if (entry.kind == EntryKind::escaping || is_litter(entry.path)) return;
    for (std::size_t depth = 0; depth < std::min(levels.size(), entry.path.size()); ++depth) {
      if (entry.path[depth].starts_with('.')) break;
      const bool folder = depth + 1 < entry.path.size() || entry.kind == EntryKind::folder;
      (folder ? levels[depth].folders : levels[depth].files).insert(entry.path[depth]);
      if (levels[depth].folders.size() != 1) break;
    }
  });
  return levels;
}

constexpr std::array course_platforms{Platform::moodle, Platform::blackboard, Platform::brightspace,
                                      Platform::canvas};

// Canvas's pattern also fits a stray such as notes_2026_03_final.pdf.
bool is_convincing(Platform platform, const Label& label, const Course& course) {
  return platform != Platform::canvas || archive_stem(label.file) ||
         match_name(label.file, course.exercises);
}

// The platform whose names outnumber what could be a folder or an archive for each student.
std::optional<Platform> platform_of(const Level& level, const Course& course,
                                    std::optional<Platform> wanted) {
  const std::size_t rivals = level.folders.size() + level.archives();
  for (const Platform platform : course_platforms) {
    if (wanted && platform != wanted) continue;
    std::vector<Label> labels = level.labels(platform);
    if (wanted) return labels.empty() ? std::nullopt : wanted;
    if (rivals > 0) {
      std::erase_if(labels,
                    [&](const Label& label) { return !is_convincing(platform, label, course); });
    }
    if (2 * labels.size() > rivals) return platform;
  }
  return std::nullopt;
}

// Tells the inside of a wrapper around the class from the inside of a lone student's folder.
bool looks_like_one_submission(const Level& level, const Course& course) {
  const auto answer = [&](const auto& name) {
    return match_name(name, course.exercises).has_value();
  };
  const auto course_folder = [&](const std::string& name) {
    return name == "lessons" || name == "build" || name == "src" ||
           std::any_of(course.lessons.begin(), course.lessons.end(),
                       [&](const Lesson& lesson) { return lesson.name == name; });
  };
  return std::any_of(level.files.begin(), level.files.end(), answer) ||
         std::any_of(level.folders.begin(), level.folders.end(), course_folder);
}

// The assignment's name is what all of Blackboard's names share, up to an underscore.
std::size_t shared_prefix(const std::vector<Label>& labels) {
  std::string prefix = labels.front().id;
  for (const Label& label : labels) {
    while (!label.id.starts_with(prefix)) prefix.pop_back();
  }
  const auto underscore = prefix.rfind('_');
  return underscore == std::string::npos ? 0 : underscore + 1;
}

bool first_id_is_shared(const std::vector<Label>& labels) {
  std::set<std::string> ids;
  std::set<std::string> names;
  for (const Label& label : labels) {
    ids.insert(label.id);
    names.insert(label.name);
  }
  return ids.size() == 1 && names.size() > 1;
}

}  // namespace

Layout Layout::detect(const DownloadWalk& walk, const Course& course,
                      std::optional<Platform> platform) {
  Layout layout;
  layout.platform = platform.value_or(Platform::folders);
  if (platform == Platform::single) return layout;
  const std::vector<Level> levels = top_levels(walk);
  std::vector<std::string> wrapper;
  for (std::size_t depth = 0; depth <= max_wrappers; ++depth) {
    const Level& level = levels[depth];
    if (const auto found = platform_of(level, course, platform)) {
      const auto labels = level.labels(*found);
      return {*found, wrapper, found == Platform::blackboard ? shared_prefix(labels) : 0,
              found == Platform::brightspace && first_id_is_shared(labels)};
    }
    if (looks_like_one_submission(level, course)) break;
    if (level.folders.size() + level.archives() > 1) layout.wrapper = wrapper;
    if (level.folders.size() != 1 || level.archives() > 0) break;
    wrapper.push_back(*level.folders.begin());
  }
  return layout;
}

std::optional<OwnedEntry> Layout::owner(const Entry& entry,
                                        const std::set<std::string>& known_ids) const {
  OwnedEntry owned{{}, entry.path};
  if (platform == Platform::single) {
    owned.label.id = "submission";
    return owned;
  }
  if (entry.path.size() <= wrapper.size() ||
      !std::equal(wrapper.begin(), wrapper.end(), entry.path.begin())) {
    return std::nullopt;
  }
  const std::string& top = entry.path[wrapper.size()];
  owned.path.assign(entry.path.begin() + std::ssize(wrapper) + 1, entry.path.end());
  if (top.starts_with('.') || is_litter({top})) return std::nullopt;
  if (platform != Platform::folders) {
    const auto label = read_label(platform, top, known_ids);
    if (!label || label->id.size() <= id_prefix) return std::nullopt;
    owned.label = *label;
    owned.label.id = second_id ? label->other_id : label->id.substr(id_prefix);
  } else if (!owned.path.empty() || entry.kind == EntryKind::folder ||
             entry.kind == EntryKind::unreadable) {
    owned.label.id = top;
  } else if (const auto stem = archive_stem(top)) {
    owned.label.id = *stem;
    owned.label.file = top;
  } else {
    return std::nullopt;
  }
  if (!owned.label.file.empty()) owned.path.insert(owned.path.begin(), owned.label.file);
  return owned;
}

std::optional<std::string> labelled_student(const std::vector<std::string>& path,
                                            const Course& course) {
  for (const std::string& name : path) {
    for (const Platform platform : course_platforms) {
      const auto label = read_label(platform, name);
      if (label && is_convincing(platform, *label, course))
        return label->id + " " + label->other_id;
    }
  }
  return std::nullopt;
}

}  // namespace dojo::grading
