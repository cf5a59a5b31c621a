#include "adapter.hpp"

#include <start_and_stop.hpp>

void answer::start_and_stop(int argc, char** argv, const std::function<void()>& work) {
  ::start_and_stop(argc, argv, [&](const auto& /*numbers*/) { work(); });
}
