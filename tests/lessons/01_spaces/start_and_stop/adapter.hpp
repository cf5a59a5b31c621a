#pragma once
#include <functional>

namespace answer {

void start_and_stop(int argc, char** argv, const std::function<void()>& work);

}  // namespace answer
