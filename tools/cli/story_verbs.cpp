#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/json/building.hpp>
#include <maeul/story/engine.hpp>
#include <maeul/story/views.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/playtest.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using json::Tree;

json::Document documentAt(const std::string& file) {
    return {file, DiskFiles({}).read(file)};
}

struct Opened {
    std::string id;
    /// Null if it was refused.
    story::ScriptPtr script;
    /// Without a world file it is the pack, and otherwise empty.
    PackPtr pack;
};

Opened openStory(Invocation& run) {
    const Arguments& arguments = run.arguments;
    Opened opened{toUtf8(pathFromUtf8(arguments.file).stem()), nullptr, std::make_shared<const Pack>()};
    json::Document document = documentAt(arguments.file);
    std::shared_ptr<const story::World> world;
    if (arguments.world.empty()) {
        const Pack& pack = run.load({.characters = false, .sheets = false});
        const std::string& folder = pack.settings.paths.stories;
        for (const Problem& problem : run.loaded().problems)
            if (problem.severity == Severity::Error && !problem.location.file.starts_with(folder + '/'))
                run.problems.push_back(problem);
        if (!run.problems.empty())
            throw Refusal("the pack has errors, so it is no world for a story");
        opened.pack = run.loaded().pack;
        world = story::loadWorld(run.files(), pack, run.problems);
        if (document.isMissing() &&
            std::ranges::contains(story::storiesIn(run.files(), pack.settings.paths), arguments.file))
            document = documentAt(toUtf8(run.files().pathOf(concat(folder, '/', arguments.file, ".json"))));
    } else if (auto own = std::make_shared<story::World>();
               readWorld(documentAt(arguments.world), *own, run.outsideProblems)) {
        own->finish({});
        world = own;
    }
    if (!world)
        throw Refusal("the world has errors");
    Problems problems;
    opened.script = readScript(document, world, opened.pack->texts, problems);
    if (opened.script)
        warnOfDeadEnds(*opened.script, document, problems);
    opened.pack->settings.apply(problems);
    append(run.outsideProblems, std::move(problems));
    return opened;
}

void checkStory(Invocation& run) {
    run.problemsAreTheAnswer = true;
    const Opened opened = openStory(run);
    run.json()["accepted"] = opened.script != nullptr;
    const std::string size = opened.script ? concat(counted(opened.script->events.size(), "event"), ", ",
                                                    counted(opened.script->flags.size(), "flag"))
                                           : "refused";
    run.text = concat(opened.id, ": ", size, "; ", workshop::summaryOf(run.outsideProblems), '\n');
}

/// What each step brought, for people or as JSON.
class Transcript {
public:
    Transcript(Invocation& run, const Display& display, const story::World& world)
        : mRun(run), mDisplay(display), mWorld(world) {
        run.json()["steps"] = Json::array();
    }

    void addEffect(std::string_view name, const Tree& details) {
        const Tree worded = story::inWords(mDisplay, details);
        Json entry{{"event", name}};
        entry.update(Json::parse(worded.text()));
        entry.erase("story");
        mEvents.push_back(entry);
        entry.erase("event");
        const std::string_view speaker = speakerName(mDisplay, mWorld, details["speaker"].string());
        const std::string_view words = worded[details.has("reply") ? "reply" : "text"].string();
        addLine(name, !words.empty()    ? concat(speaker, speaker.empty() ? "" : ": ", words)
                      : name == "fired" ? details["id"].plain()
                                        : entry.dump());
    }

    void addEvent(const Event& event) {
        if (event.details.has("story"))
            return addEffect(event.subject, event.details);
        mEvents.push_back(Json::parse(toJson(event, mDisplay.pack()).text()));
        addLine(event.reason ? "refused" : "game",
                concat(mFormatter.format(mDisplay, messageOf(mDisplay, event)),
                       event.reason == Reason::NotPossible ? " [" + event.subject + ']' : ""));
    }

