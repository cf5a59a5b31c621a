#include <algorithm>

#include "html.hpp"
#include "page.hpp"
#include "runner/support/text.hpp"

namespace dojo::site {
namespace {

const Page* find_page(const Site& site, const std::string& id) {
  const auto found = std::ranges::find(site.pages, id, &Page::id);
  return found == site.pages.end() ? nullptr : &*found;
}

/// A title's part after a colon and a space is too long for the side bar.
std::string short_link(const Page& page) {
  return link(page.address(), as_html(page.title.substr(0, page.title.find(": "))));
}

std::string list(const std::string& items) { return items.empty() ? "" : "<ul>" + items + "</ul>"; }

bool lies_under(const Page* page, const Page& ancestor, const Site& site) {
  while (page != nullptr && page != &ancestor) page = find_page(site, page->parent);
  return page != nullptr;
}

/// The pages below @p parent, unfolded along the way to @p current.
std::string side_bar(const std::string& parent, const Page& current, const Site& site) {
  std::string items;
  for (const Page& page : site.pages) {
    if (page.parent != parent) continue;
    items += (&page == &current ? R"(<li aria-current="page">)" : "<li>") + short_link(page);
    const bool is_unfolded =
        lies_under(&current, page, site) || (page.id == "lessons" && current.id == "index");
    items += (is_unfolded ? side_bar(page.id, current, site) : "") + "</li>\n";
  }
  return list(items);
}

std::string trail(const Page& page, const Site& site) {
  const Page* parent = find_page(site, page.parent);
  return parent == nullptr ? "" : trail(*parent, site) + short_link(*parent) + " / ";
}

std::string headings(const Page& page) {
  std::string items;
  for (const Section& section : sections_of(page.html)) {
    if (section.level == 2)
      items += "<li>" + link("#" + section.anchor, as_html(section.heading)) + "</li>";
  }
  return list(items);
}

std::string children(const Page& page, const Site& site) {
  std::string items;
  for (const Page& other : site.pages) {
    if (other.parent == page.id)
      items += "<li>" + link(other.address(), as_html(other.title)) + "</li>\n";
  }
  return list(items);
}

std::string neighbours(const Page& page, const Site& site) {
  std::string links;
  if (const Page* other = find_page(site, page.previous))
    links += R"(<a rel="prev" href=")" + other->address() + "\">&larr; " + as_html(other->title) +
             "</a>";
  if (const Page* other = find_page(site, page.next))
    links += R"(<a rel="next" href=")" + other->address() + "\">" + as_html(other->title) +
             " &rarr;</a>";
  return links;
}

}  // namespace

std::string framed(const Page& page, const Site& site, const std::string& frame) {
  const std::map<std::string, std::string> slots{
      {"id", as_html(page.id)},
      {"title", as_html(page.title)},
      {"trail", trail(page, site)},
      {"headings", headings(page)},
      {"content", page.html + page.spoilers + children(page, site)},
      {"neighbours", neighbours(page, site)},
      {"side_bar", side_bar("", page, site)}};
  return rewrite(frame, "{{", "}}", [&](const std::string& slot) { return slots.at(slot); });
}

}  // namespace dojo::site
