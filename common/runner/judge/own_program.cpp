#include "runner/judge/own_program.hpp"

#include <algorithm>

#include "runner/judge/backend_verdict.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// Whether each include is among @p sources, or belongs to what the fingerprint covers.
bool all_headers_are_known(const std::vector<SourceFile>& sources) {
  for (const SourceFile& source : sources) {
    for (const std::string& name : included_names(source.text)) {
      const bool standard =
          name == lower_case(name) && name.find_first_of("./(") == std::string::npos;
      if (!standard && !name.starts_with("Kokkos_") && !name.starts_with("dojo/") &&
          !fs::exists(source.path.parent_path() / name)) {
        return false;
      }
    }
  }
  return true;
}

BuildStep run_step(std::vector<std::string> argv, const std::string& file,
                   const fs::path& scratch) {
  Command command;
  command.argv = std::move(argv);
  command.environment = {{"LC_ALL", "C"}, {"TMPDIR", scratch.string()}};
  command.limits = {1800, 3600, 8192 * mebibyte, 16 * mebibyte, 0, 0};
  const ProcessResult process = run_process(command);
  BuildStep step{file, replace_all(process.output, std::string(1, '\0'), ""), {}};
  if (!process.succeeded()) step.failure = build_failure(process, command.limits, file);
  return step;
}

BuildStep compile_source(const Toolchain& toolchain, std::vector<std::string> argv,
                         const Cache* cache, const std::string& file, const fs::path& object) {
  const fs::path beside = fs::absolute(file).parent_path();
  const std::vector<SourceFile> sources = read_with_includes(file, beside);
  const std::string key = hash_fields(
      {"object 1", toolchain.fingerprint, hash_fields(argv), file, hash_sources(sources)});
  if (const auto entry = cache != nullptr ? cache->load(key) : std::nullopt) {
    const std::size_t log_end = entry->find('\0');
    write_file(object, entry->substr(log_end + 1));
    return {file, entry->substr(0, log_end), {}};
  }
  // A copy, so that neither the file's encoding nor its extension matters.
  const fs::path copy = object.parent_path() / "program.cpp";
  write_file(copy, named_source(file, sources[0].text));
  argv.insert(argv.end(),
              {"-iquote" + beside.string(), "-c", copy.string(), "-o", object.string()});
  BuildStep step = run_step(argv, file, object.parent_path());
  if (cache != nullptr && !step.failure && all_headers_are_known(sources) &&
      hash_sources(read_with_includes(file, beside)) == hash_sources(sources)) {
    cache->store(key, step.log + '\0' + read_file(object));
  }
  return step;
}

}  // namespace

std::vector<BuildStep> build_program(const Toolchain& toolchain, const Backend& backend,
                                     const Cache& cache, const ProgramParts& parts,
                                     const fs::path& executable) {
  std::vector<std::string> compile = backend.compile_program;
  compile.insert(compile.end(), parts.compile_flags.begin(), parts.compile_flags.end());
  // Such a folder may hold a header of any name.
  const bool has_include_folder = std::ranges::any_of(
      parts.compile_flags, [](const std::string& flag) { return flag.starts_with("-I"); });

  std::vector<BuildStep> steps(parts.sources.size());
  std::vector<fs::path> inputs(steps.size());
  run_jobs(steps.size(), usable_cores(), [&](std::size_t i) {
    inputs[i] = executable.parent_path() / std::to_string(i) / "program.o";
    steps[i] = compile_source(toolchain, compile, has_include_folder ? nullptr : &cache,
                              parts.sources[i], inputs[i]);
  });
  const auto failed =
      std::ranges::find_if(steps, [](const BuildStep& step) { return step.failure.has_value(); });
  if (failed != steps.end()) return {steps.begin(), failed + 1};

  inputs.insert(inputs.end(), parts.libraries.begin(), parts.libraries.end());
  std::vector<std::string> link = link_command(backend.link_program, inputs, executable);
  link.insert(link.begin(), parts.link_launcher.begin(), parts.link_launcher.end());
  steps.push_back(run_step(link, parts.sources[0], executable.parent_path()));
  return steps;
}

}  // namespace dojo
