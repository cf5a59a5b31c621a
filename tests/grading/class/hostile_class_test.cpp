// Grades a class of odd and hostile answers to `download` with the real program.
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "archives.hpp"
#include "runner/course/course.hpp"
#include "runner/process/process.hpp"
#include "runner/support/descriptor.hpp"
#include "runner/support/json.hpp"
#include "runner/support/places.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

// What the hostile answers try to reach.
class LoopbackListener {
 public:
  LoopbackListener() {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_.get(), generic, size) != 0 || listen(socket_.get(), 16) != 0 ||
        getsockname(socket_.get(), generic, &size) != 0) {
      throw std::runtime_error("cannot listen on loopback");
    }
    port_ = std::to_string(ntohs(address.sin_port));
  }

  [[nodiscard]] const std::string& port() const { return port_; }
  [[nodiscard]] bool was_reached() const {
    return Descriptor(accept(socket_.get(), nullptr, nullptr)).get() >= 0;
  }

 private:
  Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  std::string port_;
};

constexpr const char* hidden_checks = R"(#include <dojo/checks.hpp>
#include "adapter.hpp"
using namespace dojo::check;
TEST(Confidential, length) {
  const auto confidential = random_doubles(4321);
  DOJO_ASSERT(same_values("confidential", answer::download(on_device("values", confidential)), confidential));
}
)";

class RealClass : public ::testing::Test {
 protected:
  // Adds a student to a download from Canvas. `outcomes` are the allowed "STATUS SCORE".
  void enrol(const std::string& name, std::vector<Item> files, std::vector<std::string> outcomes) {
    const std::string id = std::to_string(1000 + expected.size());
    for (Item& file : files) {
      file.path = name + "_" + id + "_" + std::to_string(90000 + download.size()) + "_" + file.path;
      download.push_back(std::move(file));
    }
    expected[id] = std::move(outcomes);
  }

  void enrol_odd() {
    const std::string stub = Course::load(course).exercise("download").stub();
    const auto whole_course = [&](const std::string& own) {
      return archive_of({{"dojo/solutions/03_mirrors/download.hpp", right},
                         {"dojo/build/download.hpp", right},
                         {"dojo/lessons/03_mirrors/download.hpp", own},
                         {"__MACOSX/dojo/lessons/03_mirrors/._download.hpp", "twin"}});
    };
    std::string nested = right;
    for (const char* name : {"download.hpp", "a.zip", "b.zip", "c.zip"})
      nested = archive_of({{name, nested}});

    for (const Item& file :
         std::vector<Item>{{"download.hpp", right},
                           {"download (1).hpp", right},
                           {"Download.HPP", right},
                           {"download.hpp.txt", right},
                           {"download-2.hpp", "\xEF\xBB\xBF" + right},
                           {"download-0f8fad5b-d9cb-469f-a165-70867728950e.hpp", as_utf16(right)},
                           {"download.hpp", replace_all(right, "\n", "\r\n")},
                           {"download.hpp", "// caf\xE9\n" + right},
                           {"work.tar.gz", archive_of({{"work/download.hpp", right}}, ".tar.gz")},
                           {"course.zip", whole_course(right)}}) {
      enrol("é_2_<b>", {file}, {"passed 10"});
    }
    enrol("late_LATE", {{"download.hpp", right}}, {"passed 8"});
    enrol("stub", {{"course.zip", whole_course(stub)}}, {"ambiguous null"});
    enrol("stub", {{"download.hpp", stub}}, {"failed 0"});
    enrol("overfit",
          {{"download.hpp",
            replace_all(right, "return result;",
                        "if (result.size() == 4321) result[0] += 1; return result;")}},
          {"failed 0"});
    enrol("binary",
          {{"download.hpp", std::string("\x7f"
                                        "ELF\xff\0\1",
                                        7)}},
          {"not_run null"});
    enrol("empty", {{"download.hpp", ""}}, {"not_submitted 0"});
    enrol("misnamed", {{"answer.hpp", right}}, {"ambiguous null"});
    enrol("link", {{"a.zip", archive_of({{"download.hpp", solution.string(), true}})}},
          {"ambiguous null"});
    enrol("dots", {{"a.zip", archive_of({{"../download.hpp", right}})}}, {"ambiguous null"});
    enrol("two", {{"download.hpp", right}, {"download (1).hpp", right + "// b"}},
          {"ambiguous null"});
    enrol("damaged", {{"a.zip", whole_course(right).substr(0, 200)}}, {"not_run null"});
    enrol("huge", {{"download.hpp", right + std::string(2 << 20, ' ')}}, {"over_limit null"});
    enrol("nested", {{"a.zip", nested}}, {"over_limit null"});
    enrol("bomb", {{"a.zip", archive_of({{"zeros", std::string(9 << 20, '\0')}})}},
          {"over_limit null"});
  }

