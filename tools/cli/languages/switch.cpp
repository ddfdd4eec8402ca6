#include "language_verbs.hpp"

#include "../text_table.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/save_review.hpp>
#include <maeul/workshop/switch_test.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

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

void declareSwitch(Grammar& grammar) {
    grammar.verb("i18n switch", switchTest, "Take a save through every language", "slot1.json")
        .text("SAVE", &Arguments::file, "", "The save")
        .required();
}

} // namespace maeul::cli
