#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTableView>
#include <QToolButton>

/// The editor's look for plain widgets, and its small painted parts.
namespace maeul::editor {

/// A text that wraps Korean at spaces.
QString paragraphOf(std::string_view utf8);
/// Makes a label wrap, and show its text as text.
void setUpParagraph(QLabel& label);
QLabel* makeParagraph(std::string_view utf8);
QLabel* makeLabel(const QString& text, double scale = 1, bool bold = false);
QLabel* makeMutedLabel(const QString& text);
QLabel* makeHeading(const QString& text);
QWidget* makeIcon(const QIcon& icon, int size);
QToolButton* makeButton(const QString& text, const QString& objectName, const QString& toolTip = {});
/// A button's own shortcut waits a tenth of a second to look pressed, and drops repeats meanwhile.
void clickOn(QToolButton* button, const QKeySequence& keys);
QLineEdit* makeSearchBox(const QString& placeholder);
/// Whole rows are selected, and Tab leaves the table.
QTableView* makeTable(const QString& objectName, const QString& accessibleName);
/// The pane on the right of a page, whose content is replaced with `setWidget`.
QScrollArea* makeDetailPane(int width);

QSize chipSize(const QFontMetrics& metrics, const QString& text);
void paintChip(QPainter& painter, const QRect& rect, const QString& text, const QColor& color);
/// A portrait on its rounded tile, with a margin of two pixels.
void paintPortrait(QPainter& painter, QPoint topLeft, const QIcon& portrait, int size);

/// A widget of a fixed size that a function paints, so that it follows the theme and the screen.
class Painted : public QWidget {
public:
    Painted(QSize size, std::function<void(QPainter&)> paint) : mPaint(std::move(paint)) { setFixedSize(size); }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    std::function<void(QPainter&)> mPaint;
};

} // namespace maeul::editor
