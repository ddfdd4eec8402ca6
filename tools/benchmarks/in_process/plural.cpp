#include "input.hpp"

#include <maeul/text/formatter.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

void plural(benchmark::State& state) {
    constexpr std::int64_t counts = 100, step = 13;
    const Display display(input.pack, "en");
    text::Formatter formatter;
    Message message{"card.ready", {{"amount", {}}}};
    const auto formatEach = [&](const auto& show) {
        for (std::int64_t i = 0; i < counts; ++i) {
            message.arguments.front().value = 1 + i * step;
            show(formatter.format(display, message));
        }
    };
    std::string answer;
    formatEach([&](const std::string& text) { answer += text; });
    state.SetLabel(answer);
    while (state.KeepRunningBatch(counts))
        formatEach([](const std::string& text) { benchmark::DoNotOptimize(text); });
}
BENCHMARK(plural);

} // namespace
} // namespace maeul::bench
