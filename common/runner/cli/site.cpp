#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"

namespace dojo {
namespace {

int build_site(const Arguments& arguments) {
  const Places places = Places::from_environment();
  const bool solutions = !arguments.has("--no-solutions");
  const bool built =
      build_target(places, "dojo_site", usable_cores()) &&
      run_cmake(places, {"-DSTAGER=" + (places.build / "bin" / "dojo_site").string(),
                         "-DOUT=" + (places.course / "build" / "docs").string(),
                         std::string("-DSOLUTIONS=") + (solutions ? "ON" : "OFF"), "-P",
                         (places.course / "docs" / "site" / "BuildSite.cmake").string()});
  if (!built) throw UserError("the site could not be built; the messages above say why");
  return exit_passed;
}

}  // namespace

Subcommand docs_command() {
  return {"docs",
          "Build the site into build/docs/html",
          {{"--no-solutions", "Leave the solutions out"}},
          build_site};
}

}  // namespace dojo
