#include "linker.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>

#include <set>
#include <utility>

namespace maeul::story {
namespace {

constexpr std::size_t mostBeatLength = 16'000;
constexpr std::size_t longestIntro = 8000;

struct DeedRule {
    Family family;
    bool needsGroup = true;
    bool needsPlace = false;
};

constexpr std::array<DeedRule, namesOf(Deed{}).size()> deedRules{{{Family::Fortunes},
                                                                  {Family::Fortunes},
                                                                  {Family::Fortunes, false, true},
                                                                  {Family::Crime, false, true},
                                                                  {Family::Rivalry},
                                                                  {Family::Rivalry},
                                                                  {Family::Rivalry},
                                                                  {Family::Rivalry},
                                                                  {Family::Conflict, true, true},
                                                                  {Family::Conflict},
                                                                  {Family::Leadership},
                                                                  {Family::Catastrophe, false, true}}};

class Linker {
public:
    Linker(Script& script, const json::Document& document, const Texts& texts, Problems& problems)
        : mScript(script), mWorld(*script.world), mDocument(document), mTexts(texts), mProblems(problems) {}

    void run() {
        mScript.flagIds = idsOf(mScript.flags);
        mScript.eventIds = idsOf(mScript.events);
        mScript.fightIds = idsOf(mScript.fights);
        mScript.endingIds = idsOf(mScript.endings);
        mScript.exposureIds = idsOf(mScript.exposures);
        mScript.heldIds = idsOf(mScript.heldGround);
        mScenes = idsOf(mScript.cutscenes);
        idsOf(mScript.directions);
        idsOf(mScript.knowledge);
        // With an id twice, the indices would not be those of the lists.
        if (!mProblems.empty())
            return;
        forEachConditions(mScript, [&](Conditions& conditions) {
            for (Condition& condition : conditions) {
                link(condition);
                linkAll(condition.any);
            }
        });
        linkAll(mScript.flags, mScript.knowledge, mScript.cutscenes, mScript.endings, mScript.fights, mScript.events,
                mScript.exposures, mScript.heldGround);
        checkSeasons();
        checkBeats();
        if (mScript.intro)
            check(*mScript.intro);
    }

private:
    Location placeOf(const Located& what) const { return mDocument.at(what.node).location(); }

    void require(bool holds, const Located& what, std::string_view otherwise) {
        if (!holds)
            mProblems.emplace_back(codes::storyRule, placeOf(what), std::string(otherwise));
    }

    NameIndex idsOf(const auto& entries) {
        NameIndex ids;
        for (const auto& entry : entries)
            if (!ids.add(entry.id.text).isNew)
                mProblems.emplace_back(
                    codes::duplicateId, placeOf(entry.id),
                    concat("this list has the id ", inQuotes(entry.id.text), " already; give this one its own"));
        return ids;
    }

    void reportUnknown(const Words& name, const NameIndex& known, std::string_view noun,
                       Severity severity = Severity::Error) {
        constexpr std::size_t mostSuggestions = 40;
        NearestName nearest(name.text);
        for (std::uint32_t i = 0; mProblems.size() < mostSuggestions && i < known.size(); ++i)
            nearest.consider(known[i]);
        mProblems.emplace_back(
            Code{codes::unknownReference.name, severity}, placeOf(name),
            concat("there is no ", noun, ' ', inQuotes(name.text), nearest.advice("correct it, or add it")));
    }

    /// False if it is absent or unknown.
    bool resolve(Name& name, const NameIndex& known, std::string_view noun) {
        name.index = known.find(name.text).value_or(none);
        if (name && name.index == none)
            reportUnknown(name, known, noun);
        return name.index != none;
    }
    bool place(Name& name) { return resolve(name, mWorld.places.ids, "place"); }
    bool person(Name& name) { return resolve(name, mWorld.people.ids, "person"); }
    const Flag* flag(Name& name) {
        return resolve(name, mScript.flagIds, "flag") ? &mScript.flags[name.index] : nullptr;
    }

