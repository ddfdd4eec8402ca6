#include "editable_grid.hpp"

#include "common/strings.hpp"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

#include <set>

namespace maeul::editor {

using workshop::CellChange;

EditableGrid::EditableGrid(Workspace& workspace, GridModel& model)
    : GridView(model), mWorkspace(workspace), mEditor(new FieldEdit(workspace, viewport())) {
    mEditor->setObjectName("cell");
    mEditor->setAttribute(Qt::WA_NoMousePropagation);
    mEditor->hide();
    connect(mEditor, &FieldEdit::textChanged, this, [this] { mIsTouched = true; });
    connect(mEditor, &FieldEdit::textChanged, this, &EditableGrid::placeEditor, Qt::QueuedConnection);
    connect(mEditor, &FieldEdit::accepted, this, [this] {
        const bool isOneCell = mTargets.size() == 1;
        if (finishTyping() && isOneCell)
            moveOn(MoveDown);
    });
    connect(mEditor, &FieldEdit::cancelled, this, &EditableGrid::stopTyping);
    connect(mEditor, &FieldEdit::left, this, &EditableGrid::finishTyping);
    connect(&workspace, &Workspace::typingMustEnd, this, &EditableGrid::finishTyping);
    connect(this, &QTableView::doubleClicked, this, &EditableGrid::startTyping);
}

std::vector<CellChange> EditableGrid::selectedCells(const std::string& text) const {
    QModelIndexList indexes = selectedIndexes();
    if (indexes.isEmpty() && currentIndex().isValid())
        indexes << currentIndex();
    std::vector<CellChange> changes;
    for (const QModelIndex& index : indexes) {
        auto [id, column] = mModel.cellAt(index);
        changes.push_back({std::move(id), std::move(column), text});
    }
    return changes;
}

bool EditableGrid::openEditor() {
    const QModelIndex index = currentIndex();
    if (isTyping() || !index.flags().testFlag(Qt::ItemIsEditable))
        return isTyping();
    const workshop::Column& column = mModel.columnAt(index.column());
    scrollTo(index);
    mEdited = mModel.cellAt(index);
    mTargets = selectedCells({});
    mEditor->setField(column.field ? std::optional(*column.field) : std::nullopt);
    mEditor->setAccessibleName(tr("%1 of %2").arg(qt(column.name), qt(mEdited.id)));
    mEditor->setPlaceholderText(qt(mModel.grid()->placeholder(mModel.gridRow(index.row()), column)));
    mEditor->setSeverity(Severity::Off);
    mEditor->showValue(index.data(Qt::EditRole).toString());
    mEditor->selectAll();
    mIsTouched = false;
    mEditor->show();
    placeEditor();
    return true;
}

void EditableGrid::startTyping() {
    if (!openEditor())
        return;
    mEditor->setFocus();
    mEditor->offerChoices();
}

void EditableGrid::placeEditor() {
    if (!isTyping())
        return;
    // If its row is no longer shown, this leaves it in the corner.
    const QRect cell = visualRect(mModel.indexOf(mEdited));
    const int wanted = std::clamp(fontMetrics().horizontalAdvance(mEditor->text()) + 36, 90, 380);
    mEditor->resize(std::max(cell.width(), wanted), mEditor->height());
    const auto inside = [](int start, int size, int room) {
        return start < room ? std::min(start, std::max(0, room - size)) : start;
    };
    mEditor->move(inside(cell.x(), mEditor->width(), viewport()->width()),
                  inside(cell.y() + 1, mEditor->height(), viewport()->height()));
}

void EditableGrid::stopTyping() {
    mTargets.clear();
    mEditor->showValue({});
    if (mEditor->hasFocus())
        setFocus();
    mEditor->hide();
    Q_EMIT refusalChanged({});
}

bool EditableGrid::finishTyping() {
    if (!isTyping())
        return true;
    mEditor->finishComposing();
    if (mIsTouched)
        return writeTyped();
    stopTyping();
    return true;
}

bool EditableGrid::writeTyped() {
    for (CellChange& target : mTargets)
        target.text = mEditor->text().toStdString();
    const Result<workshop::Edit> edit = mModel.editFor(mTargets);
    if (edit) {
        stopTyping();
        return apply(edit);
    }
    mEditor->setSeverity(Severity::Error);
    scrollTo(mModel.indexOf(mEdited));
    Q_EMIT refusalChanged(tr("%1 — mend it, or drop it with Esc").arg(qt(edit.error())));
    return false;
}

bool EditableGrid::apply(const Result<workshop::Edit>& edit) {
    Q_EMIT refusalChanged(edit ? QString() : qt(edit.error()));
    return edit && mWorkspace.edit(edit);
}

void EditableGrid::moveOn(CursorAction direction) {
    selectionModel()->setCurrentIndex(moveCursor(direction, {}), QItemSelectionModel::ClearAndSelect);
}

void EditableGrid::clearCells() {
    apply(mModel.editFor(selectedCells({})));
}

void EditableGrid::toggleFlags() {
    const bool isSet = currentIndex().data(Qt::CheckStateRole).toInt() != Qt::Checked;
    const workshop::Grid& grid = *mModel.grid();
    std::vector<CellChange> changes = selectedCells({});
    std::erase_if(changes, [&](const CellChange& change) { return !isFlag(grid.column(change.column)->field); });
    for (CellChange& change : changes)
        change.text =
            flagText(isSet, qt(grid.placeholder(*grid.find(change.id), *grid.column(change.column)))).toStdString();
    apply(mModel.editFor(changes));
}

void EditableGrid::copy(bool withHeaders) const {
    std::set<int> columns;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    if (columns.empty())
        return;
    std::vector<const workshop::Column*> copied;
    if (withHeaders)
        copied.push_back(&mModel.grid()->columns().front());
    for (const int column : columns)
        copied.push_back(&mModel.columnAt(column));
    std::vector<std::vector<std::string>> lines;
    if (withHeaders)
        std::ranges::transform(copied, std::back_inserter(lines.emplace_back()), &workshop::Column::name);
    for (const int row : selectedRows())
        std::ranges::transform(copied, std::back_inserter(lines.emplace_back()),
                               [&](const auto* column) { return mModel.grid()->cell(mModel.gridRow(row), *column); });
    QApplication::clipboard()->setText(qt(workshop::toClipboard(lines)));
}

void EditableGrid::paste() {
    const auto lines = workshop::fromClipboard(QApplication::clipboard()->text().toStdString());
    if (lines.empty() || !currentIndex().isValid())
        return;
    if (lines.size() == 1 && lines.front().size() == 1)
        return void(apply(mModel.editFor(selectedCells(lines.front().front()))));

    // Dragging leaves the current cell at the far corner of what it selects.
    const QItemSelection selection = selectionModel()->selection();
    const QModelIndex first = selection.size() == 1 ? QModelIndex(selection.front().topLeft()) : currentIndex();
    const int height = int(lines.size());
    const int width = int(std::ranges::max(lines, {}, std::ranges::size).size());
    const QModelIndex last = mModel.index(first.row() + height - 1, first.column() + width - 1);
    if (!last.isValid())
        return void(apply(Failure(tr("Nothing was pasted: %1 rows of %2 cells do not fit from here. Import adds rows.")
                                      .arg(height)
                                      .arg(width)
                                      .toStdString())));
    std::vector<CellChange> changes;
    for (int row = 0; row < height; ++row)
        for (int column = first.column(); const std::string& text : lines[row]) {
            auto [id, name] = mModel.cellAt(mModel.index(first.row() + row, column++));
            changes.push_back({std::move(id), std::move(name), text});
        }
    selectionModel()->select({first, last}, QItemSelectionModel::ClearAndSelect);
    apply(mModel.editFor(changes));
}

void EditableGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isCommand =
        event->modifiers().testFlag(Qt::ControlModifier) != event->modifiers().testFlag(Qt::AltModifier);
    const bool isPrintable = !isCommand && !event->text().isEmpty() && event->text().front().isPrint();
    const bool isFlagCell = currentIndex().flags().testFlag(Qt::ItemIsUserCheckable);
    if (mEditor->hasFocus()) {
        // These are the keys that the editor had no use for.
        if ((key == Qt::Key_Up || key == Qt::Key_Down) && finishTyping())
            moveOn(key == Qt::Key_Up ? MoveUp : MoveDown);
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier && !isTyping()) {
        const int column = currentIndex().column();
        selectionModel()->select({mModel.index(0, column), mModel.index(mModel.rowCount() - 1, column)},
                                 QItemSelectionModel::ClearAndSelect);
    } else if (isTyping() || (isPrintable && openEditor())) {
        mEditor->setFocus();
        QKeyEvent again(event->type(), key, event->modifiers(), event->text());
        QApplication::sendEvent(mEditor, &again);
    } else if (key == Qt::Key_F2 || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        isFlagCell ? toggleFlags() : startTyping();
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Cut)) {
        copy();
        clearCells();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        clearCells();
    } else if (!isPrintable) {
        const QModelIndex before = currentIndex();
        GridView::keyPressEvent(event);
        // With Ctrl, Qt leaves the selection behind, where typing would set a cell that is out of sight.
        if (event->modifiers() == Qt::ControlModifier && currentIndex() != before)
            selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
    }
}

