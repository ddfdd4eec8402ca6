#include "language_verbs.hpp"

#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/proof.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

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

} // namespace

void declareProof(Grammar& grammar) {
    const Syntax sheet = grammar.verb("i18n proof", proof, "Set every villager's words in their card and bubble",
                                      "--pseudo --out proof.html");
    sheet.text("--out", &Arguments::out, "FILE", "The page to write").endingIn({".html"});
    sheet.text("--role", &Arguments::role, "ID", "Only this role");
    sheet.flag("--pseudo", &Arguments::pseudo, "Also the long and the right-to-left pseudo-locale");
}

} // namespace maeul::cli
