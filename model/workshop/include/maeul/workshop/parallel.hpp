#pragma once

#include <maeul/base/files.hpp>

namespace maeul::workshop {

/// A ForEach on every core. If jobs throw, one exception is passed on once all threads have stopped.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace maeul::workshop
