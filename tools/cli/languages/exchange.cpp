#include "language_verbs.hpp"

#include "../editing/editing_verbs.hpp"

#include <maeul/workshop/exchange.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

void accept(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openTexts();
    const Texts& texts = working.pack().texts;
    Acceptance acceptance{.isForEveryKey = arguments.all, .keys = {arguments.ids.begin(), arguments.ids.end()}};
    for (const std::string& key : acceptance.keys)
        if (!texts.find(key))
            throw Refusal(concat("no language has the text ", inQuotes(key)));
    if (!arguments.other.empty() && !texts.exactly(arguments.other))
        throw Refusal(concat("there is no language ", inQuotes(arguments.other)));
    if (!arguments.other.empty())
        acceptance.language = texts.exactly(arguments.other) - texts.languages.data();
    commit(run, working, orRefuse(makeEdit(working, "Accept translations", [&](Editing& editing) {
               acceptTranslations(editing, acceptance);
           })));
}

void exportLanguage(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const LoadedPack& loaded = *run.openTexts().loaded();
    if (loaded.origins.isLanguageLost || !loaded.pack->sourceLanguage()) {
        run.problems = loaded.problems;
        throw Refusal("the languages cannot all be read");
    }
    const auto format = hasExtension(arguments.out, ".csv") ? ExchangeFormat::Csv : ExchangeFormat::Xliff;
    run.writeOut(exportTranslations(loaded, {arguments.other, format, arguments.needed}));
}

void importLanguage(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openTexts();
    const FileContent file = DiskFiles({}).read(arguments.file);
    run.refuseOver(file.problem, "nothing was imported");
    commitImport(run, working,
                 importTranslations(working, arguments.file, file.bytes, arguments.other, arguments.encoding));
}

void allowDryRun(const Syntax& syntax) {
    syntax.flag("--dry-run", &Arguments::dryRun, "Show what would change, and write nothing");
}

} // namespace

void declareExchangeVerbs(Grammar& grammar) {
    const Syntax review =
        textVerb(grammar, "accept", accept, "Record that translations match their sources", "villager.line.farmer-1");
    review.texts("KEY", &Arguments::ids, "Stale texts that are still right; new and changed ones are always recorded");
    review.flag("--all", &Arguments::all, "Every stale text");
    review.text("--language", &Arguments::other, "TAG", "Only this language's stale texts");
    allowDryRun(review);

    const Syntax outgoing =
        textVerb(grammar, "export", exportLanguage, "Write a language for its translator", "ja --needed --out ja.xlf");
    outgoing.text("LANGUAGE", &Arguments::other, "", "It may be a new one").required();
    outgoing.text("--out", &Arguments::out, "FILE", "The .xlf, .xliff or .csv to write")
        .required()
        .endingIn({".xlf", ".xliff", ".csv"});
    outgoing.flag("--needed", &Arguments::needed, "Only what is missing, empty or stale");

    const Syntax incoming =
        textVerb(grammar, "import", importLanguage, "Take a translator's file back", "ja.xlf --dry-run");
    incoming.text("FILE", &Arguments::file, "", "XLIFF or CSV").required();
    incoming.text("--language", &Arguments::other, "TAG", "If the file does not say");
    incoming.text("--encoding", &Arguments::encoding, "NAME", "If a CSV file is not UTF-8");
    allowDryRun(incoming);
}

} // namespace maeul::cli
