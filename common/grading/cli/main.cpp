#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "grading/cli/authoring_commands.hpp"
#include "grading/cli/grade_command.hpp"
#include "runner/support/cancellation.hpp"
#include "runner/support/error.hpp"

namespace {

using dojo::grading::GradeArguments;

// Each use of the option takes one word, so that INPUT may follow it.
CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<std::string>& items,
                      const std::string& help) {
  return command.add_option(name, items, help)->allow_extra_args(false);
}

void add_gradebook_options(CLI::App& grade, GradeArguments& arguments) {
  auto* book = grade.add_option("--gradebook", arguments.gradebook,
                                "Canvas's or Moodle's export, to fill in");
  book->type_name("CSV")->group("Gradebook");
  const auto column = [&](const std::string& name, std::string& heading, const std::string& help) {
    grade.add_option(name, heading, help)->type_name("HEADING")->needs(book)->group("Gradebook");
  };
  column("--grade-column", arguments.grade_column, "The column to fill");
  column("--id-column", arguments.id_column, "Moodle's Identifier, translated");
  column("--maximum-column", arguments.maximum_column, "Moodle's Maximum Grade, translated");
  column("--feedback-column", arguments.feedback_column, "Moodle's Feedback comments, translated");
}

void add_sandbox_options(CLI::App& grade, GradeArguments& arguments) {
  for (CLI::Option* option :
       {grade
            .add_option("--sandbox", arguments.sandbox, "auto, bubblewrap, landlock, user or none")
            ->type_name("KIND"),
        grade.add_flag("--allow-uncontained", arguments.allow_uncontained,
                       "Go on if no sandbox works"),
        add_list(grade, "--sandbox-read", arguments.sandbox_read,
                 "One more folder that the compiler may read")
            ->type_name("DIR")}) {
    option->group("Containment");
  }
}

void add_cluster_options(CLI::App& grade, GradeArguments& arguments) {
  const std::string group = "Several machines";
  auto* shard = grade.add_option("--shard", arguments.shard, "Grade part I of N, counted from 1");
  shard->type_name("I/N")->group(group);
  auto* merge =
      grade.add_flag("--merge", arguments.merge, "Join the shards in DIR, and in each INPUT");
  merge->excludes(shard)->excludes("--assignment", "--exercises", "--seed")->group(group);
  auto* slurm =
      grade.add_flag("--slurm", arguments.slurm, "Submit the shards and the merge to Slurm");
  slurm->excludes(shard)->excludes(merge)->group(group);
  dojo::grading::SlurmOptions& options = arguments.slurm_options;
  for (CLI::Option* option :
       {grade.add_option("--slurm-shards", options.shards, "Tasks in the array (4)")
            ->check(CLI::Range(1U, 10000U)),
        grade.add_option("--slurm-cores", options.cores, "Cores for each task (4)")
            ->check(CLI::Range(1U, 10000U)),
        grade.add_option("--slurm-gpus", options.gpus, "GPUs for each task (0)"),
        grade.add_flag("--slurm-wait", options.wait, "Return when the merge has ended"),
        add_list(grade, "--slurm-option", options.sbatch_options,
                 "For sbatch, as in --slurm-option=--partition=gpu")}) {
    option->needs(slurm)->group(group);
  }
}

void add_grade_command(CLI::App& app, GradeArguments& arguments) {
  CLI::App& grade =
      *app.add_subcommand("grade", "Grade a class; run it again to regrade or resume");
  grade.add_option("INPUT", arguments.inputs,
                   "A platform's download, or a folder for each student");
  grade.add_option("--out", arguments.out, "The folder for grades, feedback and record")
      ->required()
      ->type_name("DIR");
  grade.add_option("--assignment", arguments.assignment, "The assignment file")->type_name("TOML");
  add_list(grade, "--exercises", arguments.exercises, "Exercises or lessons")
      ->delimiter(',')
      ->type_name("A,B");
  add_list(grade, "--backend", arguments.backends, "Only these backends")
      ->delimiter(',')
      ->type_name("A,B");
  grade.add_option("-j,--jobs", arguments.jobs, "Answers judged at once (one for each core)")
      ->check(CLI::Range(1U, 4096U));
  grade
      .add_option("--platform", arguments.platform,
                  "canvas, moodle, blackboard, brightspace, folders or single (detected)")
      ->type_name("NAME");
  grade.add_option("--seed", arguments.seed, "The secret seed of the checks' inputs")
      ->type_name("N");
  grade.add_flag("--skip-reference", arguments.skip_reference,
                 "Do not judge the reference solutions first");
  add_gradebook_options(grade, arguments);
  add_sandbox_options(grade, arguments);
  add_cluster_options(grade, arguments);
  grade.callback([&arguments] { dojo::grading::run_grade_command(arguments); });
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Kokkos Dojo's commands for instructors", "dojo");
  app.require_subcommand(1);
  GradeArguments arguments;
  add_grade_command(app, arguments);
  dojo::grading::add_authoring_commands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? dojo::exit_passed : dojo::exit_misuse;
  }
  return dojo::exit_passed;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    dojo::cancel_on_signals();
    std::signal(SIGXFSZ, SIG_IGN);  // A write then fails, and says which file and why.
    return run_command_line(argc, argv);
  } catch (const dojo::Cancelled&) {
    std::cerr << "dojo: stopped. Run the same command again to go on.\n";
  } catch (const std::exception& error) {
    std::cerr << "dojo: " << error.what() << '\n';
  }
  dojo::die_by_caught_signal();
  return dojo::exit_misuse;
}
