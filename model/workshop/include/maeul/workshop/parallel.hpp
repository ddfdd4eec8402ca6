#pragma once

#include <maeul/base/files.hpp>

namespace maeul::workshop {

/// A ForEach on every core. If jobs throw, one exception is passed on once all threads have stopped.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& job);

/// Synced writes mostly wait for the disk, which takes several at once.
inline constexpr std::size_t writersPerCore = 8;
void forEachOnThreads(std::size_t threadsPerCore, std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace maeul::workshop
