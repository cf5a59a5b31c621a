#include "runner/support/sha256.hpp"

#include <sha2.h>

#include <array>
#include <cstdint>

namespace dojo {

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                    digits.data());
}

std::string hash_fields(const std::vector<std::string>& fields) {
  std::string framed;
  for (const std::string& field : fields) framed += std::to_string(field.size()) + ":" + field;
  return sha256(framed);
}

}  // namespace dojo
