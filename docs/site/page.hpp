/// @file
/// The pages of the site, and the steps from the course's files to them.
#pragma once
#include <map>
#include <string>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo::site {

/// Becomes `<id>.html`.
struct Page {
  std::string id;                   ///< Unique in the site.
  std::string title;                ///< Plain text.
  std::string html{};               ///< Everything after the title.
  fs::path folder{};                ///< Where its relative links start.
  std::vector<fs::path> sources{};  ///< The files whose links lead here.
  std::string parent{};             ///< The id of the page above it in the side bar, if any.
  std::string previous{};           ///< The id of the page before it in reading order, if any.
  std::string next{};               ///< Likewise.
  std::string spoilers{};           ///< Shown after #html, and never found by a search.
  std::string group{};              ///< The heading over it and its neighbours in lists, if any.

  /// Relative to any other page.
  [[nodiscard]] std::string address(const std::string& anchor = "") const {
    return id + ".html" + (anchor.empty() ? "" : "#" + anchor);
  }
};

/// The pages in the order of the side bar, and what a search for a name shows first.
struct Site {
  std::vector<Page> pages;                        ///< The front page is the first.
  std::multimap<std::string, std::string> homes;  ///< From a name to where it is explained.
};

/// The front page, the lessons and their exercises, the index of names and the manual.
Site course_pages(const Course& course);

/// Adds a page for each reference solution.
void add_solutions(Site& site, const Course& course);

/// Adds the pages that Doxygen wrote into @p folder, with a header and an example for each name.
void add_reference(Site& site, const fs::path& folder);

/// Turns links to files into links to pages, and copies the pictures into @p out.
void resolve_links(Site& site, const fs::path& root, const fs::path& out);

/// The whole file of @p page: @p frame with the page and the side bar in its `{{slots}}`.
std::string framed(const Page& page, const Site& site, const std::string& frame);

/// A script with the text of every section, since a page read from a file may not fetch data.
std::string search_data(const Site& site);

}  // namespace dojo::site
