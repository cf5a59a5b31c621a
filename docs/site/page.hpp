/// @file
/// A page of the site, in the Markdown that a repository host shows.
#pragma once
#include <string>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo::site {

/// Becomes `<id>.html`.
struct Page {
  std::string id;                       ///< Unique in the site.
  std::string title;                    ///< Plain text.
  std::string body;                     ///< Everything after the title.
  fs::path folder;                      ///< Where the body's relative links start.
  std::vector<fs::path> sources{};      ///< The files whose links lead here.
  std::vector<std::string> children{};  ///< The ids of the pages below it in the side bar.
  std::string previous{};               ///< The id of the page before it in reading order, if any.
  std::string next{};                   ///< Likewise.
};

/// Every page of the site, the front page first.
std::vector<Page> collect_pages(const Course& course, bool with_solutions);

}  // namespace dojo::site
