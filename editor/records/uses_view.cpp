#include "uses_view.hpp"

#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/widgets.hpp"

namespace maeul::editor {

QTableView* makeUsesView(const QString& objectName, std::vector<workshop::Use> uses) {
    QTableView* view = makeTable(objectName, QTableView::tr("References"));
    const std::size_t rows = uses.size();
    const auto cellAt = [uses = std::move(uses)](std::size_t row, int column) {
        const Location& place = uses[row].location;
        const QString line = place.pointer.empty() ? QString() : ':' + QString::number(place.line);
        return TextTable::Cell{column == 0 ? qt(uses[row].what) : qt(place.file) + line};
    };
    auto* table = new TextTable({QTableView::tr("What"), QTableView::tr("Where")}, cellAt, view);
    table->reset(rows);
    table->showIn(*view, {0, 0});
    view->setFrameShape(QFrame::StyledPanel);
    return view;
}

} // namespace maeul::editor
