#include <fcntl.h>
#include <sys/file.h>

#include <array>
#include <nlohmann/json.hpp>

#include "runner/support/json.hpp"
#include "runner/support/text.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Commands : public FakeCourse {
 protected:
  /// Runs dojo, expects the exit @p status, and returns what it printed.
  std::string expect(int status, const std::vector<std::string>& words) {
    const ProcessResult result = dojo(words);
    EXPECT_EQ(result.ending, Ending::exited);
    EXPECT_EQ(result.code, status) << join(words, " ") << "\n" << result.output;
    return result.output;
  }

  std::string first_state() {
    return Json::parse(expect(0, {"list", "--json"}))["exercises"][0]["state"].get<std::string>();
  }

  const std::string file = "lessons/01_basics/twice.hpp";
};

TEST_F(Commands, WithoutATerminalDojoGivesOneVerdictAndServesEditors) {
  const std::string text = expect(0, {});
  EXPECT_THAT(text, HasSubstr("0/3 passed"));
  EXPECT_THAT(text, HasSubstr("Serial   0/3   the result is wrong"));
  EXPECT_THAT(text, HasSubstr("SimGpu   0/3   as on Serial"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  const Json entry = Json::parse(read("compile_commands.json"))[0];
  EXPECT_EQ(entry["file"], (root / "lessons/01_basics/fetch.hpp").string());
  EXPECT_THAT(entry["arguments"].dump(),
              testing::AllOf(HasSubstr("-std=c++20"), Not(HasSubstr("sanitize"))));
}

TEST_F(Commands, JsonHasTheFixedNames) {
  const Json list = Json::parse(expect(0, {"list", "--json"}));
  EXPECT_EQ(list["exercises"][0].dump(),
            R"({"name":"twice","lesson":"01_basics","title":"Double it",)"
            R"("file":"lessons/01_basics/twice.hpp","solution":"solutions/01_basics/twice.hpp",)"
            R"("points":10,"state":"todo"})");
  const Json check = Json::parse(expect(0, {"check", "--all", "--solution", "--json"}));
  EXPECT_EQ(check["schema"], 1);
  EXPECT_EQ(check["results"][2]["score"], 10.5);
  EXPECT_EQ(check["results"][0]["backends"][1]["checks"][0].dump(),
            R"({"name":"Twice.small","status":"passed","message":""})");
  EXPECT_EQ(Json::parse(expect(0, {"doctor", "--json"}))["backends"].dump(),
            R"(["Serial","SimGpu"])");
}

TEST_F(Commands, AMistakenCallExitsWithTwoAndNamesTheCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"chekc"}, "Did you mean \"check\"?"},
      {{"check", "twise"}, "Did you mean \"twice\"?"},
      {{"read", "01_basic"}, "Did you mean \"01_basics\"?"},
      {{"check", "--jsno"}, "Did you mean \"--json\"?"},
      {{"check", "--backend", "simgup"}, "Did you mean \"SimGpu\"?"},
      {{"check", "--backend", "cuda"}, "Cuda is not enabled"},
      {{"check", "twice", "--file", "absent.hpp"}, "cannot read absent.hpp"},
      {{"check", "--all", "--file", file}, "one exercise"},
      {{"verify", "--jobs", "0"}, "at least 1"},
      {{"verify", "--only", "stub", "--only", "sqaures"}, "Did you mean \"squares\"?"},
      {{"agree", "--record", "x", "--only", "right", "--only", "wrogn"}, "Did you mean \"wrong\"?"},
      {{"hint", "project", "--task", "3"}, "no task 3"},
      {{"reset", "twice", "fetch"}, "does not take \"fetch\""},
      {{"run"}, "dojo run FILE"}};
  for (const auto& [words, cause] : calls) EXPECT_THAT(expect(2, words), HasSubstr(cause));
}

