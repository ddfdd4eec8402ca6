#include "axis.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace maeul::editor {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is enough.
double roundStep(double atLeast) {
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const int digit : {1, 2, 5})
        if (digit * power >= atLeast)
            return digit * power;
    return 10 * power;
}

Axis logarithmic(double least, double most, int mostTicks) {
    const int first = int(std::floor(std::log10(least)));
    const int decades = int(std::ceil(std::log10(most))) - first;
    const int stride = (decades + mostTicks - 1) / mostTicks;
    Axis axis{std::pow(10, first), std::pow(10, first + decades), true};
    for (int decade = 0; decade <= decades; decade += stride)
        axis.ticks.push_back(std::pow(10, first + decade));
    return axis;
}

} // namespace

Axis Axis::ofSteps(int first, int last, int mostTicks) {
    Axis axis{double(first), double(std::max(last, first + 1))};
    const int step = int(roundStep(std::max(1.0, (axis.high - axis.low) / std::max(1, mostTicks))));
    // The first step is marked too, unless it would crowd the next mark.
    if (first % step != 0 && 2 * (first % step) <= step)
        axis.ticks.push_back(first);
    for (int tick = (first + step - 1) / step * step; tick <= last; tick += step)
        axis.ticks.push_back(tick);
    return axis;
}

Axis Axis::ofValues(std::vector<double> values, int mostTicks) {
    constexpr double widestLinearRatio = 200;
    mostTicks = std::max(2, mostTicks);
    std::erase(values, 0.0);
    if (values.empty())
        return {0, 1, false, {0, 1}};
    const auto [least, most] = std::ranges::minmax(values);
    if (most / least > widestLinearRatio)
        return logarithmic(least, most, mostTicks);
    const bool areWhole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    const double step = roundStep(std::max(most / mostTicks, areWhole ? 1.0 : 0.0));
    Axis axis{0, std::ceil(most / step) * step};
    for (int tick = 0; tick * step <= axis.high; ++tick)
        axis.ticks.push_back(tick * step);
    return axis;
}

double Axis::fractionOf(double value) const {
    return isLogarithmic ? std::log(std::max(value, low) / low) / std::log(high / low) : (value - low) / (high - low);
}

} // namespace maeul::editor