    void endStep(const Tree& briefing) {
        for (Row& row : mRows | std::views::drop(mFinished))
            row.front() = briefing["turn"].plain();
        mFinished = mRows.size();
        if (mRun.arguments.json)
            mRun.json()["steps"].push_back({{"events", mEvents}, {"briefing", Json::parse(briefing.text())}});
        mEvents = Json::array();
    }

    void finish(const Tree& journal, const Tree& obstacles) {
        mRun.json().update({{"journal", Json::parse(journal.text())}, {"obstacles", Json::parse(obstacles.text())}});
        std::vector<Row> rows;
        for (const auto& [key, quest] : journal["quests"].members())
            rows.push_back({"quest", quest["title"].plain(), quest["isDone"] == Tree(true) ? "done" : "open"});
        for (const auto& [key, clock] : journal["clocks"].members())
            rows.push_back(
                {"clock", clock["title"].plain(), concat(clock["filled"].plain(), '/', clock["segments"].plain())});
        for (const auto& [key, event] : obstacles.members())
            if (event["hasFired"] == Tree(false) && !journal["ending"].isContainer())
                rows.push_back({"waits", event["id"].plain(), waitOf(event)});
        mRun.text = concat(aligned(std::move(mRows)), '\n', aligned(std::move(rows)));
    }

private:
    static std::string waitOf(const Tree& event) {
        std::vector<std::string> needs;
        if (event["obstacle"].string() == "trigger")
            needs.push_back(event["trigger"].plain());
        for (const auto& [key, condition] : event["unmet"].members())
            needs.push_back(condition.plain());
        return needs.empty() ? "for a turn of its own" : "for " + listed(needs);
    }

    void addLine(std::string_view kind, std::string words) {
        mRows.push_back({"", std::string(kind), std::move(words)});
    }

    Invocation& mRun;
    const Display& mDisplay;
    const story::World& mWorld;
    text::Formatter mFormatter;
    Json mEvents = Json::array();
    std::vector<Row> mRows{{"TURN", "WHAT", ""}};
    std::size_t mFinished = 1;
};

/// A replay in which a step is a turn of this story unless it says otherwise.
json::Document stepsOf(const Arguments& arguments, const std::string& id) {
    json::Document document =
        arguments.turns.empty() ? json::Document("turns", {R"({"steps": [{}]})"}) : documentAt(arguments.turns);
    for (const json::Value step : document.root()["steps"]) {
        if (!step.is(json::Type::Object))
            continue;
        if (!step["do"])
            document.add(step, "do", std::string_view("turn"));
        if (!step["story"] && std::ranges::contains(story::Stories().verbs(), step["do"].string()))
            document.add(step, "story", id);
        if (!step["at"] && step == *document.root()["steps"].begin() && !document.root()["save"])
            document.add(step, "at", 0);
    }
    return document;
}

void playInPack(Invocation& run, const Opened& opened) {
    const std::string id = isId(opened.id) ? opened.id : "story";
    const PackPtr pack = workshop::withStory(*opened.pack, id, opened.script);
    const DiskFiles folder(pathFromUtf8(run.arguments.turns).parent_path());
    const auto replay = readReplay(stepsOf(run.arguments, id), folder, *pack, run.outsideProblems);
    if (!replay)
        throw Refusal("the turns were not played");
    const std::string& locale =
        run.arguments.locale.empty() && !replay->locale.empty() ? replay->locale : std::string(run.display().locale());
    Game game = orRefuse(workshop::Playtest::open(Display(pack, locale), {replay->save, {}, replay->seed})).game();
    const auto viewOf = [&](std::string_view name) { return *game.part(story::partKey)->view(game, name, id); };
    Transcript transcript(run, game.display(), *opened.script->world);
    for (const Replay::Step& step : replay->steps) {
        for (const Event& event : playStep(game, step))
            transcript.addEvent(event);
        transcript.endStep(viewOf("briefing"));
    }
    transcript.finish(viewOf("journal"), viewOf("obstacles"));
}