    void requireKind(const Flag& flag, Literal value, const Located& where) {
        require(value.isBool == flag.isBool(), where,
                concat(flag.id.text, " is a ", nameOf(flag.kind), " flag; give it ",
                       flag.isBool() ? "true or false" : "a number"));
    }

    void linkAll(auto&... lists) {
        (std::ranges::for_each(lists, [this](auto& entry) { this->link(entry); }), ...);
    }

    void link(Test& test) {
        person(test.party);
        if (const Flag* compared = flag(test.flag)) {
            requireKind(*compared, test.value, test);
            require(!compared->isBool() || test.is <= Comparison::Unequal, test,
                    "a bool flag is compared only with = or !=");
        }
    }

    void link(Flag& flag) {
        requireKind(flag, flag.initial, flag);
        require(!flag.isBool() || !(flag.min || flag.max || flag.clock || (flag.quest && flag.quest->goal)), flag,
                "a bool flag has no min, max, clock or goal; make it a number");
        require(flag.least() <= flag.most(), flag, "its min is above its max");
        require(flag.isBool() || flag.least() > flag.most() ||
                    flag.within(flag.initial.number).number == flag.initial.number,
                flag, "its initial value is outside its min and max");
    }

    void link(Knowledge& entry) {
        person(entry.person);
        require(entry.person || !entry.keys.empty(), entry, "nothing would bring this up; give it a person or keys");
        for (const Words& key : entry.keys)
            for (const std::string_view wording : wordingsOf(mTexts, key.text))
                entry.phrases.push_back(mScript.keys.add(wording));
    }

    void link(Cutscene& scene) {
        constexpr std::string_view prefix = "backgrounds:";
        std::string rest = scene.background.text.substr(std::min(prefix.size(), scene.background.text.size()));
        std::ranges::replace(rest, ':', '_');
        const auto isPlain = [](char c) { return isKey(folded({&c, 1})); };
        require(!scene.background ||
                    (scene.background.text.starts_with(prefix) && !rest.empty() && std::ranges::all_of(rest, isPlain)),
                scene.background, R"(a background is "backgrounds:" and then letters, digits, :, _ and -)");
        for (Page& page : scene.pages) {
            if (page.speaker.text != "player" && person(page.speaker))
                page.people.push_back(page.speaker.index);
            for (const std::string_view wording : wordingsOf(mTexts, page.text.text))
                std::ranges::copy(mWorld.peopleIn(wording), std::back_inserter(page.people));
        }
    }

    void link(Ending& ending) { resolve(ending.cutscene, mScenes, "cutscene"); }

    void link(Lineup& lineup) {
        const std::string& board = lineup.battlefield.text;
        const bool isBoard = board.starts_with('b') && board.size() >= 2 && board.size() <= 5 &&
                             board.find_first_not_of("0123456789", 1) == std::string::npos;
        require(board.empty() || isBoard, lineup.battlefield, "a battlefield is b and up to four digits");
        if (isBoard)
            resolve(lineup.battlefield, mWorld.battlefields.ids, "battlefield");
        for (const Foe& foe : lineup.creatures) {
            // The fight goes on without it.
            if (!mWorld.creature(foe.creature.text))
                reportUnknown(foe.creature, mWorld.creatures.ids, "creature", Severity::Warning);
            if (foe.adjust)
                check(*foe.adjust);
        }
    }

    void check(const Adjust& adjust) {
        const auto changes = [](const Adjustment& one) {
            return one.legendaryResistance || one.maxHp || !one.calls.empty();
        };
        require(changes(adjust) || !adjust.levels.empty(), adjust, "this changes nothing; delete it");
        for (int last = 0; const LevelAdjustment& level : adjust.levels) {
            require(changes(level), level, "this changes nothing; delete it");
            require(std::exchange(last, level.from) < level.from, level, "each level must be above the one before");
        }
    }

