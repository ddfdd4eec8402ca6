#pragma once

#include <maeul/workshop/adoption.hpp>

#include <QDialog>

namespace maeul::editor {

/// Shows what was understood of a game's repository, beside the `maeul.json` that accepting would write.
class AdoptionDialog : public QDialog {
    Q_OBJECT

public:
    AdoptionDialog(const workshop::Adoption& adoption, QWidget* parent);
};

} // namespace maeul::editor
