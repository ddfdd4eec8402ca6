#include "steps.hpp"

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
    case Verb::OfPart:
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
    StepReader(Reader& reader, const Pack& pack, std::size_t kinds = everyStep().names.size())
        : mReader(reader), mPack(pack), mNames(everyStep().names.data(), kinds) {}

    std::optional<Replay::Step> read(json::Value step, std::optional<Instant>& time) {
        if (!mReader.expect(step, json::Type::Object, "an object in braces"))
            return std::nullopt;
        if (!step["do"]) {
            mReader.report(codes::missingKey, step.location(), "the step has no \"do\"; add it (such as \"advance\")");
            return std::nullopt;
        }
        StepFields fields;
        const Part* part = mPack.partWithVerb(step["do"].string());
        const std::size_t verb = part ? mNames.size() : verbOf(step["do"]).value_or(mNames.size());
        if (part) {
            part->checkCommand(step, mReader);
            fields.at = step["at"] ? mReader.whole(step["at"], {}) : std::nullopt;
        } else if (verb < mNames.size() && mReader.record(step, everyStep().shapes[verb], &fields)) {
            refuseSecondTarget(step, verb);
        } else {
            return std::nullopt;
        }
        // As milliseconds these are in January to April 1970; as seconds, in 2001 to 2286.
        if (!time && fields.at >= 1'000'000'000 && fields.at < 10'000'000'000)
            mReader.report({codes::outOfRange.name, Severity::Warning}, step["at"].location(),
                           "\"at\" looks like Unix seconds, and is read as milliseconds; multiply each by 1000");
        time = fields.at ? fields.at : time;
        if (step["do"].string() == "reload")
            return Replay::Step{time.value_or(0), Replay::Reload()};
        if (step["do"].string() == "locale")
            return Replay::Step{time.value_or(0), Replay::SetLocale{fields.target}};
        if (!time && !step["at"])
            mReader.report(codes::missingKey, step.location(),
                           "the first command has no \"at\"; add it (Unix milliseconds)");
        time = time.value_or(0);
        if (part)
            return Replay::Step{*time, Command{.verb = Verb::OfPart, .details = withoutTime(step)}};
        followAliases(step, fields);
        return Replay::Step{*time, Command{Verb(verb), fields.villager, fields.target, fields.count}};
    }

private:
    /// The parts' verbs are only for the message about one that is unknown.
    std::optional<std::size_t> verbOf(json::Value verb) {
        if (const auto found = std::ranges::find(mNames, verb.string()); found != mNames.end())
            return found - mNames.begin();
        std::vector<std::string_view> names(mNames.begin(), mNames.end());
        for (const auto& part : mPack.parts)
            names.insert(names.end(), part->verbs().begin(), part->verbs().end());
        return mReader.choice(verb, names);
    }

    static Tree withoutTime(json::Value step) {
        Tree details = Tree::object();
        for (const json::Value member : step)
            if (member.key() != "at" && !isComment(member.key()))
                details.add(member.key(), Tree(member));
        return details;
    }

    /// A replay that was stored before a rename still plays.
    void followAliases(json::Value step, StepFields& fields) const {
        const auto follow = [&](TableKind table, std::string& id) { id = mPack.migrations.current(table, id); };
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
    const Pack& mPack;
    std::span<const std::string_view> mNames;
};

} // namespace

std::optional<Replay::Step> readStep(json::Value step, std::optional<Instant>& time, const Pack& pack, Reader& reader) {
    return StepReader(reader, pack).read(step, time);
}

void addCommand(Tree& step, const Command& command, const Pack& pack) {
    if (command.verb == Verb::OfPart) {
        for (const auto& [key, value] : command.details.members())
            step.add(key, value);
        return;
    }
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

std::optional<Command> readCommand(const json::Document& document, const Pack& pack, Problems& problems) {
    Problems found = document.problems();
    Reader reader(found);
    std::optional<Instant> time = 0;
    const json::Value root = document.root();
    auto step = root ? StepReader(reader, pack, namesOf(Verb{}).size()).read(root, time) : std::nullopt;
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

} // namespace maeul