    void link(Fight& fight) {
        link(static_cast<Lineup&>(fight));
        for (Variant& variant : fight.variants) {
            link(variant);
            const auto overlaps = [&](const Variant& other) {
                return other.party.min <= variant.party.max && variant.party.min <= other.party.max;
            };
            require(variant.party.min <= variant.party.max, variant, "its party's min is above its max");
            require(std::none_of(fight.variants.data(), &variant, overlaps), variant,
                    "an earlier variant is for a party of the same size");
        }
    }

    void link(Trigger& when) {
        const bool hasPlace = place(when.place);
        person(when.person);
        place(when.from);
        place(when.to);
        resolve(when.fight, mScript.fightIds, "fight");
        if (when.on == On::Step && hasPlace) {
            const auto& rows = mWorld.places.records[when.place.index].cells;
            const auto x = std::size_t(when.x), y = std::size_t(when.y);
            require(y < rows.size() && x < rows[y].size() && rows[y][x] == '.', when,
                    rows.empty() ? "this place has no map to step on" : "the party cannot walk onto this cell");
        }
        const auto hasProp = [&](const Battlefield& board) {
            return std::ranges::contains(board.props, folded(when.what.text), folded);
        };
        if (when.on == On::Broke && std::ranges::none_of(mWorld.battlefields, hasProp))
            reportUnknown(when.what, {}, "battlefield with the prop");
    }

    void link(WorldDeed& done) {
        const DeedRule& rule = deedRules[std::size_t(done.deed)];
        const auto needs = [&](bool isNeeded, const Words& given, std::string_view key) {
            require(!isNeeded || given, done, concat("the deed ", nameOf(done.deed), " needs ", inQuotes(key)));
        };
        needs(rule.needsGroup, done.group, "group");
        needs(rule.needsPlace, done.place, "place");
        needs(done.deed == Deed::Befriend || done.deed == Deed::SetAgainst, done.with, "with");
        needs(done.deed == Deed::Crown, done.who, "who");
        require(!done.with || folded(done.with.text) != folded(done.group.text), done.with,
                "this must be another group");
        require(!std::ranges::contains(mWorld.switchedOff, rule.family), done,
                concat("the world has switched off deeds of ", nameOf(rule.family)));
        place(done.place);
        for (const Words* name : {&done.group, &done.with, &done.who})
            if (name->text.contains('"'))
                require(false, *name, "a name that goes into a tag cannot hold a double quote");
            else if (name != &done.who && *name && !mWorld.groups.find(folded(name->text)))
                reportUnknown(*name, mWorld.groups, "group");
    }

    void check(const Present& present) {
        // An id that is gone must not pass for a name.
        const Words* item = itemOf(present, mWorld);
        if (!item || (!mWorld.items.find(item->text) && isKey(item->text) && !present.summary))
            reportUnknown(present.item.front(), mWorld.items, "item", Severity::Warning);
    }

    void link(Action& action) {
        Name& target = action.target;
        switch (action.act) {
        case Act::Set:
        case Act::Add:
            if (const Flag* changed = flag(target); changed && action.act == Act::Add && changed->isBool())
                require(false, action, concat(target.text, " is a bool flag, and cannot be added to; set it"));
            else if (changed)
                requireKind(*changed, action.value, action);
            return;
        case Act::Show:
            if (const Flag* shown = flag(target))
                require(shown->quest || shown->clock, target, concat(target.text, " has no quest or clock to show"));
            return;
        case Act::Recruit:
        case Act::Dismiss:
            if (person(target))
                require(mWorld.people.records[target.index].companion, target,
                        concat(target.text, " cannot be in the party"));
            return;
        case Act::Cutscene: return void(resolve(target, mScenes, "cutscene"));
        case Act::Fight: return void(resolve(target, mScript.fightIds, "fight"));
        case Act::Ending: return void(resolve(target, mScript.endingIds, "ending"));
        case Act::Music: return void(resolve(target, mWorld.tracks, "track"));
        case Act::Move: return void(place(target));
        case Act::Season: return void(place(action.season->place));
        case Act::World: return link(*action.world);
        case Act::Give: return check(*action.give);
        default: return;
        }
    }

