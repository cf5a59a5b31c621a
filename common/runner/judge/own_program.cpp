#include "runner/judge/own_program.hpp"

#include "runner/judge/backend_verdict.hpp"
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

BuiltProgram compile_and_link(const Backend& backend, const std::string& file,
                              const SourceFile& source) {
  const ScratchFolder scratch;
  const fs::path copy = scratch.path() / "program.cpp";
  const fs::path object = scratch.path() / "program.o";
  const fs::path executable = scratch.path() / "program";
  // A copy, so that neither the file's encoding nor its extension matters.
  write_file(copy, named_source(file, source.text));
  std::vector<std::string> compile = backend.compile_program;
  compile.insert(compile.end(), {"-iquote" + source.path.parent_path().string(), "-c",
                                 copy.string(), "-o", object.string()});
  Command command;
  command.environment = {{"LC_ALL", "C"}, {"TMPDIR", scratch.path().string()}};
  command.limits = {1800, 3600, 8192 * mebibyte, 16 * mebibyte, 0, 0};

  BuiltProgram program;
  for (const auto& argv : {compile, link_command(backend.link_program, {object}, executable)}) {
    command.argv = argv;
    const ProcessResult process = run_process(command);
    program.log += replace_all(process.output, std::string(1, '\0'), "");
    if (!process.succeeded()) {
      program.failure = build_failure(process, command.limits, file);
      return program;
    }
  }
  program.bytes = read_file(executable);
  return program;
}

}  // namespace

BuiltProgram build_program(const Toolchain& toolchain, const Backend& backend, const Cache& cache,
                           const std::string& file) {
  const fs::path beside = fs::absolute(file).parent_path();
  const std::vector<SourceFile> sources = read_with_includes(file, beside);
  const std::string key =
      hash_fields({"program 1", toolchain.fingerprint, hash_fields(backend.compile_program),
                   hash_fields(backend.link_program), file, hash_sources(sources)});
  if (const auto entry = cache.load(key)) {
    const std::size_t log_end = entry->find('\0');
    return {entry->substr(log_end + 1), entry->substr(0, log_end), {}};
  }
  BuiltProgram program = compile_and_link(backend, file, sources[0]);
  if (!program.failure && all_headers_are_known(sources) &&
      hash_sources(read_with_includes(file, beside)) == hash_sources(sources)) {
    cache.store(key, program.log + '\0' + program.bytes);
  }
  return program;
}

}  // namespace dojo
