#pragma once

#include "grammar.hpp"
#include "invocation.hpp"

namespace maeul::cli {

void declareReportVerbs(Grammar& grammar);
void declareEditingVerbs(Grammar& grammar);
void declareEconomyVerbs(Grammar& grammar);
void declareVillageVerb(Grammar& grammar);
void declareStoryVerbs(Grammar& grammar);
void declareSaveVerbs(Grammar& grammar);
void declareLanguageVerbs(Grammar& grammar);
void declarePictureVerbs(Grammar& grammar);
void declareBundleVerb(Grammar& grammar);

} // namespace maeul::cli