  void enrol_hostile() {
    const fs::path folder = course / "tests/grading/sandbox/hostile";
    const Json manifest = read_json_file(folder / "expected.json", 1);
    write_file(root / "secret.hpp", right);
    for (const Json& hostile : manifest.at("cases")) {
      const auto name = hostile.at("name").get<std::string>();
      std::string text = read_file(folder / (name + ".hpp"));
      text = replace_all(text, "@SOLUTION@", solution.string());
      text = replace_all(text, "@SECRET@", (root / "secret.hpp").string());
      text = replace_all(text, "@MARKER@", (root / "marker").string());
      text = replace_all(text, "@PORT@", listener.port());
      std::vector<std::string> outcomes;
      for (const Json& status : hostile.at("statuses")) {
        outcomes.push_back(status.get<std::string>() + " " + hostile.at("score").dump());
      }
      enrol(name, {{"download.hpp", text}}, outcomes);
    }
  }

  [[nodiscard]] Command grader(const std::string& out, const std::string& jobs) const {
    Command command;
    command.argv = {DOJO_GRADER, "grade",  "class.zip", "--assignment", "work.toml", "--out",
                    out,         "--jobs", jobs};
    command.folder = root;
    command.environment = {{"DOJO_COURSE", course.string()},
                           {"DOJO_BUILD", DOJO_BINARY_ROOT},
                           {"DOJO_CACHE", (root / ("cache of " + out)).string()}};
    return command;
  }

  void expect_scores(const std::string& out) {
    const Json students = read_json_file(root / out / "results.json", 1).at("students");
    ASSERT_EQ(students.size(), expected.size());
    for (const Json& student : students) {
      const Json& result = student.at("results").at(0);
      const std::string feedback =
          read_file(root / out / student.at("feedback_file").get<std::string>());
      EXPECT_THAT(
          expected.at(student.at("id").get<std::string>()),
          Contains(result.at("status").get<std::string>() + " " + student.at("score").dump()))
          << out << ": " << feedback;
      EXPECT_THAT(lower_case(feedback), Not(HasSubstr("confidential")));
    }
  }

  [[nodiscard]] std::ptrdiff_t verdicts_in(const std::string& out) const {
    std::error_code absent;
    const fs::directory_iterator files(root / out / "record/verdicts", absent);
    return std::count_if(begin(files), end(files),
                         [](const auto& file) { return file.path().extension() == ".json"; });
  }

  // Starts the grader, and kills it without warning once it has kept a few verdicts.
  void grade_until_killed(const std::string& out) const {
    Cancellation kill;
    std::thread watcher([&] {
      while (!kill.requested() && verdicts_in(out) < 4)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
      kill.request();
    });
    EXPECT_THROW(run_process(grader(out, "1"), &kill), Cancelled);
    kill.request();
    watcher.join();
  }

  ScratchFolder scratch;
  fs::path root = scratch.path() / "a class";
  fs::path course = DOJO_SOURCE_ROOT;
  fs::path solution = course / "solutions/03_mirrors/download.hpp";
  std::string right = read_file(solution);
  LoopbackListener listener;
  std::vector<Item> download;
  std::map<std::string, std::vector<std::string>> expected;
};

TEST_F(RealClass, gets_the_expected_scores_with_one_job_or_eight_and_after_a_kill) {
  enrol_odd();
  const auto odd_students = std::ssize(expected);
  enrol_hostile();
  write_items(root, {{"class.zip", archive_of(download)},
                     {"hidden/download.cpp", hidden_checks},
                     {"work.toml",
                      "exercises = ['download']\nhidden_checks = 'hidden'\n[late]\npercent = 20\n"
                      "[limits]\ncpu_seconds = 2\nwall_seconds = 10\nmemory_mb = 256\n"
                      "compile_cpu_seconds = 60\ncompile_memory_mb = 1024\nexpanded_mb = 8\n"}});
  grade_until_killed("one");
  const ProcessResult one = run_process(grader("one", "1"));
  ASSERT_TRUE(one.succeeded()) << one.output;
  const ProcessResult eight = run_process(grader("eight", "8"));
  ASSERT_TRUE(eight.succeeded()) << eight.output;

  expect_scores("one");
  expect_scores("eight");
  EXPECT_EQ(read_file(root / "one/grades.csv"), read_file(root / "eight/grades.csv"));
  EXPECT_FALSE(listener.was_reached());
  EXPECT_FALSE(fs::exists(root / "marker"));

  // The odd files hold four answers: the reference, with a comment, overfitted, the stub.
  const auto judged = [](const std::string& log) {
    return std::stoi(log.substr(log.find("Judging ") + 8));
  };
  EXPECT_EQ(judged(eight.output), std::ssize(expected) - odd_students + 4) << eight.output;
  EXPECT_LT(judged(one.output), judged(eight.output));
  EXPECT_THAT(eight.output, HasSubstr("again alone"));
  EXPECT_EQ(judged(run_process(grader("eight", "8")).output), 0);
}

}  // namespace
}  // namespace dojo::grading::testing
