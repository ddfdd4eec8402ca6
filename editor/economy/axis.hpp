#pragma once

#include <QString>

#include <vector>

namespace maeul::editor {

/// One side of a chart: its range, and round numbers to mark on it.
struct Axis {
    double low = 0;
    double high = 1;
    bool isLogarithmic = false;
    std::vector<double> ticks{};

    /// For levels or days: exactly that range, marked at whole numbers.
    static Axis ofSteps(int first, int last, int mostTicks);
    /// For values that are never negative. It is logarithmic if the small ones would otherwise lie flat.
    static Axis ofValues(std::vector<double> values, int mostTicks);

    /// From 0 at `low` to 1 at `high`. A logarithmic axis puts zero at its foot.
    double fractionOf(double value) const;
};

} // namespace maeul::editor
