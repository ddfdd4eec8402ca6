#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/content/pack.hpp>

namespace maeul::bench {

/// The pack that the benchmarks work on. `main` loads it before any of them runs.
struct Input {
    DiskFiles files{"."};
    PackPtr pack;
};

inline Input input;

} // namespace maeul::bench
