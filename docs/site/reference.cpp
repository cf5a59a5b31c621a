#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <tuple>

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
std::string public_header(const pugi::xml_node& definition) {
  const std::string file = definition.child("location").attribute("file").value();
  if (contains(file, "dojo/sim/")) return "dojo/sim_gpu.hpp";
  if (contains(file, "dojo/checks/")) return "dojo/checks.hpp";
  return "dojo/" + fs::path(file).filename().string();
}

pugi::xml_document read_xml(const fs::path& file) {
  pugi::xml_document document;
  if (!document.load_file(file.c_str())) throw UserError("Doxygen did not write " + file.string());
  return document;
}

std::vector<PublicName> public_names(const fs::path& folder) {
  std::vector<PublicName> names;
  const pugi::xml_document index = read_xml(folder / "index.xml");
  for (const pugi::xml_node& entry : index.document_element().children("compound")) {
    const std::string id = entry.attribute("refid").value();
    const std::string kind = entry.attribute("kind").value();
    const std::string name = entry.child_value("name");
    const pugi::xml_document document = read_xml(folder / (id + ".xml"));
    const pugi::xml_node compound = document.document_element().child("compounddef");
    if (kind == "class" || kind == "struct") {
      names.push_back({name, public_header(compound), id, ""});
      continue;
    }
    for (const pugi::xpath_node& found : compound.select_nodes("sectiondef/memberdef")) {
      // A member's id is that of its page, `_1`, and its anchor there.
      const std::string member_id = found.node().attribute("id").value();
      if (!member_id.starts_with(id + "_1")) continue;
      names.push_back({(kind == "file" ? "" : name + "::") + found.node().child_value("name"),
                       public_header(found.node()), id, member_id.substr(id.size() + 2)});
    }
  }
  std::ranges::sort(names, {},
                    [](const PublicName& name) { return std::tie(name.qualified, name.anchor); });
  return names;
}

/// The first example on the manual's page that uses @p name, and a link to its section.
std::string example_of(const PublicName& name, const Page& manual) {
  for (const Section& section : sections_of(manual.html)) {
    for (const std::string& block : between(section.html, "<pre>", "</pre>")) {
      if (!has_word(block, name.unqualified())) continue;
      return "<pre>" + block + "</pre>\n<p>In the manual: " +
             link(manual.address(section.anchor), escape_markup(section.heading)) + "</p>\n";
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
           escape_markup(trim(plain_text(title))) + "</h3>";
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
  const auto found = std::ranges::find(site.pages, "library", &Page::id);
  const Page manual = found == site.pages.end() ? Page{} : *found;

  std::map<std::string, Page> pages;
  std::set<std::string> listed;
  std::string table = "| Name | Header |\n|---|---|\n";
  for (const PublicName& name : public_names(folder / "xml")) {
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
