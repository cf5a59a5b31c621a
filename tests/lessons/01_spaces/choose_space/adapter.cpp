#include "adapter.hpp"

#include <dojo/backend.hpp>
#include <type_traits>

#if DOJO_SIMULATED
#include "opposite_build.hpp"
#endif

#include <choose_space.hpp>

void answer::choose_space(const std::string& backend, std::vector<Call>& calls) {
  ::choose_space(backend, [&]<class Space, class Memory>(const Space&, const Memory&) {
    calls.push_back({Space::name(), std::is_same_v<Memory, typename Space::memory_space>});
  });
}
