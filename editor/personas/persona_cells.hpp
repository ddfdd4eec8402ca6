#pragma once

#include "persona_model.hpp"
#include "pins.hpp"

#include <QStyledItemDelegate>

namespace maeul::editor {

QColor colorOfRule(Severity broken);

/// Paints a cell of the persona grid: a rule's chip, or the faces of its people.
class PersonaCells : public QStyledItemDelegate {
public:
    PersonaCells(const Workspace& workspace, const PersonaModel& model, const Pins& pins, QObject* parent)
        : QStyledItemDelegate(parent), mWorkspace(workspace), mModel(model), mPins(pins) {}

    /// For as many of the people as there is room for.
    static std::vector<QRect> facesIn(const QRect& cell, std::size_t people);
    void paintFace(QPainter& painter, const QRect& face, Id<Candidate> person) const;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintPeople(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const Workspace& mWorkspace;
    const PersonaModel& mModel;
    const Pins& mPins;
};

} // namespace maeul::editor
