#include "language_verbs.hpp"

#include <maeul/text/formatter.hpp>
#include <maeul/workshop/translations.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

void format(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const LoadedPack& loaded = *run.openTexts().loaded();
    const Display display = run.display();
    const Texts& texts = display.pack().texts;
    const Language* language = display.languageOf(texts.find(arguments.id));
    if (!language) {
        std::ranges::copy_if(loaded.problems, std::back_inserter(run.problems),
                             [](const Problem& one) { return one.severity == Severity::Error; });
        NearestName nearest(arguments.id);
        for (std::uint32_t key = 0; key < texts.keys.size(); ++key)
            if (texts.keys[key] != arguments.id)
                nearest.consider(texts.keys[key]);
        throw Refusal(
            concat("no language has the text ", inQuotes(arguments.id), nearest.advice("write its whole key")));
    }
    const Id<Text> key = texts.find(arguments.id);
    const text::PatternFacts facts =
        text::PatternExaminer(language->locale()).examine(language->hasArguments(key) ? language->find(key) : "");
    if (!facts.isReadable)
        throw Refusal(
            concat("the text in ", language->locale(), " cannot be formatted: ", facts.flaws.front().message));

    std::map<std::string, std::string> given;
    for (const std::string& argument : arguments.cells) {
        if (!argument.contains('='))
            throw WrongUsage(concat("--arg takes NAME=VALUE, not ", inQuotes(argument)));
        given[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
    }
    // Only the pattern decides what is a number, so that a player named 007 stays so.
    std::vector<SampleArgument> values;
    for (const text::Placeholder& placeholder : facts.placeholders)
        if (given.contains(placeholder.name))
            values.push_back({placeholder.name, placeholder.needsNumber, given[placeholder.name]});
    const std::string text = text::Formatter().format(display, orRefuse(messageWith(arguments.id, values)));
    for (const text::Placeholder& placeholder : facts.placeholders)
        if (!given.contains(placeholder.name) && text.contains(concat('{', placeholder.name, '}')) &&
            std::ranges::none_of(given, [&](const auto& entry) {
                return entry.second.find(concat('{', placeholder.name, '}')) != std::string::npos;
            }))
            throw Refusal(concat("the text needs --arg ", placeholder.name, "=VALUE"));
    run.json() = {{"text", text}, {"locale", language->locale()}};
    run.text = text + '\n';
}

} // namespace

void declareFormat(Grammar& grammar) {
    const Syntax one =
        textVerb(grammar, "format", format, "Print one text", "event.recruited --arg name=보리 --locale ko");
    one.text("KEY", &Arguments::id, "", "The text's key").required();
    one.texts("--arg", &Arguments::cells, "NAME=VALUE");
}

} // namespace maeul::cli
