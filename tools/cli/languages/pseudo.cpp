#include "language_verbs.hpp"

#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/disk.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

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

} // namespace

void declarePseudo(Grammar& grammar) {
    const Syntax fake =
        textVerb(grammar, "pseudo", pseudo, "Write a pseudo-locale as a catalogue", "--out i18n/en-XA.json");
    fake.text("--kind", &Arguments::kind, "", "Longer and accented (the default), right to left, or the keys")
        .oneOf({"pseudo", "pseudo-rtl", "pseudo-keys"});
    fake.text("--out", &Arguments::out, "FILE", "The .json to write").required().endingIn({".json"});
    fake.flag("--force", &Arguments::force, "Replace the file");
}

} // namespace maeul::cli
