#pragma once

#include "fitting.hpp"

#include "records/edit_dialog.hpp"

class QListWidget;

namespace maeul::editor {

/// The library's items for a character's body, by slot, each tried on.
class ItemPicker : public EditDialog {
    Q_OBJECT

public:
    /// To replace a layer, it offers that layer's slot.
    ItemPicker(QWidget* parent, const Fitting& fitting, std::optional<std::size_t> replaced);
    /// Empty if none is chosen.
    std::string item() const;

private:
    Result<workshop::Edit> makeEdit() const override;
    void fill(const QString& words);

    workshop::Closet mCloset;
    Character mCharacter;
    std::optional<std::size_t> mReplaced;
    QListWidget* mItems;
};

} // namespace maeul::editor
