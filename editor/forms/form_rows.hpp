#pragma once

#include "common/workspace.hpp"

#include <maeul/workshop/grid.hpp>

#include <QSet>

/// What a form shows and writes, worked out from the field tables. Rows hold until the pack changes.
namespace maeul::editor {

struct FormRow {
    enum class Kind { Heading, Fold, Text, Flag };

    struct Button {
        enum Kind { Add, Up, Down, Remove };

        Kind kind;
        /// Null if it cannot be done.
        std::function<Result<workshop::Edit>()> edit;
    };

    Kind kind = Kind::Text;
    /// Tells it from the form's other rows: `price.gold`, `layers.2.color`.
    QString key{};
    int depth = 0;
    QString label{};
    QIcon icon{};
    QString help{};
    /// The value as it is typed; for a fold, a glimpse of what is inside.
    QString text{};
    QString placeholder{};
    bool isOpen = true;
    json::Value value{};
    std::optional<Field> field{};
    std::function<Result<workshop::Edit>(const std::string& typed)> write{};
    std::vector<Button> buttons{};
};

/// `opened` has the keys of the folds that are open.
std::vector<FormRow> rowsOfRecord(const Workspace& workspace, const workshop::Grid& grid, std::size_t row,
                                  const QSet<QString>& opened);
std::vector<FormRow> rowsOfFile(const Workspace& workspace, json::Value root, std::span<const Field> fields,
                                const QSet<QString>& opened);

/// A record with only what it requires.
json::Tree blankOf(const Shape& shape, const Pack& pack);
/// The key of the row for a path below the form's record or file.
QString rowKeyOf(std::span<const std::string> path);

} // namespace maeul::editor
