#include "language_verbs.hpp"

namespace maeul::cli {

Syntax textVerb(Grammar& grammar, const std::string& name, Action action, const std::string& summary,
                const std::string& example) {
    const Syntax syntax = grammar.verb("i18n " + name, action, summary, example);
    syntax.text("--dir", &Arguments::dir, "DIR", "Any folder of catalogues, instead of a pack's").excludes("--pack");
    syntax.text("--source", &Arguments::source, "TAG", "The language that the others are made from");
    return syntax;
}

void declareLanguageVerbs(Grammar& grammar) {
    grammar.group("i18n", "Check, format, prove and exchange texts");
    declareLanguageCheck(grammar);
    declareFormat(grammar);
    declarePseudo(grammar);
    declareExchangeVerbs(grammar);
    declareProof(grammar);
    declareSwitch(grammar);
}

} // namespace maeul::cli
