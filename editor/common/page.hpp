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
    /// Goes on from where a page of its own class was, which it replaces in another interface language. That page may
    /// have been hidden while the pack changed, so its Ids are void.
    virtual void takeOver(Page&) {}
};

} // namespace maeul::editor
