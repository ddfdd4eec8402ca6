#pragma once

#include "fitting.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QListWidget;
class QSpinBox;

namespace maeul::editor {

/// One layer's colours, as swatches, and its depth.
class ColorsPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int paneWidth = 262;

    explicit ColorsPanel(const Fitting& fitting);
    void showLayer(std::optional<std::size_t> layer);

private:
    /// They are used again and not made anew, so that the focus outlasts an edit.
    struct Row {
        QLabel* heading;
        QListWidget* swatches;
    };

    void addRow();
    void fill(const Row& row, const workshop::Tint& tint) const;
    /// A layer at this depth needs no `z`.
    int libraryDepth() const;
    void setDepth();

    const Fitting& mFitting;
    std::optional<std::size_t> mLayer;
    std::vector<workshop::Tint> mTints;
    std::vector<Row> mRows;
    QLabel* mTitle;
    QBoxLayout* mRowLayout;
    QSpinBox* mDepth;
};

} // namespace maeul::editor
