#pragma once

#include <cstddef>

namespace maeul::test {

/// How many times this thread has called `operator new`.
std::size_t allocationsSoFar();

} // namespace maeul::test
