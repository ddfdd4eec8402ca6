// Prints the median seconds from an edit in the real editor to the repainted roster and problems.

#include "window/main_window.hpp"

#include "common/theme.hpp"

#include <maeul/workshop/grid.hpp>

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

using namespace maeul;

int main(int argc, char** argv) {
    constexpr std::size_t edits = 21;
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "Usage: editor_edit PACK\n";
        return 2;
    }
    QApplication::setStyle("Fusion");
    editor::applyTheme(false);
    editor::Workspace workspace;
    workspace.open(argv[1]);
    editor::MainWindow window(workspace);
    window.show();

    std::vector<double> seconds;
    for (std::size_t edit = 0; edit < edits; ++edit) {
        while (workspace.isChecking())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        // Never their own persona, so two head counts are wrong after each edit, and not the same two.
        const Pack& pack = workspace.pack();
        const Candidate& candidate = pack.candidates.records.front();
        static const std::size_t own = candidate.persona.index;
        const std::string persona = pack.personas.records[(own + 1 + edit % 2) % pack.personas.size()].id;
        const workshop::CellChange change{candidate.id, "persona", persona};
        const Problems before = workspace.problems();

        QElapsedTimer clock;
        clock.start();
        workspace.edit(workshop::setCells(workspace.working(), "roster", std::array{change}));
        // The second round paints what the first has laid out.
        QApplication::processEvents();
        QApplication::processEvents();
        seconds.push_back(double(clock.nsecsElapsed()) / 1e9);
        if (workspace.problems() == before) {
            std::cerr << "the problems did not follow the edit\n";
            return 1;
        }
    }
    // So that nothing is left to recover.
    workspace.history().setIndex(0);
    std::ranges::sort(seconds);
    std::cout << seconds[edits / 2] << '\n';
}
