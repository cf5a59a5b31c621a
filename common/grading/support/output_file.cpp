#include "grading/support/output_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "runner/support/error.hpp"

namespace dojo::grading {

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)),
      draft_(path_.parent_path() / ("." + path_.filename().string() + ".draft")),
      stream_(std::fopen(draft_.c_str(), "wbe")) {
  if (stream_ == nullptr) fail();
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
  std::error_code ignored;
  fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::commit() {
  if (std::fflush(stream_) != 0 || ::fsync(fileno(stream_)) != 0) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
}

void OutputFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw UserError("Cannot write " + path_.string() + ": " + cause);
}

}  // namespace dojo::grading
