#include "editing/editing_verbs.hpp"
#include "text_table.hpp"

#include <maeul/text/formatter.hpp>
#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/exchange.hpp>
#include <maeul/workshop/proof.hpp>
#include <maeul/workshop/save_review.hpp>
#include <maeul/workshop/switch_test.hpp>
#include <maeul/workshop/translations.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

void check(Invocation& run) {
    const LoadedPack& loaded = *run.openTexts().loaded();
    run.problemsAreTheAnswer = true;
    run.problems = checkLanguages(loaded);
    std::vector<Row> rows{{"LANGUAGE", "TRANSLATED", "MISSING", "EMPTY", "EXTRA", "STALE"}};
    Json locales = Json::object();
    for (const auto& [locale, total, missing, empty, extra, stale] : coverageOf(loaded)) {
        locales[locale] = {
            {"total", total}, {"missing", missing}, {"empty", empty}, {"extra", extra}, {"stale", stale}};
        rows.push_back({locale, concat(total - missing - empty, " of ", total), concat(missing), concat(empty),
                        concat(extra), concat(stale)});
    }
    const Language* source = loaded.pack->sourceLanguage();
    run.json() = {{"source", source ? Json(source->locale()) : Json()}, {"locales", locales}};
    run.text = concat(run.problems.empty() ? "" : "\n", aligned(std::move(rows)), "\nChecked ",
                      counted(locales.size(), "language"), source ? " against " + source->locale() : "", ": ",
                      summaryOf(run.problems), ".\n");
}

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
        if (argument.find('=') == std::string::npos)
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
        if (!given.contains(placeholder.name) && text.find(concat('{', placeholder.name, '}')) != std::string::npos &&
            std::ranges::none_of(given, [&](const auto& entry) {
                return entry.second.find(concat('{', placeholder.name, '}')) != std::string::npos;
            }))
            throw Refusal(concat("the text needs --arg ", placeholder.name, "=VALUE"));
    run.json() = {{"text", text}, {"locale", language->locale()}};
    run.text = text + '\n';
}

void pseudo(Invocation& run) {
    const Pack& pack = run.openTexts().pack();
    if (!pack.sourceLanguage())
        throw Refusal("there is no language to start from");
    json::Tree catalogue = json::Tree::object();
    const text::Pseudo kind = *text::pseudoNamed(run.arguments.kind);
    for (const auto& [key, pattern] : text::pseudoCatalogue(kind, pack.texts, *pack.sourceLanguage()))
        catalogue.add(key, pattern);
    // It may go among the pack's languages, but never in place of one.
    const std::filesystem::path file = pathFromUtf8(run.arguments.out);
    if (std::error_code error; std::filesystem::exists(file, error) && !run.arguments.force)
        throw Refusal(run.arguments.out + " is there already; --force replaces it");
    if (const auto written = writeFile(file, catalogue.text()); !written)
        throw Refusal(concat("cannot write ", run.arguments.out, ": ", written.error()));
    run.json()["out"] = run.arguments.out;
    run.text = concat("Wrote ", run.arguments.out, '\n');
}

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

void proof(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const WorkingCopy& working = run.openToEdit();
    const Pack& pack = working.pack();
    std::ranges::copy_if(working.loaded()->problems, std::back_inserter(run.problems),
                         [](const Problem& one) { return one.severity == Severity::Error; });
    std::vector<std::string> locales;
    if (arguments.locale.empty())
        std::ranges::transform(pack.texts.languages, std::back_inserter(locales), &Language::locale);
    else if (pack.texts.closestTo(arguments.locale) || text::pseudoNamed(arguments.locale))
        locales = {arguments.locale};
    else
        throw Refusal(concat("the pack has no language ", inQuotes(arguments.locale)));
    if (arguments.pseudo)
        locales.insert(locales.end(), {"pseudo", "pseudo-rtl"});
    auto sheet = ProofSheet::open(working.loaded(), working.files(), locales);
    if (!sheet) {
        append(run.problems, std::move(sheet.error()));
        throw Refusal("no proof can be drawn");
    }
    std::vector<Id<Candidate>> candidates = pack.displayOrder;
    if (const Id<Role> role = arguments.role.empty() ? Id<Role>() : run.find(pack.roles, arguments.role))
        std::erase_if(candidates, [&](Id<Candidate> id) { return pack.candidates[id].role != role; });
    run.problemsAreTheAnswer = true;
    append(run.problems, sheet->problemsOf(candidates));
    run.json() = {{"candidates", candidates.size()}, {"locales", locales}};
    run.text = concat("Set ", counted(candidates.size(), "candidate"), " in ", listed(locales), ": ",
                      summaryOf(run.problems), ".\n");
    if (!arguments.out.empty())
        run.writeOut(proofPage(*sheet, working.files(), candidates));
}