/// Without a game, a turn also says who is in the party.
struct Cast {
    std::optional<std::vector<std::string>> party;
    std::optional<int> level;
};

void playAtTable(Invocation& run, const Opened& opened) {
    static const Shape castShape{"turn",
                                 {field<&Cast::party>("party", "the companions", {.spelling = Spelling::Free}),
                                  field<&Cast::level>("level", "the party's", {.min = 1})},
                                 OtherKeys::Ignore};
    Shape turnShape = shapeOf(std::type_identity<story::Happened>());
    for (const std::string_view key : {"do", "story", "at", "party", "level"})
        turnShape.fields.push_back(passedOver(key, {}));
    constexpr auto verbs = std::to_array<std::string_view>({"turn", "reply", "takeBack"});

    const json::Document document = stepsOf(run.arguments, "story");
    append(run.outsideProblems, document.problems());
    Reader reader(run.outsideProblems);
    if (!document.root() ||
        !reader.expect(document.root().nearest("steps"), json::Type::Array, "a list under \"steps\""))
        throw Refusal("the turns were not played");
    const Display display(opened.pack);
    story::State state(opened.script);
    story::Tabletop table(opened.script->world);
    Transcript transcript(run, display, state.world());
    for (const json::Value step : document.root()["steps"]) {
        story::Happened happened;
        Cast cast;
        const auto verb = reader.record(step, castShape, &cast) ? reader.choice(step["do"], verbs) : std::nullopt;
        if (verb == 0 && reader.exactRecord(step, turnShape, &happened))
            if (const std::string* unknown = unknownIn(happened, state.script()))
                reader.report(codes::unknownReference, step.location(),
                              concat("the story has no ", inQuotes(*unknown)));
        if (verb == 1 && reader.expect(step.nearest("text"), json::Type::String, "a reply with a \"text\"") &&
            state.turn() == 0)
            reader.report(codes::missingKey, step.location(), "a reply must follow a turn");
        if (reader.failures() > 0)
            throw Refusal("the turns were not played");
        if (cast.party)
            table.party.emplace(cast.party->begin(), cast.party->end());
        table.partyLevel = cast.level ? cast.level : table.partyLevel;
        if (verb == 0)
            playTurn(state, table, happened);
        else if (verb == 1)
            table.emit(story::Effect::Answer,
                       json::objectOf({{"reply", playReply(state, table, step["text"].string())}}));
        else
            state.takeBack();
        for (const auto& [effect, details] : std::exchange(table.effects, {}))
            transcript.addEffect(nameOf(effect), details);
        transcript.endStep(briefingOf(state, table, display));
    }
    transcript.finish(journalOf(state, display), obstaclesOf(state, table));
}

void playStory(Invocation& run) {
    const Opened opened = openStory(run);
    if (!opened.script)
        throw Refusal("the story has errors, so it was not played");
    run.arguments.world.empty() ? playInPack(run, opened) : playAtTable(run, opened);
}

} // namespace

void declareStoryVerbs(Grammar& grammar) {
    grammar.group("story", "Check and play story scripts");
    const Syntax check =
        grammar.verb("story check", checkStory, "Check a script against its world", "data/stories/lanterns.json");
    const Syntax play = grammar.verb("story play", playStory, "Play some turns, and say what the rest waits for",
                                     "lanterns --turns turns.json");
    for (const Syntax& syntax : {check, play}) {
        syntax.text("FILE", &Arguments::file, "", "A script, or the id of one of the pack's").required();
        syntax.text("--world", &Arguments::world, "FILE", "Another game's world, in place of the pack");
    }
    play.text("--turns", &Arguments::turns, "FILE",
              "A replay whose steps are turns by default; without it, the first turn");
}

} // namespace maeul::cli
