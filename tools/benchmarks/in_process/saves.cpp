#include "input.hpp"

#include <maeul/save/save_file.hpp>

#include <benchmark/benchmark.h>

#include <fstream>

namespace maeul::bench {
namespace {

/// From bytes to bytes. The answer is too long for a label, so it is left beside the input.
void reloadSave(benchmark::State& state) {
    const std::string bytes = readSaveFile(input.file).text();
    const auto reloaded = [&] {
        Problems problems;
        return writeSave(readSave(json::Document("save", {bytes}), *input.pack, problems).value());
    };
    // The peer is warmed up too.
    std::string written = reloaded();
    written = reloaded();
    while (state.KeepRunning())
        written = reloaded();
    std::ofstream(input.file.string() + ".ours", std::ios::binary) << written;
}
BENCHMARK(reloadSave);

} // namespace
} // namespace maeul::bench
