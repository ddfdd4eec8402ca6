#include "pages.hpp"

#include "catalogue/catalogue_page.hpp"
#include "economy/economy_page.hpp"
#include "languages/languages_page.hpp"
#include "looks/looks_page.hpp"
#include "personas/personas_page.hpp"
#include "roster/roster_page.hpp"
#include "sandbox/sandbox_page.hpp"
#include "saves/saves_page.hpp"
#include "stories/stories_page.hpp"
#include "tables/tables_page.hpp"
#include "vignettes/vignettes_page.hpp"
#include "village/village_page.hpp"

#include <QCoreApplication>

namespace maeul::editor {
namespace {

struct PageType {
    const char* title;
    Page* (*make)(Workspace&);
    bool (*hasContent)(const Pack&);
};

template <class Kind>
Page* make(Workspace& workspace) {
    return new Kind(workspace);
}

bool always(const Pack&) {
    return true;
}

template <TableKind... tables>
bool hasAnyOf(const Pack& pack) {
    return (pack.table(tables).isLoaded() || ...);
}

bool hasCatalogue(const Pack& pack) {
    return std::ranges::any_of(workshop::catalogueTables,
                               [&](TableKind table) { return pack.table(table).isLoaded(); });
}

bool hasLanguages(const Pack& pack) {
    return !pack.texts.languages.empty();
}

bool hasEconomy(const Pack& pack) {
    return pack.economy.has_value();
}

template <const std::string_view& key>
bool hasPart(const Pack& pack) {
    return std::ranges::contains(pack.partsWritten, key);
}

constexpr auto pageTypes = std::to_array<PageType>({
    {QT_TRANSLATE_NOOP("Pages", "Roster"), make<RosterPage>, always},
    {QT_TRANSLATE_NOOP("Pages", "Personas"), make<PersonasPage>, hasAnyOf<TableKind::Personas>},
    {QT_TRANSLATE_NOOP("Pages", "Looks"), make<LooksPage>, hasAnyOf<TableKind::Sheets>},
    {QT_TRANSLATE_NOOP("Pages", "Vignettes"), make<VignettesPage>, hasAnyOf<TableKind::Sheets>},
    {QT_TRANSLATE_NOOP("Pages", "Tables"), make<TablesPage>, always},
    {QT_TRANSLATE_NOOP("Pages", "Catalogue"), make<CataloguePage>, hasCatalogue},
    {QT_TRANSLATE_NOOP("Pages", "Economy"), make<EconomyPage>, hasEconomy},
    {QT_TRANSLATE_NOOP("Pages", "Sandbox"), make<SandboxPage>, hasEconomy},
    {QT_TRANSLATE_NOOP("Pages", "Saves"), make<SavesPage>, always},
    {QT_TRANSLATE_NOOP("Pages", "Languages"), make<LanguagesPage>, hasLanguages},
    {QT_TRANSLATE_NOOP("Pages", "Village"), make<VillagePage>, hasPart<village::partKey>},
    {QT_TRANSLATE_NOOP("Pages", "Stories"), make<StoriesPage>, hasPart<story::partKey>},
});
static_assert(pageTypes.size() == namesOf(PageKind{}).size());

} // namespace

QString titleOf(PageKind kind) {
    return QCoreApplication::translate("Pages", pageTypes[std::size_t(kind)].title);
}

Page* makePage(PageKind kind, Workspace& workspace) {
    return pageTypes[std::size_t(kind)].make(workspace);
}

bool hasContent(PageKind kind, const Pack& pack) {
    return pageTypes[std::size_t(kind)].hasContent(pack);
}

PageKind pageFor(TableKind table) {
    switch (table) {
    case TableKind::Roster: return PageKind::Roster;
    case TableKind::Personas: return PageKind::Personas;
    case TableKind::Characters: return PageKind::Looks;
    case TableKind::Roles: return PageKind::Vignettes;
    default: return PageKind::Catalogue;
    }
}

} // namespace maeul::editor
