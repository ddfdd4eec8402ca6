#pragma once

#include "persona_cells.hpp"

#include <QTableView>

class QMenu;

namespace maeul::editor {

/// The grid in which people are moved between personas: by dragging, by keys and by a menu.
class PersonaGrid : public QTableView {
    Q_OBJECT

public:
    PersonaGrid(Workspace& workspace, PersonaModel& model, Pins& pins);

    void showPack(const Pack& pack);
    void choose(workshop::RecordRef record);
    /// Of the people in the current cell, the one that keys act on; none if it has nobody.
    Id<Candidate> chosen() const;
    const std::string& chosenId() const { return mChosen; }
    void togglePin(Id<Candidate> person);

Q_SIGNALS:
    /// What letting go would do; empty if nothing.
    void dropDescribed(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        Id<Candidate> person;
        QPoint from;
        std::optional<QPoint> at{};
    };

    /// A swap if it has a person, else a reassignment if it has a persona.
    struct Drop {
        Id<Candidate> person{};
        Id<Persona> persona{};
        QRect area{};
    };

    /// Empty if they are not in sight.
    QRect faceOf(Id<Candidate> person) const;
    Id<Candidate> faceAt(QPoint point) const;
    Drop dropAt(QPoint point) const;
    void endDrag();
    void moveTo(Id<Candidate> person, const Drop& drop);
    void fillMenu(QMenu& menu, Id<Candidate> person);
    QString nameOf(Id<Candidate> person) const;

    Workspace& mWorkspace;
    PersonaModel& mModel;
    Pins& mPins;
    PersonaCells* mCells;
    std::string mChosen;
    std::optional<Drag> mDrag;
};

} // namespace maeul::editor
