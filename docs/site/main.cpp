// dojo_site COURSE OUT with-solutions|without-solutions
// Writes the pages for Doxygen into OUT/pages, and their pictures into OUT/html.
#include <exception>
#include <iostream>

#include "dialect.hpp"
#include "page.hpp"
#include "runner/support/error.hpp"

namespace dojo::site {
namespace {

void stage(const fs::path& root, const fs::path& out, bool with_solutions) {
  const std::vector<Page> pages = collect_pages(Course::load(root), with_solutions);
  std::set<fs::path> pictures;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    // Doxygen orders pages by the names of their files.
    const std::string number = std::to_string(1000 + i).substr(1);
    write_file(out / "pages" / (number + "_" + pages[i].id + ".md"),
               for_doxygen(pages[i], pages, pictures));
  }
  for (const fs::path& picture : pictures)
    write_file(out / "html" / picture.filename(), read_file(picture));
}

}  // namespace
}  // namespace dojo::site

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv, argv + argc);
  if (arguments.size() != 4)
    throw dojo::UserError("Use `./dojo docs`, or the CMake target `docs`.");
  dojo::site::stage(arguments[1], arguments[2], arguments[3] == "with-solutions");
} catch (const std::exception& error) {
  std::cerr << "dojo docs: " << error.what() << '\n';
  return dojo::exit_misuse;
}
