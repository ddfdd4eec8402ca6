#include "steps.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/codecs.hpp>

namespace maeul {
namespace {

using json::Tree;

/// The language decides the names that recruits are saved with, and so the hash.
void warnOfUnknownLanguage(json::Value tag, const Pack& pack, Reader& reader) {
    if (tag.is(json::Type::String) && !tag.string().empty() && !pack.texts.closestTo(tag.string()))
        reader.report(codes::unknownInSave, tag.location(),
                      concat("the pack has no language ", inQuotes(tag.string()), "; its fallback is used"));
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
    warnOfUnknownLanguage(root["locale"], pack, reader);
    if (root["steps"] && reader.expect(root["steps"], json::Type::Array, "a list in square brackets"))
        for (const json::Value value : root["steps"])
            if (auto step = readStep(value, time, pack, reader)) {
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
    const bool isOfPart = event.kind == EventKind::OfPart;
    object.add("event", isOfPart ? event.subject : nameOf(event.kind));
    if (event.reason)
        object.add("reason", nameOf(*event.reason));
    if (!event.villager.empty())
        object.add("villager", event.villager);
    if (event.candidate)
        object.add("rosterId", pack.candidates[event.candidate].id);
    if (!event.subject.empty() && !isOfPart)
        object.add("subject", event.subject);
    if (event.amount != 0)
        object.add("amount", event.amount);
    if (event.gold != 0)
        object.add("gold", event.gold);
    for (const auto& [key, value] : event.details.members())
        object.add(key, value);
    return object;
}

} // namespace maeul
