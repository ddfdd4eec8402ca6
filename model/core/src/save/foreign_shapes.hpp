#pragma once

#include <maeul/content/field.hpp>
#include <maeul/content/migrations.hpp>

namespace maeul {

/// The parts of a villager whose shape the design leaves open.
inline bool mayBeForeign(std::string_view key) {
    return key == "battle" || key == "buffs" || key == "equipment" || key == "enchant";
}

enum class Fit {
    /// A bad amount still fits, and is then damage.
    Loose,
    Exact
};

/// Whether a value is built as its field says. One that is not was written by another program, for itself.
bool fits(json::Value value, const Field& field, Fit fit);

const Shape& villagerShape();
/// That of `Migrations::stateIn`. It must not outlive the migrations.
Shape stateShape(const Migrations& migrations);

} // namespace maeul
