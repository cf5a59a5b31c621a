#include <algorithm>
#include <utility>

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
  return link(page.address(), escape_markup(page.title.substr(0, page.title.find(": "))));
}

std::string list(const std::string& items) { return items.empty() ? "" : "<ul>" + items + "</ul>"; }

/// The pages below @p parent as a list, or a list for each group under a heading @p tag.
std::string grouped_list(const std::string& parent, const Site& site, const std::string& tag,
                         const std::function<std::string(const Page&)>& item) {
  std::string html;
  std::string items;
  std::string group;
  for (const Page& page : site.pages) {
    if (page.parent != parent) continue;
    if (page.group != group) {
      group = page.group;
      html += list(std::exchange(items, {})) + "<" + tag + ">" + escape_markup(group) + "</" + tag +
              ">";
    }
    items += item(page) + '\n';
  }
  return html + list(items);
}

bool lies_under(const Page* page, const Page& ancestor, const Site& site) {
  while (page != nullptr && page != &ancestor) page = find_page(site, page->parent);
  return page != nullptr;
}

/// The pages below @p parent, unfolded along the way to @p current.
std::string side_bar(const std::string& parent, const Page& current, const Site& site) {
  return grouped_list(parent, site, "p", [&](const Page& page) {
    const bool is_unfolded =
        lies_under(&current, page, site) || (page.id == "lessons" && current.id == "index");
    return (&page == &current ? R"(<li aria-current="page">)" : "<li>") + short_link(page) +
           (is_unfolded ? side_bar(page.id, current, site) : "") + "</li>";
  });
}

std::string trail(const Page& page, const Site& site) {
  const Page* parent = find_page(site, page.parent);
  return parent == nullptr ? "" : trail(*parent, site) + short_link(*parent) + " / ";
}

std::string headings(const Page& page) {
  std::string items;
  for (const Section& section : sections_of(page.html)) {
    if (section.level == 2)
      items += "<li>" + link("#" + section.anchor, escape_markup(section.heading)) + "</li>";
  }
  return list(items);
}

std::string children(const Page& page, const Site& site) {
  return grouped_list(page.id, site, "h2", [](const Page& other) {
    return "<li>" + link(other.address(), escape_markup(other.title)) + "</li>";
  });
}

std::string neighbours(const Page& page, const Site& site) {
  std::string links;
  if (const Page* other = find_page(site, page.previous))
    links += R"(<a rel="prev" href=")" + other->address() + "\">&larr; " +
             escape_markup(other->title) + "</a>";
  if (const Page* other = find_page(site, page.next))
    links += R"(<a rel="next" href=")" + other->address() + "\">" + escape_markup(other->title) +
             " &rarr;</a>";
  return links;
}

}  // namespace

std::string framed(const Page& page, const Site& site, const std::string& frame) {
  const std::map<std::string, std::string> slots{
      {"id", escape_markup(page.id)},
      {"title", escape_markup(page.title)},
      {"trail", trail(page, site)},
      {"headings", headings(page)},
      {"content", page.html + page.spoilers + children(page, site)},
      {"neighbours", neighbours(page, site)},
      {"side_bar", side_bar("", page, site)}};
  return rewrite(frame, "{{", "}}", [&](const std::string& slot) { return slots.at(slot); });
}

}  // namespace dojo::site