TEST_F(Commands, ABrokenManifestIsNamedAndSparesOtherLessons) {
  const std::string manifest = "lessons/02_capstone/lesson.json";
  const std::string good = read(manifest);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\n\"schema\": 1,,", "line 2"},
      {replace_all(good, "7.5", "\"7\""), "(project), task 2: \"points\" must be a number"},
      {replace_all(good, "hints", "hnits"), "Did you mean \"hints\"?"},
      {replace_all(good, "project", "Twice"), "already taken in lesson 01_basics"},
      {replace_all(good, "project", "../x"), "only letters"},
      {replace_all(good, "\"schema\": 1", R"("schema": "1")"), "is the number 1"},
      {replace_all(good, "\"schema\": 1", "\"schema\": 2"), "schema 2"}};
  for (const auto& [text, cause] : cases) {
    write(manifest, text);
    EXPECT_THAT(expect(2, {"list"}), testing::AllOf(HasSubstr(manifest), HasSubstr(cause)));
  }
  expect(0, {"check", "twice", "--solution"});
}

TEST_F(Commands, ALessonWithoutExercisesDoesNotPass) {
  write("lessons/03_empty/lesson.json", R"({"schema": 1, "title": "Empty", "exercises": []})");
  for (const char* command : {"check", "verify", "watch"}) {
    EXPECT_THAT(expect(2, {command, "empty"}), HasSubstr("no exercises in empty"));
  }
}

TEST_F(Commands, NamesAreFoundInAnyLetterCase) {
  write("lessons/01_basics/lesson.json",
        replace_all(read("lessons/01_basics/lesson.json"), "\"fetch\"", "\"Fetch\""));
  write("docs/setup.md", "A page\n");
  write("TWICE.txt", right_twice);
  EXPECT_THAT(expect(0, {"read", "Fetch"}), HasSubstr("Double a number"));
  EXPECT_EQ(expect(0, {"read", "Setup"}), "A page\n");
  expect(0, {"check", "--file", "TWICE.txt"});
}

TEST_F(Commands, OnlyAbandonedScratchFoldersAreCleared) {
  const auto folder = [&](const std::string& name, int hours_old) {
    fs::path path = scratch.path() / "tmp" / name;
    write_file(path / "file", "");
    fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(hours_old));
    return path;
  };
  const fs::path abandoned = folder("dojo-scratch-folder.killed", 25);
  const std::array kept{folder("dojo-scratch-folder.in_use", 25),
                        folder("dojo-scratch-folder.recent", 23), folder("dojo-course", 25)};
  const Descriptor user(::open(kept[0].c_str(), O_RDONLY | O_CLOEXEC));
  ASSERT_EQ(::flock(user.get(), LOCK_EX), 0);
  expect(1, {"check"});
  EXPECT_FALSE(fs::exists(abandoned));
  for (const fs::path& path : kept) EXPECT_TRUE(fs::exists(path / "file")) << path;

  const Descriptor own(::open(scratch.path().c_str(), O_RDONLY | O_CLOEXEC));
  EXPECT_NE(::flock(own.get(), LOCK_EX | LOCK_NB), 0) << "a folder in use is locked";
  EXPECT_THAT(scratch.path().filename().string(), testing::StartsWith("dojo-scratch-folder."));
}

TEST_F(Commands, APassBelongsToTheStudentsOwnFileOnAllBackends) {
  write("elsewhere.txt", right_twice);
  expect(0, {"check", "twice", "--file", "elsewhere.txt"});
  write(file, right_twice);
  EXPECT_THAT(expect(2, {"check", "twice", "--backend", "serial"}), HasSubstr("only on the host"));
  expect(0, {"check", "twice", "--backend", "simgpu"});
  EXPECT_EQ(first_state(), "todo");
  expect(0, {"check", file});
  EXPECT_EQ(first_state(), "passed");
  EXPECT_THAT(expect(0, {}), HasSubstr("fetch  01_basics"));
  write(file, replace_all(right_twice, "\n", "\r\n"));
  EXPECT_EQ(first_state(), "passed");
  write(file, right_twice + "# edited\n");
  EXPECT_EQ(first_state(), "stale");
}

