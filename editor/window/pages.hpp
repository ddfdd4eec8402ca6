#pragma once

#include "common/page.hpp"
#include "common/workspace.hpp"

/// The list of pages. A new one needs its name here and its row in `pageTypes`, in the same place.
namespace maeul::editor {

enum class PageKind {
    Roster,
    Personas,
    Looks,
    Vignettes,
    Tables,
    Catalogue,
    Economy,
    Sandbox,
    Saves,
    Languages,
    Village,
    Stories
};

constexpr auto namesOf(PageKind) {
    return std::to_array<std::string_view>({"roster", "personas", "looks", "vignettes", "tables", "catalogue",
                                            "economy", "sandbox", "saves", "languages", "village", "stories"});
}

QString titleOf(PageKind kind);
Page* makePage(PageKind kind, Workspace& workspace);
bool hasContent(PageKind kind, const Pack& pack);
/// Where a table's records are shown.
PageKind pageFor(TableKind table);

} // namespace maeul::editor
