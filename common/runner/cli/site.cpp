#include "runner/cli/cmake_build.hpp"
#include "runner/cli/commands.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"

namespace dojo {
namespace {

int build_site(const Arguments& arguments) {
  const Places places = Places::from_environment();
  const bool solutions = arguments.has("--solutions") && !arguments.has("--no-solutions");
  const bool built =
      build_target(places, "dojo_site", usable_cores(), {"-DDOJO_BUILD_SITE=ON"}) &&
      run_cmake(places, {"-DDOJO_SITE=" + (places.build / "bin" / "dojo_site").string(),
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
          {{"--solutions", "Add the solutions, and build into build/docs/with_solutions"},
           {"--no-solutions", "Leave them out, which is the default"}},
          build_site};
}

}  // namespace dojo
