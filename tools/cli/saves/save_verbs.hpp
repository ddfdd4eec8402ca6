#pragma once

#include "../verbs.hpp"

#include <maeul/workshop/save_review.hpp>

/// What the verbs on saves share.
namespace maeul::cli {

void declareSaveShow(Grammar& grammar);
void declareSaveMigrate(Grammar& grammar);
void declareSaveDiff(Grammar& grammar);
void declareSaveCheck(Grammar& grammar);
void declareSaveMake(Grammar& grammar);
void declareSaveRestore(Grammar& grammar);
void declareImpact(Grammar& grammar);

/// Refuses a pack whose migrations are broken.
const Pack& loadForSaves(Invocation& run, bool needsFaces = false);

bool isFolder(const std::string& path);
/// Refuses if there is none.
workshop::FoundSaves savesIn(Invocation& run, const std::vector<std::string>& names);
workshop::OnProgress progressOf(Invocation& run, const workshop::FoundSaves& found);

Json backupOf(const workshop::SaveReview& review);
/// With the way back after the first error, if there is one.
void reportProblems(Invocation& run, workshop::SaveReview review);
/// Opens the verb's FILE and reports its problems, or refuses.
workshop::OpenedSave openOrRefuse(Invocation& run, workshop::WithLedger ledger);
/// Each save's problems and verdict, and their causes.
void summarise(Invocation& run, const workshop::FoundSaves& found, const std::vector<workshop::SaveReview>& reviews);

} // namespace maeul::cli
