// in_process PACK [FILE] [Google Benchmark's options]
// A benchmark's label is its answer, for comparing with the peer's.

#include "input.hpp"

#include <maeul/content/load.hpp>

#include <benchmark/benchmark.h>

int main(int count, char** arguments) {
    using maeul::bench::input;
    benchmark::Initialize(&count, arguments);
    if (count != 2 && count != 3)
        return 2;
    input.file = count == 3 ? arguments[2] : "";
    input.files = maeul::DiskFiles(arguments[1]);
    input.pack = maeul::loadPack(input.files, {.characters = false}).pack;
    benchmark::RunSpecifiedBenchmarks();
}
