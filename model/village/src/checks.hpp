#pragma once

#include <maeul/village/village.hpp>

/// `root` is the merged file that the rules were read from, whole.
namespace maeul::village {

/// What would make the village play wrongly: unknown places and plots, times out of order, and the limits.
void checkStructure(const Rules& rules, json::Value root, Problems& problems);

/// What only a designer needs to hear of.
void checkSchedules(const Village& village, json::Value root, const Pack& pack, Problems& problems);
void checkLines(const Village& village, json::Value root, const Pack& pack, Problems& problems);

/// That for anyone, the roles' and the candidates'.
void forEachRoutine(json::Value root, const std::function<void(json::Value routine)>& visit);

} // namespace maeul::village
