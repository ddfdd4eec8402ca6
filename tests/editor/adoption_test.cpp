#include "editor.hpp"
#include "when_open.hpp"

#include "common/strings.hpp"
#include "support/studio.hpp"
#include "window/adoption_dialog.hpp"
#include "window/pack_actions.hpp"

#include <QTabBar>
#include <QTreeWidget>

using namespace maeul;

TEST_CASE("a game is adopted only if the user agrees, and then has every page but those of an economy") {
    const test::Scratch game;
    test::writeStudio(game);
    const auto before = game.contents();
    test::Editor editor;
    auto* actions = editor.window->findChild<editor::PackActions*>();

    test::whenOpen<editor::AdoptionDialog>(actions, [](editor::AdoptionDialog& dialog) {
        const std::vector<std::string> counts = test::column(*dialog.findChild<QTreeWidget*>(), 1);
        CHECK(std::vector(counts.begin(), counts.begin() + 3) == std::vector<std::string>{"7", "42", "12"});
        dialog.reject();
    });
    actions->adopt(editor::fromPath(game.path()));
    CHECK((game.contents() == before));

    test::whenOpen<editor::AdoptionDialog>(actions, [](editor::AdoptionDialog& dialog) { dialog.accept(); });
    actions->open(editor::fromPath(game.path()));
    CHECK(editor.workspace.working().pack().candidates.size() == 42);
    CHECK(game.contents().size() == before.size() + 1);

    auto* tabs = editor.window->findChild<QTabBar*>();
    std::string shown;

    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->isTabVisible(tab)) {

            tabs->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            shown += editor.currentPage() + ' ';
        }
    CHECK(tabs->tabRect(int(editor::PageKind::Saves)).left() ==
          tabs->tabRect(int(editor::PageKind::Tables)).right() + 1);
    for (const std::string page : {"roster", "personas", "vignettes", "saves", "languages"})
        CHECK(shown.contains(page));
    for (const std::string page : {"economy", "sandbox"})
        CHECK(!shown.contains(page));
}
