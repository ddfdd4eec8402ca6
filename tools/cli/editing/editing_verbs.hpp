#pragma once

#include "../verbs.hpp"

#include <maeul/workshop/spreadsheet.hpp>

/// What the verbs that edit the pack share.
namespace maeul::cli {

void declareSet(Grammar& grammar);
void declareRecordVerbs(Grammar& grammar);
void declareMendingVerbs(Grammar& grammar);
void declareSpreadsheetVerbs(Grammar& grammar);
void declareStartingVerbs(Grammar& grammar);

/// A verb that takes `--dry-run`.
Syntax editingVerb(Grammar& grammar, const std::string& name, Action action, const std::string& summary,
                   const std::string& example);
void allowForce(const Syntax& syntax);

void listFiles(Invocation& run, const workshop::Edit& edit);
/// A value that cannot be loaded is refused. A broken rule is only told, since mending one may take several steps.
void judge(Invocation& run, workshop::Consequences consequences);
/// Saves the edit, or prints its diff for `--dry-run`.
void commit(Invocation& run, workshop::WorkingCopy& working, const workshop::Edit& edit);
void judgeAndCommit(Invocation& run, workshop::WorkingCopy& working, Result<workshop::Edit> made);

/// Lists its changes first.
void commitImport(Invocation& run, workshop::WorkingCopy& working, workshop::Import result);

} // namespace maeul::cli
