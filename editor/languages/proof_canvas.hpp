#pragma once

#include "drawing_painter.hpp"
#include "text_cell.hpp"

#include "common/workspace.hpp"

#include <QAbstractScrollArea>

namespace maeul::editor {

/// A row of panels for each candidate and language. It scrolls by rows and parts of a row, so that no text is set
/// before it comes into sight.
class ProofCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Row {
        Id<Candidate> candidate;
        std::size_t language;
    };

    struct Target {
        QRect rect;
        const workshop::Proof* proof;
        std::size_t language;
    };

    ProofCanvas(const Workspace& workspace, GoToText goTo);

    /// There are no rows until they are set again.
    void setSheet(std::optional<workshop::ProofSheet> sheet);
    /// The row at the top stays there if it is among them. `otherwise` is said if there are none.
    void setRows(std::vector<Row> rows, const QString& otherwise);

    const std::optional<workshop::ProofSheet>& sheet() const { return mSheet; }
    const std::vector<Row>& rows() const { return mRows; }
    /// The texts that were last painted.
    const std::vector<Target>& targets() const { return mTargets; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Figure {
        workshop::Drawing drawing;
        QPoint corner;
        QString caption;
        QRect captionRect{};
    };

    struct Layout {
        std::vector<Figure> figures{};
        QSize size{0, 0};
    };

    Layout layOut(const Row& row);
    void paintRow(QPainter& painter, const Row& row, const Layout& layout, QPoint corner);
    const Target* targetAt(QPoint point) const;
    void noteTopRow();

    const Workspace& mWorkspace;
    GoToText mGoTo;
    std::optional<workshop::ProofSheet> mSheet;
    std::optional<DrawingPainter> mPainter;
    std::vector<Row> mRows;
    std::vector<Target> mTargets;
    QString mOtherwise;
    /// The candidate's id and the language.
    std::pair<std::string, std::size_t> mTop;
};

} // namespace maeul::editor
