#include <maeul/economy/replay.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/codecs.hpp>

namespace maeul {
namespace {

using json::Tree;

/// What a step of some verb holds besides `at` and `do`.
struct Syntax {
    std::optional<Presence> villager{};
    /// The keys that can name the target; at most one is given.
    std::vector<std::string_view> targets{};
    Presence target = Presence::Required;
    bool hasCount = false;
};

Syntax syntaxOf(Verb verb) {
    constexpr Presence needed = Presence::Required;
    switch (verb) {
    case Verb::Advance:
    case Verb::BuySeal: return {};
    case Verb::Recruit: return {.targets = {"candidate"}};
    case Verb::Sell: return {.targets = {"item"}, .hasCount = true};
    case Verb::Collect: return {Presence::Optional};
    case Verb::Assign: return {needed, {"site", "mine", "dungeon"}, Presence::Optional};
    case Verb::OpenMine: return {needed, {"mine"}};
    case Verb::Craft: return {needed, {"recipe"}, needed, true};
    case Verb::Build: return {needed, {"project"}};
    case Verb::Cancel: return {needed, {"recipe", "project"}, Presence::Optional};
    case Verb::Feed:
    case Verb::Equip: return {needed, {"item"}};
    case Verb::Unequip:
    case Verb::Enchant: return {needed, {"slot"}};
    case Verb::Dismiss:
    case Verb::LevelUp:
    case Verb::Guard: break;
    }
    return {needed};
}

struct StepFields {
    std::optional<Instant> at;
    std::string villager;
    std::string target;
    std::optional<Amount> count;
};

/// Stands in a shape for a key that is read apart.
Field passedOver(std::string_view key, std::string_view help, Presence presence = Presence::Optional) {
    return {key, help, {presence}, {FieldType::Kind::String}, nullptr};
}

Shape stepShape(const Syntax& syntax) {
    Shape shape{"step", {field<&StepFields::at>("at", "Unix milliseconds"), passedOver("do", "what is done")}};
    if (syntax.villager)
        shape.fields.push_back(field<&StepFields::villager>(
            "villager", "a villager's id or rosterId", {.presence = *syntax.villager, .spelling = Spelling::Free}));
    for (const std::string_view key : syntax.targets)
        shape.fields.push_back(field<&StepFields::target>(key, "what the step is about",
                                                          {.presence = syntax.target, .spelling = Spelling::Free}));
    if (syntax.hasCount)
        shape.fields.push_back(field<&StepFields::count>("count", "how many", {.min = -limits::amount}));
    return shape;
}

/// The verbs of commands, then those that only a replay has.
struct Steps {
    std::vector<std::string_view> names;
    std::vector<Shape> shapes;

    Steps() {
        for (const std::string_view name : namesOf(Verb{})) {
            shapes.push_back(stepShape(syntaxOf(Verb(names.size()))));
            names.push_back(name);
        }
        names.insert(names.end(), {"reload", "locale"});
        shapes.insert(shapes.end(), {stepShape({}), stepShape({.targets = {"locale"}})});
    }
};

const Steps& everyStep() {
    static const Steps steps;
    return steps;
}

class StepReader {
public:
    StepReader(Reader& reader, const Migrations& migrations, std::size_t kinds = everyStep().names.size())
        : mReader(reader), mMigrations(migrations), mNames(everyStep().names.data(), kinds) {}

    std::optional<Replay::Step> read(json::Value step, std::optional<Instant>& time) {
        if (!mReader.expect(step, json::Type::Object, "an object in braces"))
            return std::nullopt;
        if (!step["do"]) {
            mReader.report(codes::missingKey, step.location(), "the step has no \"do\"; add it (such as \"advance\")");
            return std::nullopt;
        }
        const auto choice = mReader.choice(step["do"], mNames);
        StepFields fields;
        if (!choice || !mReader.record(step, everyStep().shapes[*choice], &fields))
            return std::nullopt;
        refuseSecondTarget(step, *choice);
        // As milliseconds these are in January to April 1970; as seconds, in 2001 to 2286.
        if (!time && fields.at >= 1'000'000'000 && fields.at < 10'000'000'000)
            mReader.report({codes::outOfRange.name, Severity::Warning}, step["at"].location(),
                           "\"at\" looks like Unix seconds, and is read as milliseconds; multiply each by 1000");
        time = fields.at ? fields.at : time;
        if (mNames[*choice] == "reload")
            return Replay::Step{time.value_or(0), Replay::Reload()};
        if (mNames[*choice] == "locale")
            return Replay::Step{time.value_or(0), Replay::SetLocale{fields.target}};
        if (!time && !step["at"])
            mReader.report(codes::missingKey, step.location(),
                           "the first command has no \"at\"; add it (Unix milliseconds)");
        time = time.value_or(0);
        followAliases(step, fields);
        return Replay::Step{*time, Command{Verb(*choice), fields.villager, fields.target, fields.count}};
    }

private:
    /// A replay that was stored before a rename still plays.
    void followAliases(json::Value step, StepFields& fields) const {
        const auto follow = [&](TableKind table, std::string& id) {
            if (const std::string* renamed = mMigrations.renamed(table, id))
                id = *renamed;
        };
        follow(TableKind::Roster, fields.villager);
        for (std::size_t i = 0; i < tableCount; ++i)
            if (const auto table = TableKind(i); step[table == TableKind::Worksites ? "site" : nounOf(table)])
                follow(table, fields.target);
    }