void switchTest(Invocation& run) {
    const Pack& pack = run.loadToShow({.sheets = false});
    OpenedSave opened = openSave(pathFromUtf8(run.arguments.file), pack, WithLedger::No);
    append(run.outsideProblems, std::move(opened.review.problems));
    if (!opened.save)
        throw Refusal("the save was refused");
    SwitchTest test = runSwitchTest(run.loaded(), *opened.save);
    std::vector<Row> rows{{"VILLAGER", "NAME FROM"}};
    std::ranges::copy(test.locales, std::back_inserter(rows.front()));
    Json villagers = Json::array();
    std::size_t recruited = 0, texts = 0;
    for (const auto& [id, isRecruited, shown] : test.villagers) {
        Row& row = rows.emplace_back(Row{id, isRecruited ? "roster" : "save"});
        Json names = Json::object();
        for (std::size_t language = 0; language < shown.size(); ++language) {
            names[test.locales[language]] = shown[language].front().text;
            row.push_back(concat(shown[language].front().text,
                                 std::ranges::any_of(shown[language], &SwitchTest::Shown::isWrong) ? " (!)" : ""));
            texts += shown[language].size();
        }
        recruited += isRecruited;
        villagers.push_back({{"id", id}, {"recruited", isRecruited}, {"names", std::move(names)}});
    }
    run.json() = {
        {"locales", test.locales}, {"saveUnchanged", test.isSaveUnchanged}, {"villagers", std::move(villagers)}};
    run.text = concat(aligned(std::move(rows)), "\nSwitched through ", listed(test.locales), " with ",
                      counted(recruited, "recruit"), ", ", counted(test.villagers.size() - recruited, "saved name"),
                      " and ", counted(texts, "text"), "; the save is ", test.isSaveUnchanged ? "unchanged" : "changed",
                      ": ", summaryOf(test.problems), ".\n");
    append(run.problems, std::move(test.problems));
}

} // namespace

void declareLanguageVerbs(Grammar& grammar) {
    grammar.group("i18n", "Check, format, prove and exchange texts");
    const auto onTexts = [&](const std::string& name, Action action, const std::string& summary,
                             const std::string& example) {
        const Syntax syntax = grammar.verb("i18n " + name, action, summary, example);
        syntax.text("--dir", &Arguments::dir, "DIR", "Any folder of catalogues, instead of a pack's")
            .excludes("--pack");
        syntax.text("--source", &Arguments::source, "TAG", "The language that the others are made from");
        return syntax;
    };
    onTexts("check", check, "Check every text of every language", "--dir locales --source en");

    const Syntax one = onTexts("format", format, "Print one text", "event.recruited --arg name=보리 --locale ko");
    one.text("KEY", &Arguments::id, "", "The text's key").required();
    one.texts("--arg", &Arguments::cells, "NAME=VALUE");

    const Syntax fake = onTexts("pseudo", pseudo, "Write a pseudo-locale as a catalogue", "--out i18n/en-XA.json");
    fake.text("--kind", &Arguments::kind, "", "Longer and accented (the default), right to left, or the keys")
        .oneOf({"pseudo", "pseudo-rtl", "pseudo-keys"});
    fake.text("--out", &Arguments::out, "FILE", "The .json to write").required().endingIn({".json"});
    fake.flag("--force", &Arguments::force, "Replace the file");

    const auto dryRun = [](const Syntax& syntax) {
        syntax.flag("--dry-run", &Arguments::dryRun, "Show what would change, and write nothing");
    };
    const Syntax review =
        onTexts("accept", accept, "Record that translations match their sources", "villager.line.farmer-1");
    review.texts("KEY", &Arguments::ids, "Stale texts that are still right; new and changed ones are always recorded");
    review.flag("--all", &Arguments::all, "Every stale text");
    review.text("--language", &Arguments::other, "TAG", "Only this language's stale texts");
    dryRun(review);

    const Syntax outgoing =
        onTexts("export", exportLanguage, "Write a language for its translator", "ja --needed --out ja.xlf");
    outgoing.text("LANGUAGE", &Arguments::other, "", "It may be a new one").required();
    outgoing.text("--out", &Arguments::out, "FILE", "The .xlf, .xliff or .csv to write")
        .required()
        .endingIn({".xlf", ".xliff", ".csv"});
    outgoing.flag("--needed", &Arguments::needed, "Only what is missing, empty or stale");

    const Syntax incoming = onTexts("import", importLanguage, "Take a translator's file back", "ja.xlf --dry-run");
    incoming.text("FILE", &Arguments::file, "", "XLIFF or CSV").required();
    incoming.text("--language", &Arguments::other, "TAG", "If the file does not say");
    incoming.text("--encoding", &Arguments::encoding, "NAME", "If a CSV file is not UTF-8");
    dryRun(incoming);

    const Syntax sheet = grammar.verb("i18n proof", proof, "Set every villager's words in their card and bubble",
                                      "--pseudo --out proof.html");
    sheet.text("--out", &Arguments::out, "FILE", "The page to write").endingIn({".html"});
    sheet.text("--role", &Arguments::role, "ID", "Only this role");
    sheet.flag("--pseudo", &Arguments::pseudo, "Also the long and the right-to-left pseudo-locale");

    grammar.verb("i18n switch", switchTest, "Take a save through every language", "slot1.json")
        .text("SAVE", &Arguments::file, "", "The save")
        .required();
}

} // namespace maeul::cli
