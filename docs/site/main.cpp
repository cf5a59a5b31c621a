// dojo_site COURSE DOXYGEN_FOLDER OUT with-solutions|without-solutions
// Writes the site's pages, their pictures and the data for its search into OUT.
#include <exception>
#include <iostream>
#include <set>

#include "page.hpp"
#include "runner/support/error.hpp"

namespace dojo::site {
namespace {

void write_site(const Course& course, const fs::path& doxygen, const fs::path& out,
                bool with_solutions) {
  Site site = course_pages(course);
  add_reference(site, doxygen);
  if (with_solutions) add_solutions(site, course);
  resolve_links(site, course.root, out);
  write_file(out / "search_data.js", search_data(site));

  const fs::path parts = course.root / "docs" / "site";
  site.pages.push_back({"search", "Search", read_file(parts / "search.html")});
  const std::string frame = read_file(parts / "frame.html");
  std::set<std::string> ids;
  for (const Page& page : site.pages) {
    if (!ids.insert(page.id).second)
      throw UserError("two pages would be " + page.address() + ". Rename docs/" + page.id + ".md.");
    write_file(out / page.address(), framed(page, site, frame));
  }
}

}  // namespace
}  // namespace dojo::site

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv, argv + argc);
  if (arguments.size() != 5)
    throw dojo::UserError("Use `./dojo docs`, or the CMake target `docs`.");
  dojo::site::write_site(dojo::Course::load(arguments[1]), arguments[2], arguments[3],
                         arguments[4] == "with-solutions");
} catch (const std::exception& error) {
  std::cerr << "dojo docs: " << error.what() << '\n';
  return dojo::exit_misuse;
}
