#pragma once

#include "roster_model.hpp"

#include <QAbstractItemView>

namespace maeul::editor {

/// The roster as cards, under a heading for each role. It paints only what is in sight.
class CardView : public QAbstractItemView {
    Q_OBJECT

public:
    CardView(const Workspace& workspace, RosterModel& roster);

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;
    void reset() override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& index) const override { return index.column() != 0; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection&) const override { return viewport()->rect(); }
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The first card that reaches down to `y`, measured from the top of all cards.
    int firstRowReaching(int y) const;
    int rowAboveOrBelow(int row, int distance) const;
    bool startsRole(int row) const;
    void paintHeading(QPainter& painter, int row) const;
    void paintCard(QPainter& painter, int row) const;

    const Workspace& mWorkspace;
    const RosterModel& mRoster;
    std::vector<QRect> mCards;
};

} // namespace maeul::editor
