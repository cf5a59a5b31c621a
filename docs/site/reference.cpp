#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "html.hpp"
#include "page.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::site {
namespace {

/// A class, a macro, or a member of a namespace.
struct PublicName {
  std::string qualified;
  std::string header;
  std::string page_id;
  std::string anchor;  ///< Empty for a class, which has the page to itself.

  [[nodiscard]] std::string unqualified() const { return split(qualified, ':').back(); }
};

/// Users include the header that stands for a folder, and none of those inside.
std::string public_header(const pugi::xml_node& file) {
  const std::string folder = file.child_value("path");
  if (folder.ends_with("dojo/sim/")) return "dojo/sim_gpu.hpp";
  if (folder.ends_with("dojo/checks/")) return "dojo/checks.hpp";
  return std::string("dojo/") + file.child_value("name");
}

std::string page_id(const pugi::xml_node& compound) {
  return fs::path(compound.child_value("filename")).stem();
}

std::vector<PublicName> public_names(const pugi::xml_node& tags) {
  std::map<std::string, std::string> pages;   // From a scope to its page.
  std::map<std::string, std::string> scopes;  // The other way round.
  for (const pugi::xpath_node& scope : tags.select_nodes("compound[@kind!='file']")) {
    pages[scope.node().child_value("name")] = page_id(scope.node());
    scopes[page_id(scope.node())] = scope.node().child_value("name") + std::string("::");
  }
  std::vector<PublicName> names;
  for (const pugi::xpath_node& found : tags.select_nodes("compound[@kind='file']")) {
    const pugi::xml_node file = found.node();
    for (const pugi::xml_node& type : file.children("class"))
      names.push_back({type.child_value(), public_header(file), pages[type.child_value()], ""});
    for (const pugi::xml_node& member : file.children("member")) {
      const std::string id = fs::path(member.child_value("anchorfile")).stem();
      names.push_back({scopes[id] + member.child_value("name"), public_header(file), id,
                       member.child_value("anchor")});
    }
  }
  std::ranges::stable_sort(names, {}, &PublicName::qualified);
  return names;
}

/// The first example on the manual's page that uses @p name, and a link to its section.
std::string example_of(const PublicName& name, const Page& manual) {
  for (const Section& section : sections_of(manual.html)) {
    for (const std::string& block : between(section.html, "<pre>", "</pre>")) {
      if (!has_word(block, name.unqualified())) continue;
      return "<pre>" + block + "</pre>\n<p>In the manual: " +
             link(manual.address(section.anchor), as_html(section.heading)) + "</p>\n";
    }
  }
  return "";
}

/// The inside of one of Doxygen's pages, with each member's anchor on its heading as elsewhere.
std::string doxygen_content(const fs::path& file) {
  std::string html =
      between(read_file(file), "<div class=\"contents\">", "<!-- contents -->").at(0);
  html = rewrite(html, R"(<a id="a)", "</h2>", [](const std::string& rest) {
    const std::string title = rest.substr(rest.find("</span>"));
    return "<h3 id=\"a" + rest.substr(0, rest.find('"')) + "\">" +
           as_html(trim(plain_text(title))) + "</h3>";
  });
  // A declaration that is pasted needs plain spaces. No class has a base worth a diagram.
  html = rewrite(replace_all(html, "&#160;", " "), "<img ", ">",
                 [](const std::string&) { return ""; });
  return "<div class=\"doxygen\">" + replace_all(html, "<a class=\"el\" href=", "<a href=");
}

/// Puts @p usage after the description of @p name.
void insert_usage(std::string& html, const PublicName& name, const std::string& usage) {
  const std::size_t start =
      name.anchor.empty() ? 0 : html.find("class=\"memdoc\"", html.find("id=\"" + name.anchor));
  const std::size_t end = html.find(name.anchor.empty() ? "</p>" : "\n</div>\n</div>", start);
  if (end == std::string::npos)
    throw UserError("Doxygen wrote no description of " + name.qualified);
  html.insert(name.anchor.empty() ? html.find('\n', end) : end, "\n" + usage);
}

}  // namespace

void add_reference(Site& site, const fs::path& folder) {
  pugi::xml_document tags;
  if (!tags.load_file((folder / "names.xml").c_str()))
    throw UserError("Doxygen left no list of names in " + folder.string());
  const auto found = std::ranges::find(site.pages, "library", &Page::id);
  const Page manual = found == site.pages.end() ? Page{} : *found;

  std::map<std::string, Page> pages;
  std::set<std::string> listed;
  std::string table = "| Name | Header |\n|---|---|\n";
  for (const PublicName& name : public_names(tags.document_element())) {
    Page& page = pages[name.page_id];
    if (page.id.empty()) {
      const fs::path file = folder / "html" / (name.page_id + ".html");
      page = {.id = name.page_id,
              .title = between(read_file(file), "<title>", " ").at(0),
              .html = doxygen_content(file),
              .parent = "reference"};
    }
    insert_usage(page.html, name,
                 "<section class=\"usage\">" + note_as_html("`#include <" + name.header + ">`") +
                     example_of(name, manual) + "</section>\n");
    if (!listed.insert(name.qualified).second) continue;
    table += "| [`" + name.qualified + "`](" + page.address(name.anchor) + ") | `<" + name.header +
             ">` |\n";
    site.homes.emplace(name.unqualified(), page.address(name.anchor));
  }
  site.pages.push_back(
      {"reference", "Reference",
       page_as_html("The public names of SimGpu and of the check library, as Doxygen "
                    "reads them from their headers.\n\n" +
                    table + "\n## Pages")});
  const std::size_t first = site.pages.size();
  for (const auto& [id, page] : pages) site.pages.push_back(page);
  std::ranges::sort(site.pages.begin() + first, site.pages.end(), {}, &Page::title);
}

}  // namespace dojo::site