TEST_F(Commands, DamagedProgressIsSetAsideAndNewerProgressLeftAlone) {
  for (const std::string damage :
       {"{\"schema\": 1, \"exerc", "", R"({"schema":1,"current":"","exercises":7})"}) {
    write(".dojo/progress.json", damage);
    EXPECT_THAT(expect(0, {"list"}), HasSubstr("set aside as .dojo/backups/progress.json."));
  }
  EXPECT_EQ(read(".dojo/backups/progress.json.1.damaged"), "{\"schema\": 1, \"exerc");
  write(".dojo/progress.json", "{\"schema\": 2}");
  EXPECT_THAT(expect(2, {"hint"}), HasSubstr("newer version"));
  EXPECT_EQ(read(".dojo/progress.json"), "{\"schema\": 2}");
}

TEST_F(Commands, HintsComeOneAtATimeForTheOpenTask) {
  EXPECT_EQ(expect(0, {"hint"}), "Hint 1/3  The idea\n");
  EXPECT_EQ(expect(0, {"hint"}), "Hint 1/3  The idea\nHint 2/3  The name\n");
  write("lessons/02_capstone/project.hpp", "first() { true; }; second() { false; }");
  EXPECT_THAT(expect(1, {"check", "project"}), HasSubstr("3 of 10.5 points"));
  EXPECT_THAT(expect(0, {"hint"}), HasSubstr("Second idea"));
  EXPECT_THAT(expect(0, {"hint", "--task", "1"}), HasSubstr("First idea"));
}

TEST_F(Commands, ResetKeepsEveryVersionAndRestoresALostFile) {
  for (const std::string work : {"first try", "second try"}) {
    write(file, work);
    EXPECT_THAT(expect(0, {"reset", "twice"}), HasSubstr("kept in .dojo/backups/twice."));
  }
  EXPECT_EQ(read(".dojo/backups/twice.1.hpp"), "first try");
  EXPECT_EQ(read(".dojo/backups/twice.2.hpp"), "second try");
  fs::remove(root / file);
  EXPECT_THAT(expect(1, {"check", "twice"}), HasSubstr("dojo reset twice"));
  expect(0, {"reset"});
  EXPECT_EQ(read(file), read("tests/stubs/01_basics/twice.hpp"));
}

TEST_F(Commands, TheSolutionIsShownOnlyOnAPassOrOnRequest) {
  EXPECT_THAT(expect(2, {"solution"}), Not(HasSubstr("* 2")));
  EXPECT_THAT(expect(0, {"solution", "--yes"}), HasSubstr("+" + right_twice));
  write(file, "twice() { result=$(($1 + $1)); }\n");
  expect(0, {"check"});
  EXPECT_THAT(expect(0, {"solution"}), HasSubstr("-twice() { result=$(($1 + $1)); }"));
}

TEST_F(Commands, TheAnswersOutputIsShownButCannotActOnTheTerminal) {
  write(file, right_twice + "printf 'hello \\e[2J\\n'\n");
  EXPECT_THAT(expect(0, {"check"}), HasSubstr("hello \\x1b[2J\n"));
}

TEST_F(Commands, DebugLeavesABinaryAndItsGdbLine) {
  write(file, "twice() { result=4; }");
  EXPECT_THAT(expect(1, {"check", "--debug"}),
              HasSubstr("--args " + quoted("build/dojo/debug/twice-SimGpu") +
                        " --gtest_filter=Twice.large"));
  EXPECT_TRUE(find_program((root / "build/dojo/debug/twice-SimGpu").string()));
}

