#pragma once

#include "common/text_table.hpp"
#include "side_by_side.hpp"

#include <QWidget>

namespace maeul::editor {

/// Before and after, scrolling as one, with the changed lines coloured.
class SideBySideView : public QWidget {
    Q_OBJECT

public:
    SideBySideView();

    /// Null for nothing. It opens at the first change.
    void setTexts(std::shared_ptr<const SideBySide> texts);
    void goTo(SideBySide::Side side, std::string_view pointer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    TextTable::Cell cellAt(SideBySide::Side side, std::size_t row, int column) const;
    void fitColumns();
    void goToRow(std::size_t row);

    std::shared_ptr<const SideBySide> mTexts;
    int mWidestLine = 0;
    std::array<QTableView*, 2> mViews{};
    std::array<TextTable*, 2> mTables{};
};

} // namespace maeul::editor
