#include <maeul/story/stage.hpp>

namespace maeul::story {

static Adjustment adjustmentAt(const Adjust& adjust, std::optional<int> level) {
    Adjustment result = static_cast<const Adjustment&>(adjust);
    for (const LevelAdjustment& later : adjust.levels) {
        if (level < later.from)
            break;
        result.legendaryResistance = later.legendaryResistance ? later.legendaryResistance : result.legendaryResistance;
        result.maxHp = later.maxHp ? later.maxHp : result.maxHp;
        for (const Call& call : later.calls) {
            std::erase_if(result.calls,
                          [&](const Call& old) { return folded(old.action.text) == folded(call.action.text); });
            result.calls.push_back(call);
        }
    }
    return result;
}

Encounter encounterOf(const Fight& fight, const World& world, const Party& party) {
    const std::optional<int> size = party.size();
    const auto variant = std::ranges::find_if(
        fight.variants, [&](const Variant& one) { return size >= one.party.min && size <= one.party.max; });
    Encounter encounter{&fight, variant == fight.variants.end() ? static_cast<const Lineup*>(&fight) : &*variant};
    for (const Foe& foe : encounter.lineup->creatures) {
        const Creature* creature = world.creature(foe.creature.text);
        if (!creature) {
            encounter.leftOut.emplace_back(foe.creature.text);
            continue;
        }
        const std::string& name = foe.name ? foe.name.text : creature->name.empty() ? creature->id : creature->name;
        const Adjustment adjustment = foe.adjust ? adjustmentAt(*foe.adjust, party.level()) : Adjustment();
        for (int number = 1; number <= foe.count; ++number)
            encounter.combatants.push_back({creature, name, foe.count > 1 ? number : 0, adjustment});
    }
    return encounter;
}

std::optional<bool> Tabletop::has(const Person& person) const {
    return party ? std::optional(party->contains(person.id)) : std::nullopt;
}

std::optional<int> Tabletop::size() const {
    const auto isHere = [&](const std::string& id) { return party->contains(id); };
    return party ? std::optional(1 + int(std::ssize(*party) - std::ranges::count_if(mWorld->noncombatants, isHere)))
                 : std::nullopt;
}

} // namespace maeul::story
