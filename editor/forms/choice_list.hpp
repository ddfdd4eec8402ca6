#pragma once

#include "common/workspace.hpp"

#include <maeul/content/field.hpp>

#include <QListView>

namespace maeul::editor {

/// Qt's own empty check box cannot be seen in the dark theme.
inline constexpr auto emptyBoxStyle = "*::indicator:unchecked { border: 1px solid gray; width: 12px; height: 12px }";

/// The record that a reference names, if there is one.
std::optional<workshop::RecordRef> recordNamed(const Pack& pack, std::span<const TableKind> tables,
                                               std::string_view id);

/// What a field can be, under the box that it is typed in. It lies on the window and never takes the focus, since a
/// popup would interrupt the input method.
class ChoiceList : public QListView {
public:
    ChoiceList(const Workspace& workspace, QWidget& box);

    /// Those whose id or name matches the words; with check marks, if there are `checked` ones. It hides if none do.
    void offer(const Field& field, const QString& words, std::optional<QStringList> checked);
    void step(int rows);
    /// Empty if none is, or the list is hidden.
    QString highlighted() const;

private:
    class Model;

    void place();

    QWidget& mBox;
    Model* mModel;
};

} // namespace maeul::editor
