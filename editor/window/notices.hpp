#pragma once

#include <QLabel>
#include <QTimer>

namespace maeul::editor {

class PackActions;
class Workspace;

/// A strip that says the most pressing thing about the pack's folder, with the button that settles it.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner(const Workspace& workspace, PackActions& actions, QWidget* parent);
};

/// A line of plain text that lies over the foot of its parent for a while, and stops nothing.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* parent);
    void say(const QString& text);

private:
    QTimer mTimer;
};

} // namespace maeul::editor
