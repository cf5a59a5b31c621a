// Times `dojo grade` against compiling and running the same answers bare, on the same cores.
// Usage: dojo-grading-benchmark [SUBMISSIONS=200 [LARGE_CLASS=2000 [JOBS=cores]]]
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <thread>

#include "archives.hpp"
#include "runner/compile/adapter.hpp"
#include "runner/compile/toolchain.hpp"
#include "runner/course/course.hpp"
#include "runner/judge/steps.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/places.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

using Words = std::vector<std::string>;

// The yardstick must not pay for the runner's supervision, so it starts processes by itself.
pid_t start(Words words, const fs::path& log) {
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, 1, 2);
  pid_t child = 0;
  const int problem = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) throw UserError("cannot start " + words[0]);
  return child;
}

bool succeeds(const Words& words, const fs::path& log) {
  int status = 1;
  waitpid(start(words, log), &status, 0);
  return status == 0;
}

double seconds_of(const std::function<void()>& work) {
  const auto begin = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
}

// wait4() would report the compiler's peak, not the grader's own.
double peak_megabytes(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kibibytes;
  }
  return kibibytes * 1024 / 1e6;
}

struct Measurement {
  double seconds = 0;
  double megabytes = 0;
};

class GradingBenchmark {
 public:
  GradingBenchmark(std::size_t submissions, unsigned jobs) : jobs_(jobs) {
    write_made_sources(read_adapter(exercise_), root_);
    const std::string right = read_file(exercise_.solution_file());
    for (std::size_t i = 0; i < submissions; ++i) {
      const std::string number = std::to_string(i);
      const std::string text = is_right(i) ? right : replace_all(right, "host(i)", "host(i) + 1");
      answers_.push_back(text + "inline int submission_" + number + "() { return 0; }\n");
      write_file(root_ / "bare" / number / exercise_.file_name(), answers_.back());
    }
  }

  // Compiles the checks once for each backend, then compiles, links and runs each answer.
  [[nodiscard]] double bare() const {
    const auto& backends = toolchain_.backends;
    return seconds_of([&] {
      run_jobs(backends.size(), jobs_, [&](std::size_t i) {
        compile(backends[i].compile_checks, exercise_.checks_folder() / "checks.cpp", root_,
                root_ / (backends[i].name + ".o"));
      });
      run_jobs(answers_.size(), jobs_, [&](std::size_t i) {
        for (const Backend& backend : backends) run_bare(i, backend);
      });
    });
  }

  // Beyond the distinct answers, students share files.
  void write_download(std::size_t students) const {
    std::vector<grading::testing::Item> items;
    for (std::size_t i = 0; i < students; ++i) {
      const std::string id = std::to_string(10000 + i);
      items.emplace_back("student_" + id + "_9" + id + "_" + exercise_.file_name(),
                         answers_[i % answers_.size()]);
    }
    write_file(root_ / "class.zip", grading::testing::archive_of(items));
  }

