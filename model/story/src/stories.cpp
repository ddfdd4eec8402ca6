#include <maeul/story/stories.hpp>

#include "codecs.hpp"
#include "village_stage.hpp"

#include <maeul/json/building.hpp>
#include <maeul/story/engine.hpp>
#include <maeul/story/views.hpp>

namespace maeul::story {
namespace {

using json::Tree;

/// Of all the records in a save, which must stay within the limits of one file.
constexpr std::size_t mostWeight = 2'000'000;
constexpr std::size_t longestName = 120;

struct Saved {
    std::string id;
    std::int64_t turns = 0;
    std::vector<Record> records;
};

const Shape& shapeOf(std::type_identity<Saved>) {
    static const Shape shape{"story",
                             {field<&Saved::id>("id", "which one", {needed}),
                              field<&Saved::turns>("turns", "how many were played", {needed, 0, limits::amount / 2}),
                              field<&Saved::records>("records", "what was accepted")}};
    return shape;
}

Happened readOrder(json::Value command, Reader& reader) {
    const auto with = [](std::vector<Field> fields) {
        fields.insert(fields.end(), {passedOver("story", "its id", needed), passedOver("at", "Unix milliseconds"),
                                     passedOver("do", "the verb")});
        return Shape{"step", std::move(fields)};
    };
    static const Shape turn = with(story::shapeOf(std::type_identity<Happened>()).fields), takeBack = with({}),
                       reply = with(
                           {field<&Happened::message>("text", "the Game Master's words and tags", text(0, needed))});
    const std::string_view verb = command["do"].string();
    Happened happened;
    reader.exactRecord(command, verb == "turn" ? turn : verb == "reply" ? reply : takeBack, &happened);
    if (command["story"])
        reader.string(command["story"], {});
    const auto isLong = [](const std::string& name) { return name.size() > longestName; };
    if (happened.message.size() > longestReply || isLong(happened.rest) || std::ranges::any_of(happened.broke, isLong))
        reader.report(codes::limit, command.location(),
                      concat("a text here is past its limit: ", longestReply, " bytes for what is said, ", longestName,
                             " for a name"));
    return happened;
}

/// Every story in a game.
class Shelf : public PartState {
public:
    Shelf(std::shared_ptr<const Stories> stories, std::vector<Saved> saved)
        : mStories(std::move(stories)), mUnplayed(std::move(saved)) {}

    const State* find(std::string_view story) const {
        const auto found = mStates.find(story);
        return found == mStates.end() ? nullptr : &found->second;
    }

    std::unique_ptr<PartState> clone() const override { return std::make_unique<Shelf>(*this); }
    std::string_view key() const override { return partKey; }

    Tree toJson() const override {
        Tree list = Tree::array();
        const auto add = [&](const std::string& id, std::int64_t turns, const auto& records) {
            Tree entry = json::objectOf({{"id", id}, {"turns", turns}});
            entry.add("records", json::listOf(records, [](const Record& record) { return story::toJson(record); }));
            list.add(std::move(entry));
        };
        for (const auto& [id, state] : mStates)
            if (state.turn() > 0)
                add(id, state.turn(), state.log().records);
        for (const Saved& saved : mUnplayed)
            add(saved.id, saved.turns, saved.records);
        return list.members().empty() ? Tree() : std::move(list);
    }

    void join(const Game& game) override {
        for (const auto& [id, script] : mStories->scripts) {
            Log log;
            if (const auto saved = std::ranges::find(mUnplayed, id, &Saved::id); saved != mUnplayed.end()) {
                log.turns = saved->turns;
                for (Record& record : saved->records)
                    log.records.push_back(withAliases(std::move(record), game.pack()));
                mUnplayed.erase(saved);
            }
            mStates.emplace(id, State(script, std::move(log)));
        }
    }

    void act(PartTurn& turn, json::Value command) override {
        Problems checked;
        Reader reader(checked);
        Happened happened = readOrder(command, reader);
        const std::string_view verb = command["do"].string(), id = command["story"].string();
        VillageStage stage(turn, id);
        const auto answer = [&](const std::string& words) {
            stage.emit(Effect::Answer, json::objectOf({{"reply", words}}));
        };
        const auto found = mStates.find(id);
        if (found == mStates.end())
            return verb == "reply" ? answer(refuseTags(happened.message)) : void(turn.refuse(Reason::UnknownId, id));
        State& state = found->second;
        followAlias(happened.place, turn.game().pack());
        if (verb != "turn" && state.turn() == 0)
            turn.refuse(Reason::NotPossible, "noTurn");
        else if (verb == "takeBack")
            state.takeBack();
        else if (weight() > mostWeight || state.turn() >= limits::amount / 2)
            turn.refuse(Reason::NotPossible, "tooMany");
        else if (verb == "reply")
            answer(playReply(state, stage, happened.message));
        else if (const std::string* unknown = unknownIn(happened, state.script()))
            turn.refuse(Reason::UnknownId, *unknown);
        else if (happened.fight == FightReport::Play && !state.script().fightIds.find(state.fight()))
            turn.refuse(Reason::NotPossible, "noFight");
        else
            playTurn(state, stage, happened);
    }

