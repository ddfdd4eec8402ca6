#pragma once

#include <QListWidget>

namespace maeul::editor {

/// One thing to choose. It holds its own words and pictures, so it can be painted whatever becomes of the game.
struct Row {
    std::string id{};
    QIcon icon{};
    QString title{};
    QString note{};
    /// On the right: a price or a count.
    QString figure{};
    QIcon figureIcon{};
    /// What stands in its way, shown in place of the note.
    QString obstacle{};
    bool isCurrent = false;
    /// In place of the icon. It is asked for when the row is painted, since a roster may have thousands.
    std::function<QIcon()> portrait{};
};

/// Rows of two lines. The current one is kept by its id while the rows change.
class RowList : public QListWidget {
    Q_OBJECT

public:
    RowList(const QString& objectName, const QString& accessibleName, QString whenEmpty = {});

    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return mRows; }
    void setWhenEmpty(const QString& text) { mWhenEmpty = text; }
    /// Empty if there are no rows.
    std::string currentId() const;
    void setCurrentId(std::string_view id);

Q_SIGNALS:
    /// By Enter or a double click, on every desktop.
    void triggered();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Row> mRows;
    QString mWhenEmpty;
};

} // namespace maeul::editor
