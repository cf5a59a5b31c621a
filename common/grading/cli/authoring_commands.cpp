#include "grading/cli/authoring_commands.hpp"

#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "grading/exports/gradescope.hpp"
#include "grading/exports/handout.hpp"
#include "grading/scaffold/scaffold.hpp"
#include "runner/support/places.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

struct ExportRequest {
  std::string out;
  std::string assignment;
  std::vector<std::string> exercises;
  bool force = false;

  [[nodiscard]] Assignment load() const {
    return Assignment::load(Places::from_environment().course, assignment, exercises);
  }
};

void export_gradescope(const ExportRequest& request) {
  fs::path out = request.out;
  if (out.extension() != ".zip") out /= "autograder.zip";
  write_zip(gradescope_bundle(request.load()), out, request.force);
  std::cout << "Wrote " << out.string() << ". Upload it under Configure Autograder. It holds "
            << "solutions and hidden checks, so keep it from students.\n";
}

void export_handout(const ExportRequest& request) {
  const fs::path out = request.out;
  const Assignment assignment = request.load();
  const Bundle bundle = handout_bundle(assignment);
  for (const Exercise& exercise : assignment.course.exercises) {
    if (!exercise.differs_from_its_marks()) continue;
    std::cerr << "dojo: the handout follows the marks. " << stale_marks_advice(exercise) << "\n";
  }
  if (out.extension() == ".zip") {
    write_zip(bundle, out, request.force);
  } else {
    write_folder(bundle, out);
  }
  std::cout << "Wrote the handout to " << out.string() << " (" << bundle.size() << " files).\n";
}

void export_actions(const ExportRequest& request) {
  fs::path out = request.out;
  if (out.extension() != ".yml" && out.extension() != ".yaml")
    out /= ".github/workflows/feedback.yml";
  const Assignment assignment = request.load();
  const std::string names =
      assignment.exercises.empty() ? "--all" : join(assignment.exercises, " ");
  const std::string workflow = export_template(assignment.course.root, "feedback.yml");
  refuse_to_replace(out, request.force);
  write_file_atomically(fs::absolute(out), replace_all(workflow, "@EXERCISES@", names));
  std::cout << "Wrote " << out.string() << ". Commit it to the repository that students copy.\n";
}

enum class Scope { whole_course, chosen_exercises };

void add_export(CLI::App& parent, const char* name, const char* description,
                const char* default_out, Scope scope, void (*action)(const ExportRequest&)) {
  const auto request = std::make_shared<ExportRequest>();
  request->out = default_out;
  CLI::App* command = parent.add_subcommand(name, description);
  command->add_option("out,-o,--out", request->out, "Where to write")->capture_default_str();
  command->add_option("--assignment", request->assignment, "The assignment file");
  if (scope == Scope::chosen_exercises) {
    command->add_option("--exercises", request->exercises, "Exercises or lessons, as A,B")
        ->delimiter(',');
  }
  command->add_flag("--force", request->force, "Replace the file if it exists");
  command->callback([request, action] { action(*request); });
}

/// The last step of `run_autograder`. Nobody else needs it, so the help leaves it out.
void add_results_conversion(CLI::App& parent) {
  struct Request {
    std::string runs;
    std::vector<std::string> exercises;
    unsigned seconds = 0;
  };
  const auto request = std::make_shared<Request>();
  CLI::App* command = parent.add_subcommand("gradescope-results")->group("");
  command->add_option("--runs", request->runs)->required();
  command->add_option("--seconds", request->seconds);
  command->add_option("exercises", request->exercises)->required();
  command->callback([request] {
    std::cout << gradescope_results(request->runs, request->exercises, request->seconds);
  });
}

void add_new(CLI::App& app) {
  const auto request = std::make_shared<NewExercise>();
  CLI::App* command = app.add_subcommand("new", "Start an exercise of your own, from an example");
  command->add_option("name", request->name, "Its name, such as saxpy")->required();
  command
      ->add_option("--lesson", request->lesson, "A lesson to join, or a folder name for a new one")
      ->capture_default_str();
  command->add_option("--in", request->private_root, "A private folder, in place of the course");
  command->add_option("--title", request->title, "One line for lists")->capture_default_str();
  command->add_option("--points", request->points, "What it is worth")->capture_default_str();
  command->callback(
      [request] { std::cout << scaffold_exercise(Places::from_environment().course, *request); });
}

}  // namespace

void add_authoring_commands(CLI::App& app) {
  CLI::App& exports = *app.add_subcommand("export", "Make a bundle for a platform or for students");
  exports.require_subcommand(1);
  add_export(exports, "gradescope", "An autograder zip", "autograder.zip", Scope::chosen_exercises,
             export_gradescope);
  add_export(exports, "handout", "The course without answers, as a folder or a .zip", "handout",
             Scope::whole_course, export_handout);
  add_export(exports, "actions", "A GitHub Actions workflow that gives feedback on each push",
             ".github/workflows/feedback.yml", Scope::chosen_exercises, export_actions);
  add_results_conversion(exports);
  add_new(app);
}

}  // namespace dojo::grading