  [[nodiscard]] Measurement grade(std::size_t students) const {
    Measurement measured;
    int status = 1;
    measured.seconds = seconds_of([&] {
      const pid_t grader = start({DOJO_GRADER, "grade", root_ / "class.zip", "--out", root_ / "out",
                                  "--exercises", exercise_.name, "--jobs", std::to_string(jobs_)},
                                 root_ / "grader.log");
      while (waitpid(grader, &status, WNOHANG) == 0) {
        measured.megabytes = std::max(measured.megabytes, peak_megabytes(grader));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
    if (status != 0) throw UserError(read_file(root_ / "grader.log"));
    const Words rows = split_lines(read_file(root_ / "out/grades.csv"));
    for (std::size_t i = 0; i < students; ++i) {
      if (contains(rows.at(i + 1), ",student,0,") == is_right(i % answers_.size()) ||
          contains(rows.at(i + 1), ",student,,")) {
        throw UserError("wrong grade: " + rows.at(i + 1));
      }
    }
    return measured;
  }

  [[nodiscard]] std::string setting() const {
    return toolchain_.compiler_id + " " + toolchain_.compiler_version + ", " +
           join(toolchain_.backend_names(), " + ");
  }

  [[nodiscard]] const fs::path& root() const { return root_; }

 private:
  static bool is_right(std::size_t submission) { return submission % 4 != 3; }

  void compile(Words words, const fs::path& source, const fs::path& include,
               const fs::path& object) const {
    words.insert(words.end(), {"-I" + include.string(), "-c", source, "-o", object});
    const fs::path log = object.string() + ".log";
    if (!succeeds(words, log)) throw UserError(read_file(log));
  }

  void run_bare(std::size_t submission, const Backend& backend) const {
    const fs::path folder = root_ / "bare" / std::to_string(submission);
    const fs::path object = folder / "adapter.o";
    const fs::path program = folder / "checks";
    compile(backend.compile_answer, root_ / "adapter.cpp", folder, object);
    const Words link =
        link_command(backend.link_checks, {object, root_ / (backend.name + ".o")}, program);
    if (!succeeds(link, folder / "log") ||
        succeeds(Words{program.string()}, folder / "log") != is_right(submission)) {
      throw UserError("unexpected outcome: " + read_file(folder / "log"));
    }
    fs::remove(object);
    fs::remove(program);
  }

  ScratchFolder scratch_;
  fs::path root_ = scratch_.path();
  Places places_ = Places::from_environment();
  Toolchain toolchain_ = Toolchain::load(places_.toolchain);
  Exercise exercise_ = Course::load(places_.course).exercise("download");
  unsigned jobs_;
  Words answers_;
};

bool report(const std::string& what, double value, double target) {
  std::cout << "  " << std::left << std::setw(44) << what << std::setw(9) << value << "target "
            << std::setw(9) << target << (value <= target ? "met" : "MISSED") << '\n';
  return value <= target;
}

int run_benchmark(const Words& arguments) {
  const auto argument = [&](std::size_t i, std::size_t usual) {
    return i < arguments.size() ? std::max<std::size_t>(1, std::stoul(arguments[i])) : usual;
  };
  const std::size_t submissions = argument(0, 200);
  const std::size_t large = argument(1, 2000);
  const auto jobs = static_cast<unsigned>(argument(2, usable_cores()));
  setenv("DOJO_COURSE", DOJO_SOURCE_ROOT, 0);
  setenv("DOJO_BUILD", DOJO_BINARY_ROOT, 0);
  for (const auto& [name, value] : thread_environment()) setenv(name.c_str(), value.c_str(), 1);
  const GradingBenchmark benchmark(submissions, jobs);
  setenv("DOJO_CACHE", (benchmark.root() / "cache").c_str(), 1);
  std::cout << std::setprecision(3) << submissions << " distinct submissions, " << jobs << " jobs, "
            << benchmark.setting() << '\n'
            << std::flush;

  const double bare = benchmark.bare();
  benchmark.write_download(submissions);
  const Measurement first = benchmark.grade(submissions);
  const Measurement again = benchmark.grade(submissions);
  benchmark.write_download(large);
  const Measurement crowd = benchmark.grade(large);
  std::cout << "  bare " << bare << " s, graded " << first.seconds << " s, regraded "
            << again.seconds << " s; " << large << " students who share those files "
            << crowd.seconds << " s\n";
  bool met = report("grading / bare", first.seconds / bare, 1.2);
  met &= report("unchanged regrade / bare", again.seconds / bare, 0.02);
  met &= report("grader's peak memory, MB", std::max(first.megabytes, again.megabytes), 200);
  met &= report("the same for " + std::to_string(large) + " students, MB", crowd.megabytes, 200);
  return met ? exit_passed : exit_failed;
}

}  // namespace
}  // namespace dojo

int main(int argc, char** argv) {
  try {
    return dojo::run_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "dojo-grading-benchmark: " << error.what() << '\n';
    return dojo::exit_misuse;
  }
}