    void refuseSecondTarget(json::Value step, std::size_t verb) {
        if (verb >= namesOf(Verb{}).size())
            return;
        std::vector<std::string_view> keys = syntaxOf(Verb(verb)).targets;
        std::erase_if(keys, [&](std::string_view key) { return !step[key].is(json::Type::String); });
        if (keys.size() > 1)
            mReader.report(codes::duplicateKey, step[keys[1]].keyLocation(),
                           concat("the step has both ", inQuotes(keys[0]), " and ", inQuotes(keys[1]), "; keep one"));
    }

    Reader& mReader;
    const Migrations& mMigrations;
    std::span<const std::string_view> mNames;
};

/// The language decides the names that recruits are saved with, and so the hash.
void warnOfUnknownLanguage(json::Value tag, const Pack& pack, Reader& reader) {
    if (tag.is(json::Type::String) && !tag.string().empty() && !pack.texts.closestTo(tag.string()))
        reader.report(codes::unknownInSave, tag.location(),
                      concat("the pack has no language ", inQuotes(tag.string()), "; its fallback is used"));
}

/// Writes what the verb needs, even if it is empty, and nothing that it ignores. So every command can be read again.
void addCommand(Tree& step, const Command& command, const Pack& pack) {
    const Syntax syntax = syntaxOf(command.verb);
    step.add("do", nameOf(command.verb));
    if (syntax.villager == Presence::Required || (syntax.villager && !command.villager.empty()))
        step.add("villager", command.villager);
    const std::vector<std::string_view>& keys = syntax.targets;
    const auto fits = [&](std::string_view key) {
        return (key == "mine" && pack.mines.find(command.target)) ||
               (key == "dungeon" && pack.dungeons.find(command.target)) ||
               (key == "project" && pack.projects.find(command.target));
    };
    const auto key = std::ranges::find_if(keys, fits);
    if (!keys.empty() && (syntax.target == Presence::Required || !command.target.empty()))
        step.add(key == keys.end() ? keys.front() : *key, command.target);
    if (syntax.hasCount && command.count)
        step.add("count", *command.count > limits::amount ? 0 : std::max(*command.count, -limits::amount));
}

} // namespace

std::optional<Replay> readReplay(const json::Document& document, const Files& files, const Pack& pack,
                                 Problems& problems) {
    static const Shape shape{
        "replay",
        {passedOver("save", "a save, or its path"),
         field<&Replay::locale>("locale", "the language at the start", {.spelling = Spelling::Free}),
         field<&Replay::seed>("seed", "for a game that has none yet"),
         passedOver("steps", "the list of steps", Presence::Required)}};
    const json::Value root = document.root();
    const std::size_t errorsBefore = countOf(problems, Severity::Error);
    const std::size_t problemsBefore = problems.size();
    std::ranges::copy_if(document.problems(), std::back_inserter(problems),
                         [](const Problem& problem) { return !problem.location.pointer.starts_with("/save/"); });
    Reader reader(problems);
    Replay replay;
    if (root["villagers"] && !root["steps"]) {
        reader.report(codes::missingKey, root.location(),
                      R"(this is a save; a replay that starts from it is {"save": "<its path>", "steps": []})");
        return std::nullopt;
    }
    if (!root || !reader.record(root, shape, &replay))
        return std::nullopt;
    // A damaged villager is an error that does not stop the others from playing.
    Problems ofSave;
    if (const json::Value save = root["save"]; save.is(json::Type::String)) {
        std::string path(save.string());
        std::ranges::replace(path, '\\', '/');
        json::Document file(path, files.read(path));
        if (file.isMissing())
            reader.report(codes::missingFile, save.location(),
                          concat("there is no save ", inQuotes(path), "; write its path from the replay's folder"));
        else
            replay.save = readSave(std::move(file), pack, ofSave);
    } else if (save && !save.is(json::Type::Null)) {
        json::Document copy = document;
        replay.save = readSave(copy, copy.root()["save"], pack, ofSave);
    }

    std::optional<Instant> time = replay.save ? replay.save->lastTime() : std::nullopt;
    if (root["save"] && !root["save"].is(json::Type::Null) && !replay.save) {
        append(problems, std::move(ofSave));
        return std::nullopt;
    }
    StepReader steps(reader, pack.migrations);
    warnOfUnknownLanguage(root["locale"], pack, reader);
    if (root["steps"] && reader.expect(root["steps"], json::Type::Array, "a list in square brackets"))
        for (const json::Value value : root["steps"])
            if (auto step = steps.read(value, time)) {
                if (std::holds_alternative<Replay::SetLocale>(step->action))
                    warnOfUnknownLanguage(value["locale"], pack, reader);
                replay.steps.push_back(std::move(*step));
            }
    // A key that is not read would play another game than the one that was meant.
    for (Problem& problem : std::span(problems).subspan(problemsBefore))
        if (problem.code == codes::unknownKey.name &&
            (problem.location.pointer.starts_with("/steps/") || reader.failures() > 0))
            problem.severity = Severity::Error;
    const bool isWhole = reader.failures() == 0 && countOf(problems, Severity::Error) == errorsBefore;
    append(problems, std::move(ofSave));
    return isWhole ? std::optional(std::move(replay)) : std::nullopt;
}

std::optional<Command> readCommand(const json::Document& document, const Pack& pack, Problems& problems) {
    Problems found = document.problems();
    Reader reader(found);
    std::optional<Instant> time = 0;
    const json::Value root = document.root();
    auto step = root ? StepReader(reader, pack.migrations, namesOf(Verb{}).size()).read(root, time) : std::nullopt;
    if (root["at"])
        reader.report(codes::unknownKey, root["at"].keyLocation(), "the time is given beside a command; delete \"at\"");
    // A key that is not read would do something else than was meant.
    for (Problem& problem : found)
        problem.severity = Severity::Error;
    const bool isWhole = step && found.empty();
    append(problems, std::move(found));
    return isWhole ? std::optional(std::get<Command>(std::move(step->action))) : std::nullopt;
}

Tree toJson(const Command& command, const Pack& pack) {
    Tree object = Tree::object();
    addCommand(object, command, pack);
    return object;
}

Tree toJson(const Replay& replay, const Pack& pack) {
    Tree steps = Tree::array();
    for (const Replay::Step& step : replay.steps) {
        Tree entry = Tree::object();
        entry.add("at", std::clamp<Instant>(step.at, 0, limits::amount));
        const auto* language = std::get_if<Replay::SetLocale>(&step.action);
        if (const auto* command = std::get_if<Command>(&step.action))
            addCommand(entry, *command, pack);
        else
            entry.add("do", std::string_view(language ? "locale" : "reload"));
        if (language)
            entry.add("locale", language->locale);
        steps.add(std::move(entry));
    }
    Tree root = Tree::object();
    if (replay.save)
        root.add("save", toJson(*replay.save));
    if (!replay.locale.empty())
        root.add("locale", replay.locale);
    root.add("seed", replay.seed & limits::amount);
    root.add("steps", std::move(steps));
    return root;
}

std::optional<Game> startOf(const Replay& replay, PackPtr pack) {
    Display display(std::move(pack), replay.locale);
    return replay.save ? Game::resume(std::move(display), *replay.save, replay.seed)
                       : Game::start(std::move(display), replay.seed);
}

Events playStep(Game& game, const Replay::Step& step) {
    if (const auto* command = std::get_if<Command>(&step.action))
        return game.apply(*command, step.at);
    if (const auto* language = std::get_if<Replay::SetLocale>(&step.action)) {
        game.display().setLocale(language->locale);
        return {};
    }
    Problems alreadyKnown;
    json::Document written("save", {writeSave(game.save())});
    game = *Game::resume(game.display(), readSave(std::move(written), game.pack(), alreadyKnown).value(), 0);
    return {};
}

Tree toJson(const Event& event, const Pack& pack) {
    Tree object = Tree::object();
    object.add("event", nameOf(event.kind));
    if (event.reason)
        object.add("reason", nameOf(*event.reason));
    if (!event.villager.empty())
        object.add("villager", event.villager);
    if (event.candidate)
        object.add("rosterId", pack.candidates[event.candidate].id);
    if (!event.subject.empty())
        object.add("subject", event.subject);
    if (event.amount != 0)
        object.add("amount", event.amount);
    if (event.gold != 0)
        object.add("gold", event.gold);
    return object;
}

} // namespace maeul
