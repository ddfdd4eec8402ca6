#pragma once

#include "../verbs.hpp"

/// What the verbs on languages share.
namespace maeul::cli {

void declareLanguageCheck(Grammar& grammar);
void declareFormat(Grammar& grammar);
void declarePseudo(Grammar& grammar);
void declareExchangeVerbs(Grammar& grammar);
void declareProof(Grammar& grammar);
void declareSwitch(Grammar& grammar);

/// A verb of `i18n` that also works on any folder of catalogues.
Syntax textVerb(Grammar& grammar, const std::string& name, Action action, const std::string& summary,
                const std::string& example);

} // namespace maeul::cli
