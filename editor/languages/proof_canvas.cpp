#include "proof_canvas.hpp"

#include "text_kinds.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace maeul::editor {
namespace {

using workshop::Panel;

constexpr int stepsInRow = 24;
constexpr int gap = 10;
constexpr int labelWidth = 130;
constexpr int captionFlags = Qt::TextWordWrap;

bool startsColumn(Panel panel) {
    return panel == Panel::Intro || panel == Panel::Greet || panel == Panel::Collect;
}

QString captionOf(const workshop::Drawing& drawing, Panel panel) {
    QStringList lines{titleOfText(nameOf(panel))};
    for (const workshop::Drawing::Words& words : drawing.words)
        for (const Problem& flaw : words.proof->flaws)
            lines << qt(flaw.message);
    return lines.join('\n');
}

} // namespace

ProofCanvas::ProofCanvas(const Workspace& workspace, GoToText goTo) : mWorkspace(workspace), mGoTo(std::move(goTo)) {
    setObjectName("sheet");
    setAccessibleName(tr("Proof sheet"));
    setFrameShape(QFrame::NoFrame);
    setFont(scaledFont(font(), 0.92));
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(stepsInRow / 6);
    verticalScrollBar()->setPageStep(3 * stepsInRow);
    horizontalScrollBar()->setSingleStep(20);
}

void ProofCanvas::noteTopRow() {
    if (mRows.empty())
        return;
    const Row& top = mRows[verticalScrollBar()->value() / stepsInRow];
    mTop = {mSheet->pack().candidates[top.candidate].id, top.language};
}

void ProofCanvas::setSheet(std::optional<workshop::ProofSheet> sheet) {
    noteTopRow();
    mRows.clear();
    mTargets.clear();
    mPainter.reset();
    mSheet = std::move(sheet);
    if (mSheet)
        mPainter.emplace(*mSheet);
}

void ProofCanvas::setRows(std::vector<Row> rows, const QString& otherwise) {
    noteTopRow();
    mRows = std::move(rows);
    mOtherwise = otherwise;
    const auto top = std::ranges::find_if(mRows, [&](const Row& row) {
        return row.language == mTop.second && mSheet->pack().candidates[row.candidate].id == mTop.first;
    });
    const int part = verticalScrollBar()->value() % stepsInRow;
    verticalScrollBar()->setMaximum(std::max(0, int(mRows.size()) * stepsInRow - stepsInRow / 2));
    verticalScrollBar()->setValue(top == mRows.end() ? 0 : int(top - mRows.begin()) * stepsInRow + part);
    viewport()->update();
}

ProofCanvas::Layout ProofCanvas::layOut(const Row& row) {
    Layout layout{.size = {labelWidth, 2 * fontMetrics().height() + 2 * gap}};
    QPoint corner(labelWidth, gap);
    for (std::size_t index = 0; index < namesOf(workshop::Panel{}).size(); ++index) {
        const auto panel = workshop::Panel(index);
        if (startsColumn(panel))
            corner = {layout.size.width(), gap};
        workshop::Drawing drawing = mSheet->drawingOf(row.candidate, row.language, panel);
        if (drawing.width == 0)
            continue;
        const QString caption = captionOf(drawing, panel);
        QRect below(corner.x() + 2, corner.y() + drawing.height + 1, drawing.width - 2, 0);
        below.setHeight(fontMetrics().boundingRect(below, captionFlags, caption).height());
        layout.size = layout.size.expandedTo({corner.x() + drawing.width + gap, below.bottom() + gap});
        layout.figures.push_back({std::move(drawing), corner, caption, below});
        corner.setY(below.bottom() + gap / 2);
    }
    return layout;
}

void ProofCanvas::paintRow(QPainter& painter, const Row& row, const Layout& layout, QPoint corner) {
    const Candidate& candidate = mSheet->pack().candidates[row.candidate];
    const auto label = [&](std::string_view text, int line, const QColor& color) {
        painter.setPen(color);
        painter.drawText(corner + QPoint(12, gap + fontMetrics().ascent() + line * (fontMetrics().height() + 2)),
                         fontMetrics().elidedText(qt(text), Qt::ElideMiddle, labelWidth - 18));
    };
    label(candidate.id, 0, theme().text);
    label(mSheet->displays()[row.language].locale(), 1, theme().muted);
    for (const auto& [drawing, place, caption, captionRect] : layout.figures) {
        mPainter->paint(painter, corner + place, drawing, mWorkspace.pictures().portrait(candidate));
        painter.setPen(drawing.isFlawed() ? theme().error : theme().muted);
        painter.drawText(captionRect.translated(corner), captionFlags, caption);
        for (const workshop::Drawing::Words& words : drawing.words)
            mTargets.push_back({toQRect(words.room).translated(corner + place), words.proof, row.language});
    }
}

void ProofCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), theme().window);
    mTargets.clear();
    if (mRows.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, mOtherwise);
    }
    const std::size_t first = verticalScrollBar()->value() / stepsInRow;
    int top = 0, widest = 0;
    for (std::size_t index = first; index < mRows.size() && top < viewport()->height(); ++index) {
        const Layout layout = layOut(mRows[index]);
        if (index == first)
            top = -layout.size.height() * (verticalScrollBar()->value() % stepsInRow) / stepsInRow;
        if (index == 0 || mRows[index - 1].candidate != mRows[index].candidate)
            painter.fillRect(0, top, viewport()->width(), 1, theme().border);
        paintRow(painter, mRows[index], layout, {-horizontalScrollBar()->value(), top});
        top += layout.size.height();
        widest = std::max(widest, layout.size.width());
    }
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setMaximum(std::max(horizontalScrollBar()->value(), widest - viewport()->width()));
}

const ProofCanvas::Target* ProofCanvas::targetAt(QPoint point) const {
    const auto found = std::ranges::find_if(mTargets, [&](const Target& one) { return one.rect.contains(point); });
    return found == mTargets.end() ? nullptr : &*found;
}

void ProofCanvas::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(targetAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ProofCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Target* target = targetAt(event->pos());
    if (!target || event->button() != Qt::LeftButton)
        return;
    const Pack& pack = mSheet->pack();
    // A pseudo-locale is made from the source.
    const Language* own = pack.texts.exactly(mSheet->displays()[target->language].locale());
    mGoTo({std::string(pack.texts.keys[target->proof->key.index]), (own ? own : pack.sourceLanguage())->locale(),
           target->proof->flaws});
}

void ProofCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : (int(mRows.size()) - 1) * stepsInRow);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool ProofCanvas::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Target* target = targetAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       target ? toolTipOf(qt(mSheet->pack().texts.keys[target->proof->key.index])) : QString(), this);
    return true;
}

} // namespace maeul::editor
