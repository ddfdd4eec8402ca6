#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul {

static const Shape& shapeOf(std::type_identity<Curve>) {
    static const Shape shape{
        "price curve",
        {field<&Curve::first>("first", "the gold for the first step", {Presence::Required, 1}),
         field<&Curve::growth>("growth", "multiplies the price at each step", {.min = 1, .max = 1000})}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Economy>) {
    constexpr Rule required{Presence::Required};
    constexpr Rule size{Presence::Required, 1, 1'000'000};
    constexpr Rule gain{.max = 1000};
    static const Shape shape{
        "economy",
        {field<&Economy::startingGold>("startingGold", "the gold of a new game"),
         field<&Economy::startingSeals>("startingSeals", "the seals of a new game"),
         field<&Economy::dismissRefund>("dismissRefund", "the share of the price that dismissing gives back",
                                        {.max = 1}),
         field<&Economy::sealCost>("sealCost", "the gold for each seal bought", required),
         field<&Economy::maxLevel>("maxLevel", "the highest level", {Presence::Required, 1, 10'000}),
         field<&Economy::levelCost>("levelCost", "the gold for each level, from level 2", required),
         field<&Economy::speedPerLevel>("speedPerLevel", "what a level adds to gathering and crafting speed", gain),
         field<&Economy::spacePerLevel>("spacePerLevel", "what a level adds to a pouch, queue or bag", gain),
         field<&Economy::strengthPerLevel>("strengthPerLevel", "what a level adds to atk and hp", gain),
         field<&Economy::pouchSize>("pouchSize", "the items in a pouch or net at level 1", size),
         field<&Economy::queueSize>("queueSize", "the pieces in a crafter's queue at level 1", size),
         field<&Economy::maxBuffs>("maxBuffs", "how many different foods work at once", {.min = 1, .max = 100}),
         field<&Economy::maxEnchant>("maxEnchant", "the highest enchantment of a slot", {.max = 1000}),
         field<&Economy::enchantCost>("enchantCost", "the gold for each enchantment of a slot", required),
         field<&Economy::enchantGain>("enchantGain", "what an enchantment adds to the bonus of the slot's item", gain),
         field<&Economy::atk>("atk", "a fighter's damage at level 1", size),
         field<&Economy::hp>("hp", "a fighter's health at level 1", size),
         field<&Economy::bagSize>("bagSize", "the items in a loot bag at level 1", size),
         field<&Economy::roundMs>("roundMs", "the length of a round of battle", {.min = 100, .max = 3'600'000}),
         field<&Economy::mostRounds>("mostRounds", "the rounds with one foe that exhaust a fighter",
                                     {.min = 1, .max = 1000}),
         field<&Economy::recoverySeconds>("recoverySeconds", "how long a knockdown lasts",
                                          {.min = 1, .max = 1'000'000})}};
    return shape;
}

} // namespace maeul