void EditableGrid::inputMethodEvent(QInputMethodEvent* event) {
    const bool hasText = !event->preeditString().isEmpty() || !event->commitString().isEmpty();
    if (mEditor->hasFocus() || !(isTyping() || (hasText && openEditor())))
        return;
    QApplication::sendEvent(mEditor, event);
    // Moving the focus would cut short the syllable that is being composed.
    if (!mEditor->isComposing())
        mEditor->setFocus();
}

void EditableGrid::mousePressEvent(QMouseEvent* event) {
    finishTyping() ? GridView::mousePressEvent(event) : mEditor->setFocus();
}

void EditableGrid::focusOutEvent(QFocusEvent* event) {
    GridView::focusOutEvent(event);
    if (!mEditor->hasFocus() && event->reason() != Qt::ActiveWindowFocusReason &&
        event->reason() != Qt::PopupFocusReason)
        finishTyping();
}

bool EditableGrid::focusNextPrevChild(bool next) {
    if (!isTyping())
        return GridView::focusNextPrevChild(next);
    if (finishTyping())
        moveOn(next ? MoveNext : MovePrevious);
    return true;
}

void EditableGrid::updateGeometries() {
    GridView::updateGeometries();
    placeEditor();
}

void EditableGrid::scrollContentsBy(int dx, int dy) {
    GridView::scrollContentsBy(dx, dy);
    placeEditor();
}

} // namespace maeul::editor
