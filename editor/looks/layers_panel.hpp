#pragma once

#include "fitting.hpp"

#include <QWidget>

class QComboBox;
class QListWidget;
class QToolButton;

namespace maeul::editor {

/// A character's body type, animations and list of layers.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(const Fitting& fitting);

    void refresh();
    std::optional<std::size_t> layer() const;

Q_SIGNALS:
    void layerChosen();

private:
    QLayout* makeBodyRows();
    QLayout* makeButtons();
    void showAnimations();
    void enableActions();
    void toggleAnimation(const std::string& name);
    void pick(std::optional<std::size_t> replaced);
    void remove();
    void shift(int rows);

    const Fitting& mFitting;
    QComboBox* mBody;
    QToolButton* mAnimations;
    QListWidget* mLayers;
    QAction* mAdd = nullptr;
    QAction* mReplace = nullptr;
    QAction* mRemove = nullptr;
    QAction* mUp = nullptr;
    QAction* mDown = nullptr;
};

} // namespace maeul::editor