    bool setsOffAgain(const Action& action, const Trigger& when) const {
        const auto namesThem = [&](const Page& page) { return std::ranges::contains(page.people, when.person.index); };
        switch (when.on) {
        case On::Fight: return action.act == Act::Fight;
        case On::Arrive: return action.act == Act::Move;
        case On::Meet:
            return action.act == Act::Cutscene && action.target.index != none &&
                   std::ranges::any_of(mScript.cutscenes[action.target.index].pages, namesThem);
        case On::Deed:
            return action.world && when.deed.value_or(action.world->deed) == action.world->deed &&
                   (!when.place || when.place.text == action.world->place.text);
        default: return false;
        }
    }

    void link(StoryEvent& event) {
        link(event.when);
        linkAll(event.actions);
        require(event.when.on != On::Gm || event.gm, event.when,
                R"(only the Game Master can fire this; add "gm": true)");
        for (const Action& action : event.actions)
            require(
                !event.repeat || !setsOffAgain(action, event.when), action,
                R"(this could set its own event off again every turn; delete "repeat", or move it to another event)");
        for (const Condition& condition : event.conditions)
            for (const Test& test : condition.tests())
                if (test.flag.index != none)
                    mScript.flags[test.flag.index].readers.set(std::size_t(&event - mScript.events.data()));
    }

    void link(Exposure& exposure) {
        place(exposure.place);
        require(!exposure.tracks.empty() || !exposure.applies.empty(), exposure,
                R"(it does nothing; give it "tracks" or "applies")");
        if (const Against* against = exposure.save && exposure.save->against ? &*exposure.save->against : nullptr)
            require(!against->conditions.empty() || !against->damage.empty(), *against,
                    R"(give it "conditions" or "damage")");
    }

    void link(HeldGround& ground) {
        place(ground.place);
        if (!ground.release || !ground.release->owing)
            return;
        Owing& owing = *ground.release->owing;
        require(owing.track || !ground.marks.empty(), owing, R"(the ground has no marks, so this needs a "track")");
        if (const Flag* bonus = flag(owing.bonus.flag))
            require(!bonus->isBool(), owing.bonus.flag, "a bonus is read from a number flag");
    }

    void checkSeasons() {
        std::set<std::string_view> held;
        for (FixedSeason& entry : mScript.seasons) {
            place(entry.place);
            require(held.insert(entry.place.text).second, entry, "an earlier entry holds the same place");
        }
    }

    void checkBeats() {
        std::size_t length = 0;
        for (const StoryEvent& event : mScript.events) {
            const bool didFit = length <= mostBeatLength;
            for (const Action& action : event.actions)
                if (event.gm && action.act == Act::Cutscene && action.target.index != none)
                    for (const Words& beat : mScript.cutscenes[action.target.index].beats)
                        length += lengthOf(beat.text);
            require(!didFit || length <= mostBeatLength, event,
                    concat("with this one, the beats of gm events are longer than ", mostBeatLength,
                           " characters together"));
        }
    }

    void check(const Intro& intro) {
        require(!intro.text.empty() && lengthOf(intro.text) <= longestIntro, intro,
                concat("its text must be from 1 to ", longestIntro, " characters long"));
        require(!intro.text.contains("{{"), intro, "its text cannot hold a double brace");
        require(intro.mode == IntroMode::Defined || intro.text.find_first_of("[]") == std::string::npos, intro,
                "guidance cannot hold a square bracket");
    }

    Script& mScript;
    const World& mWorld;
    const json::Document& mDocument;
    const Texts& mTexts;
    Problems& mProblems;
    NameIndex mScenes;
};

} // namespace

const Words* itemOf(const Present& present, const World& world) {
    auto item = std::ranges::find_if(present.item, [&](const Words& one) { return bool(world.items.find(one.text)); });
    if (item == present.item.end())
        item = std::ranges::find_if(present.item, [](const Words& one) { return !one.text.contains('/'); });
    return item == present.item.end() ? nullptr : &*item;
}

void link(Script& script, const json::Document& document, const Texts& texts, Problems& problems) {
    Linker(script, document, texts, problems).run();
}

} // namespace maeul::story