TEST_F(Commands, RunHandsOnArgumentsOutputAndStatus) {
  write("main.cpp", "echo \"$backend\" \"$@\"; exit 7\n");
  EXPECT_EQ(expect(7, {"run", "main.cpp", "--", "--json", "--", "x"}), "SimGpu --json -- x\n");
  EXPECT_EQ(expect(7, {"run", "--backend", "SERIAL", "main.cpp"}), "Serial\n");
  write("main.cpp", "ulimit -c 0; kill -SEGV $$\n");
  EXPECT_THAT(expect(139, {"run", "main.cpp"}), HasSubstr("segmentation fault"));
  write("main.cpp", "\n#error oops\n");
  EXPECT_THAT(expect(1, {"run", "main.cpp"}), HasSubstr("main.cpp:2   #error oops"));
}

TEST_F(Commands, RunCompilesAgainOnlyIfASourceMayHaveChanged) {
  const auto compiles_after_run = [&] {
    expect(0, {"run", "main.cpp"});
    return compiles_of("program.cpp");
  };
  write("main.cpp", "#include <vector>\n#include <Kokkos_Core.hpp>\n#include \"own.hpp\"\n");
  write("own.hpp", "");
  EXPECT_EQ(compiles_after_run(), 1);
  EXPECT_EQ(compiles_after_run(), 1);
  write("own.hpp", "#include <some/library.h>\n");
  EXPECT_EQ(compiles_after_run(), 2);
  EXPECT_EQ(compiles_after_run(), 3);
}

TEST_F(Commands, CompletionKnowsCommandsOptionsAndNames) {
  EXPECT_EQ(expect(0, {"completion", "--words", "--", "che"}), "check\n");
  EXPECT_EQ(expect(0, {"completion", "--words", "--", "check", "--so"}), "--solution\n");
  EXPECT_EQ(expect(0, {"completion", "--words", "--", "check", "--backend", "si"}), "SimGpu\n");
  fs::create_directories(root / "build/dojo/bin");
  fs::create_symlink(DOJO_PROGRAM, root / "build/dojo/bin/dojo");
  Command shell;
  shell.argv = {
      "bash", "-c",
      expect(0, {"completion", "bash"}) +
          "COMP_WORDS=(dojo hint tw) COMP_CWORD=2; _dojo_complete; echo \"${COMPREPLY[@]}\""};
  EXPECT_EQ(run_process(shell).output, "twice\n");
}

TEST_F(Commands, AnUpdateKeepsAnswersAndProgressEvenIfTheStubChanged) {
  if (!find_program("git")) GTEST_SKIP() << "git is not installed";
  write(".gitignore", "build\n.dojo\ncompile_commands.json\n");
  Command shell = dojo_command({});
  shell.environment["GIT_CONFIG_GLOBAL"] = "/dev/null";
  shell.argv = {"bash", "-ec", R"(
    commit() { git add . && git -c user.name=Test -c user.email=test@example.invalid commit -qm change; }
    git init -q -b main && commit && git clone -q . ../upstream
    git remote add origin ../upstream && git fetch -q && git branch -q -u origin/main
    cd ../upstream
    for stub in {lessons,tests/stubs}/01_basics/{twice,fetch}.hpp; do echo '# clearer' >>"$stub"; done
    commit)"};
  ASSERT_TRUE(run_process(shell).succeeded());
  write(file, right_twice);
  expect(0, {"check", "twice"});
  EXPECT_THAT(expect(0, {"update"}), HasSubstr("The stub of twice has changed"));
  EXPECT_EQ(read(file), right_twice);
  EXPECT_THAT(read("lessons/01_basics/fetch.hpp"), HasSubstr("# clearer"));
  EXPECT_EQ(first_state(), "passed");

  write(".git/MERGE_HEAD", read(".git/refs/heads/main"));
  EXPECT_THAT(expect(2, {"update"}), HasSubstr("a git merge is under way"));
  EXPECT_TRUE(fs::exists(root / ".git/MERGE_HEAD"));
}

}  // namespace
}  // namespace dojo::test
