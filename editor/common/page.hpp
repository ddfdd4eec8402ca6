#pragma once

#include <maeul/workshop/catalogue.hpp>

#include <QWidget>

namespace maeul::editor {

/// One tab of the window.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Selects a record and brings it into view.
    virtual void reveal(workshop::RecordRef record) = 0;
    /// What it shows is still being worked out.
    virtual bool isBusy() const { return false; }
    /// Asks the user, if closing would lose their work.
    virtual bool mayClose() { return true; }
};

} // namespace maeul::editor
