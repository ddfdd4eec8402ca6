#include "breaks.hpp"
#include "cli/outcome.hpp"
#include "pack_files.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/screens.hpp>

namespace maeul::test {
namespace {

void addTexts(const SmallPack& pack, std::span<const MessageKind> kinds) {
    for (const auto& [file, locale] : {std::pair(korean, "ko"), {english, "en"}}) {
        std::string texts = "{";
        for (const MessageKind& kind : kinds)
            texts += concat("\n  \"", kind.key, "\": \"", locale, ' ', kind.key, "\",");
        pack.replace(file, "{", texts);
    }
}

/// The least that an economy needs to have no problems.
void addVillage(const SmallPack& pack) {
    pack.write(village, R"({"centre": "square", "walkSpeed": 10, "plots": ["hill"],
        "places": {"square": {"x": 0, "y": 0}, "pit": {"x": 100, "y": 0, "plot": "hill"}},
        "routines": {"anyone": {"schedule": [[400, "pit"], [600, "square"]]}},
        "lines": [{"kind": "greeting", "text": "hello"}, {"kind": "answer", "text": "hello"},
          {"kind": "answer", "about": "gift", "text": "hello"}, {"kind": "answer", "about": "likedGift", "text": "hello"},
          {"kind": "answer", "about": "request", "text": "hello"}, {"kind": "answer", "about": "thanks", "text": "hello"}]})");
    addTexts(pack, pack.load().pack->parts.at(0)->messages);
}

void addStory(const SmallPack& pack) {
    pack.write(tale, R"({"storyVersion": 1,
        "flags": [{"id": "met", "kind": "number", "initial": 0, "quest": {"title": "t", "text": "t", "goal": 1}}],
        "events": [{"id": "hello", "when": {"on": "start"}, "do": [{"add": "met", "amount": 1}]}]})");
    addTexts(pack, pack.load().pack->parts.at(0)->messages);
}

} // namespace

void addEconomy(const SmallPack& pack) {
    pack.write(economy, R"({"startingGold": 100, "maxLevel": 5, "pouchSize": 9, "queueSize": 9, "bagSize": 9, "atk": 9,
        "hp": 9, "levelCost": {"first": 9}, "sealCost": {"first": 9}, "enchantCost": {"first": 9}})");
    for (const std::string creature : {R"("slime")", R"("wolf")"})
        pack.replace(dungeons, creature,
                     creature + R"(, "foes": {"hp": 5, "atk": 1}, "boss": {"hp": 9, "atk": 1, "blow": 2})");
    pack.replace(roster, "150}", R"(150}, "traits": {"atk": 3})");
    pack.replace(roster, "180}", R"(180}, "traits": {"gather": 2})");
    addTexts(pack, economyMessages());
}

void apply(const SmallPack& pack, const Break& broken) {
    for (const Step& step : broken.steps) {
        if (step.kind == Step::Kind::Change)
            pack.replace(step.file, step.from, step.to);
        else if (step.kind == Step::Kind::Put)
            pack.write(step.file, step.to);
        else if (step.kind == Step::Kind::Drop)
            pack.remove(step.file);
        else if (step.kind == Step::Kind::Bake)
            pack.bake();
        else if (step.kind == Step::Kind::AddEconomy)
            addEconomy(pack);
        else if (step.kind == Step::Kind::AddVillage)
            addVillage(pack);
        else if (step.kind == Step::Kind::AddStory)
            addStory(pack);
        else if (step.kind == Step::Kind::Accept)
            REQUIRE(maeul(pack, "i18n accept").status == 0);
    }
}

} // namespace maeul::test