    std::span<const std::string_view> views() const override {
        static constexpr auto names = std::to_array<std::string_view>({"journal", "briefing", "obstacles"});
        return names;
    }

    std::optional<Tree> view(const Game& game, std::string_view name, std::string_view story) const override {
        const State* state = find(story);
        if (!state)
            return std::nullopt;
        const VillageStage party(game);
        return name == "journal"    ? journalOf(*state, game.display())
               : name == "briefing" ? briefingOf(*state, party, game.display())
                                    : obstaclesOf(*state, party);
    }

private:
    std::size_t weight() const {
        std::size_t total = 0;
        for (const auto& [id, state] : mStates)
            total += state.weight();
        return total;
    }

    void followAlias(std::string& place, const Pack& pack) const {
        for (const TableKind table : {TableKind::Worksites, TableKind::Mines, TableKind::Dungeons})
            if (!mStories->world->places.find(place))
                place = std::string(pack.migrations.current(table, place));
    }

    Record withAliases(Record record, const Pack& pack) const {
        for (std::string& person : record.named)
            person = std::string(pack.migrations.current(TableKind::Roster, person));
        for (std::string& place : record.moves)
            followAlias(place, pack);
        for (DeedDone& done : record.deeds)
            followAlias(done.place, pack);
        for (Hold& hold : record.seasons)
            followAlias(hold.place, pack);
        return record;
    }

    std::shared_ptr<const Stories> mStories;
    std::map<std::string, State, std::less<>> mStates;
    /// Those that the pack no longer has, which are kept as they are.
    std::vector<Saved> mUnplayed;
};

} // namespace

std::span<const std::string_view> Stories::verbs() const {
    static constexpr auto names = std::to_array<std::string_view>({"turn", "reply", "takeBack"});
    return names;
}

void Stories::checkCommand(json::Value command, Reader& reader) const {
    readOrder(command, reader);
}

std::unique_ptr<PartState> Stories::open(json::Value saved, Reader& reader) const {
    std::vector<Saved> all;
    NameIndex ids;
    if (saved && reader.expect(saved, json::Type::Array, "a list in square brackets"))
        for (const json::Value entry : saved) {
            Saved& one = all.emplace_back();
            if (!reader.exactRecord(entry, shapeOf(std::type_identity<Saved>()), &one))
                continue;
            if (!ids.add(one.id).isNew)
                reader.report(codes::duplicateId, entry["id"].location(),
                              concat("the story ", one.id, " is here twice"));
            if (!std::ranges::is_sorted(one.records, {}, &Record::turn) ||
                (!one.records.empty() && one.records.back().turn > one.turns))
                reader.report(codes::outOfRange, entry["records"].location(),
                              "the records must be in the order of the turns played");
        }
    return std::make_unique<Shelf>(shared_from_this(), std::move(all));
}

std::string_view speakerName(const Display& display, const World& world, std::string_view speaker) {
    const Person* person = world.people.get(speaker);
    return person ? wordsOf(display, person->name) : speaker.empty() ? speaker : wordsOf(display, playerKey);
}

std::optional<Message> Stories::messageOf(const Display& display, const Event& event) const {
    const Tree& details = event.details;
    if (!details.has("story"))
        return std::nullopt;
    std::string_view words = wordsOf(display, details["text"].string());
    if (const Item* item = event.is(nameOf(Effect::Give)) ? display.pack().items.get(details["id"].string()) : nullptr)
        words = display.name(*item);
    else if (words.empty())
        words = details[details.has("reply") ? "reply" : "id"].string();
    const std::string_view speaker = speakerName(display, *world, details["speaker"].string());
    return Message{speaker.empty() ? "story.text" : "story.speech",
                   {{"name", std::string(speaker)}, {"text", std::string(words)}}};
}

const State* stateOf(const Game& game, std::string_view story) {
    const auto* shelf = static_cast<const Shelf*>(game.part(partKey));
    return shelf ? shelf->find(story) : nullptr;
}

} // namespace maeul::story
