#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/content/pack.hpp>

namespace maeul::bench {

/// The pack that the benchmarks work on. `main` loads it before any of them runs.
struct Input {
    DiskFiles files{"."};
    PackPtr pack;
    /// For those that work on a file of their own.
    std::filesystem::path file;
};

inline Input input;

} // namespace maeul::bench
