#include "language_verbs.hpp"

#include "../text_table.hpp"

#include <maeul/workshop/check.hpp>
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

} // namespace

void declareLanguageCheck(Grammar& grammar) {
    textVerb(grammar, "check", check, "Check every text of every language", "--dir locales --source en");
}

} // namespace maeul::cli
