#include <nlohmann/json.hpp>

#include "html.hpp"
#include "page.hpp"
#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo::site {

std::string search_data(const Site& site) {
  Json sections = Json::array();
  for (const Page& page : site.pages) {
    // These only repeat the names that other pages explain.
    if (page.id == "kokkos_names" || page.id == "reference") continue;
    for (const Section& section : sections_of(page.html)) {
      const std::string text = trim(plain_text(section.html));
      if (text.empty() && section.level > 0 && !page.spoilers.empty()) continue;
      sections.push_back({{"address", page.address(section.anchor)},
                          {"page", page.title},
                          {"heading", section.heading},
                          {"text", text}});
    }
  }
  Json homes = Json::array();
  for (const auto& [name, address] : site.homes)
    homes.push_back({{"name", name}, {"address", address}});
  return "const searchData = " + dump_json({{"sections", sections}, {"homes", homes}});
}

}  // namespace dojo::site
