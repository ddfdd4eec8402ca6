#pragma once

#include "support/small_pack.hpp"

/// Ways of breaking the small pack, each with the one problem that it should give.
namespace maeul::test {

struct Step {
    enum class Kind { None, Change, Put, Drop, Bake, AddEconomy, AddVillage, AddStory, Accept };
    Kind kind = Kind::None;
    const char* file = "";
    const char* from = "";
    std::string_view to{};
};

enum class Verb { Check, Bake, Looks, ReadSave, DiffSaves, Impact, Import, Proof, Switch, VerifyBundle };

struct Break {
    const char* name;
    std::array<Step, 4> steps;
    /// The severity and the code.
    const char* problem;
    const char* file;
    /// Text of the broken file, with ^ where the problem points. Empty for the start of the file.
    const char* place;
    const char* pointer;
    /// Part of the message.
    const char* says;
    Verb verb = Verb::Check;
};

std::span<const Break> allBreaks();

void apply(const SmallPack& pack, const Break& broken);
void addEconomy(const SmallPack& pack);

} // namespace maeul::test
