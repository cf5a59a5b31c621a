/// @file
/// From a repository host's Markdown to Doxygen's, which knows neither its anchors nor its links.
#pragma once
#include <set>
#include <string>
#include <vector>

#include "page.hpp"

namespace dojo::site {

/// The text of @p page for Doxygen. Adds the pictures that it shows to @p pictures.
std::string for_doxygen(const Page& page, const std::vector<Page>& all,
                        std::set<fs::path>& pictures);

}  // namespace dojo::site
