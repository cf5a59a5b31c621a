#include "html.hpp"
#include "page.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::site {
namespace {

/// The file that @p address means on @p page.
fs::path file_at(const std::string& address, const Page& page) {
  const fs::path file =
      (page.folder / replace_all(plain_text(address), "%20", " ")).lexically_normal();
  return file.has_filename() ? file : file.parent_path();
}

bool is_external(const std::string& address) {
  return address.starts_with("https://") || address.starts_with("http://") ||
         address.starts_with("mailto:");
}

/// Nothing for a file that has no page.
std::string address_on_site(const std::string& target, const Page& page, const Site& site) {
  if (is_external(target) || target.starts_with('#')) return target;
  const std::string path = split(target, '#').front();
  const fs::path file = file_at(path, page);
  for (const Page& other : site.pages) {
    bool is_meant = path == other.address();
    for (const fs::path& source : other.sources)
      is_meant = is_meant || source == file || source == file / "README.md";
    if (is_meant) return other.address() + target.substr(path.size());
  }
  return "";
}

std::string with_links(const std::string& html, const Page& page, const Site& site) {
  return rewrite(html, "<a href=\"", "</a>", [&](const std::string& rest) {
    const std::string label = rest.substr(rest.find('>') + 1);
    const std::string address = address_on_site(rest.substr(0, rest.find('"')), page, site);
    return address.empty() ? label : "<a href=\"" + address + "\">" + label + "</a>";
  });
}

std::string with_pictures(const Page& page, const fs::path& root, const fs::path& out) {
  return rewrite(page.html, "<img src=\"", ">", [&](const std::string& rest) {
    std::string address = rest.substr(0, rest.find('"'));
    const std::string attributes = rest.substr(address.size());
    if (!is_external(address)) {
      const fs::path file = file_at(address, page);
      const fs::path copy = "pictures" / file.lexically_relative(root);
      if (contains(copy.string(), "/../"))
        throw UserError("the picture " + file.string() + " lies outside the course. Move it in.");
      write_file(out / copy, read_file(file));
      address = escape_markup(copy.string());
    }
    return R"(<span class="wide" tabindex="0"><img src=")" + address + attributes + "></span>";
  });
}

}  // namespace

void resolve_links(Site& site, const fs::path& root, const fs::path& out) {
  for (Page& page : site.pages) {
    page.html = with_links(with_pictures(page, root, out), page, site);
    page.spoilers = with_links(page.spoilers, page, site);
  }
}

}  // namespace dojo::site
