#include "support/fake_course.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>

#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

constexpr std::string_view backend_pattern = R"({"name": "@NAME@", "kind": "@KIND@",
  "compile_answer": ["bash", "@TOOLS@/compile.sh", "@LOG@", "@NAME@"],
  "compile_checks": ["bash", "@TOOLS@/compile.sh", "@LOG@", "@NAME@"],
  "compile_program": ["bash", "@TOOLS@/compile.sh", "@LOG@", "-std=c++20", "-fsanitize=thread"],
  "link_checks": ["bash", "@TOOLS@/link.sh", "@NAME@", "checks", "{output}", "{objects}"],
  "link_program": ["bash", "@TOOLS@/link.sh", "@NAME@", "program", "{output}", "{objects}"]})";

constexpr const char* twice_answers = R"(schema = 1
[stub]
caught_by = "Twice.small"
[[wrong]]
name = "squares"
why = "Two is its own square's half."
caught_by = "Twice.large"
edits = [{ find = "*   2", replace = "* $1" }]
[[wrong]]
name = "races"
why = "Only the simulator sees it."
caught_by = "fault:race"
gpu_unsafe = true
edits = [{ find = "twice() {", replace = "twice() { [[ $backend == SimGpu ]] && fault race x 1;" }]
[[right]]
name = "adds"
why = "The same, by addition."
edits = [{ find = "* 2", replace = "+ $1" }]
)";

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    ::usleep(10'000);
  }
  return true;
}

int wait_for_pid(const fs::path& file) {
  EXPECT_TRUE(eventually([&] { return try_read_file(file).value_or("").ends_with('\n'); }));
  return std::stoi(read_file(file));
}

bool is_gone(int pid) {
  // In a container without an init process, the dead may stay as zombies.
  const auto stat = try_read_file("/proc/" + std::to_string(pid) + "/stat");
  return ::kill(pid, 0) != 0 || contains(stat.value_or(""), ") Z ");
}

FakeCourse::FakeCourse() {
  write("lessons/01_basics/README.md", "# Basics\n\nDouble a number with `twice`.\n");
  write("lessons/01_basics/lesson.json", R"({"schema": 1, "title": "Basics", "exercises": [
    {"name": "twice", "title": "Double it", "points": 10, "hints": ["The idea", "The name", "The shape"]},
    {"name": "fetch", "title": "Bring it back", "points": 5, "hints": ["a", "b", "c"]}]})");
  write("lessons/02_capstone/lesson.json", R"({"schema": 1, "title": "Capstone", "exercises": [
    {"name": "project", "title": "Two steps", "tasks": [
      {"title": "First step", "points": 3, "hints": ["First idea", "b", "c"]},
      {"title": "Second step", "points": 7.5, "hints": ["Second idea", "b", "c"]}]}]})");
  add_exercise("01_basics/twice", "twice() { result=0; } # TODO\n", right_twice,
               "check Twice.small 'twice 2; ((result == 4))'\n"
               "check Twice.large 'twice 50; ((result == 100))'\n"
               "check Twice.negative 'twice -3; ((result == -6))'\n",
               twice_answers);
  add_exercise("01_basics/fetch", "fetch() { :; }\n", "fetch() {\n  deep_copy();\n}\n",
               "deep_copy() { copied=yes; }\nfence() { :; }\n"
               "check Fetch.copies 'fetch; [[ $copied ]]'\n",
               "schema = 1\n[stub]\ncaught_by = \"Fetch.copies\"\n");
  add_exercise("02_capstone/project", "first() { false; }\nsecond() { false; }\n",
               "first() { true; }\nsecond() { true; }\n",
               "check Task1First.a first\ncheck Task1First.b first\ncheck Task2Second.a second\n",
               "schema = 1\n[stub]\ncaught_by = \"Task1First.a\"\n");
  write_toolchain("first");
}

void FakeCourse::add_exercise(const std::string& path, const std::string& stub,
                              const std::string& solution, const std::string& checks,
                              const std::string& answers) const {
  write("lessons/" + path + ".hpp", stub);
  write("tests/stubs/" + path + ".hpp", stub);
  write("solutions/" + path + ".hpp", solution);
  write("tests/lessons/" + path + "/adapter.cpp",
        "#include <" + fs::path(path).filename().string() + ".hpp>\n");
  write("tests/lessons/" + path + "/checks.cpp", checks);
  write("tests/lessons/" + path + "/answers.toml", answers);
}

void FakeCourse::write_toolchain(const std::string& fingerprint,
                                 const std::string& first_kind) const {
  const auto backend = [&](const std::string& name, const std::string& kind) {
    std::string text = replace_all(replace_all(backend_pattern, "@NAME@", name), "@KIND@", kind);
    text = replace_all(text, "@TOOLS@", DOJO_FAKE_TOOLCHAIN);
    return replace_all(text, "@LOG@", (root / "build/compiles.log").string());
  };
  write("build/dojo/toolchain.json", R"({"schema": 1, "fingerprint": ")" + fingerprint + R"(",
            "compiler": {"path": "/bin/sh", "id": "Fake", "version": "1.0"},
            "kokkos": {"version": "5.2.2", "include_dirs": []}, "backends": [)" +
                                         backend("Serial", first_kind) + "," +
                                         backend("SimGpu", "simulated") + "]}");
}

void FakeCourse::write(const std::string& file, const std::string& text) const {
  write_file(root / file, text);
}

std::string FakeCourse::read(const std::string& file) const {
  return try_read_file(root / file).value_or("");
}

std::ptrdiff_t FakeCourse::compiles_of(const std::string& name) const {
  return std::ranges::count(split_lines(read("build/compiles.log")), name);
}

std::string FakeCourse::quoted(const std::string& file) const {
  return shell_quote((root / file).string());
}

Result FakeCourse::judge(const std::string& answer, const std::string& exercise) const {
  const Judge fresh(Toolchain::load(root / "build/dojo/toolchain.json"), root / "build/dojo/cache");
  return fresh.judge(Course::load(root).exercise(exercise), answer, options);
}

Command FakeCourse::dojo_command(std::vector<std::string> words) const {
  Command command;
  command.argv = std::move(words);
  command.argv.insert(command.argv.begin(), DOJO_PROGRAM);
  command.folder = root;
  command.hidden_variables = {"DOJO_", "NO_COLOR", "GIT_"};
  command.environment = {{"TERM", "xterm"}, {"TMPDIR", (scratch.path() / "tmp").string()}};
  command.limits.wall_seconds = 600;
  fs::create_directories(scratch.path() / "tmp");
  return command;
}

ProcessResult FakeCourse::dojo(std::vector<std::string> words) const {
  return run_process(dojo_command(std::move(words)));
}

}  // namespace dojo::test
