#include "languages_page.hpp"

#include "proof_view.hpp"
#include "switch_view.hpp"
#include "texts_view.hpp"

#include <QBoxLayout>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace maeul::editor {

LanguagesPage::LanguagesPage(Workspace& workspace)
    : mWorkspace(workspace), mTabs(new QTabBar), mStack(new QStackedWidget) {
    mTabs->setObjectName("views");
    mTabs->setDrawBase(false);
    mTabs->setExpanding(false);
    for (const QString& title : {tr("Texts"), tr("Proof"), tr("Switch test")})
        mTabs->addTab(title);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(mTabs);
    layout->addWidget(mStack, 1);
    connect(mTabs, &QTabBar::currentChanged, this, [this](int index) { showView(View(index)); });
    new QShortcut(Qt::CTRL | Qt::Key_T, this, [this] {
        showView(View((mTabs->currentIndex() + 1) % mTabs->count()));
        setFocus();
    });
    showView(View::Texts);
}

QWidget* LanguagesPage::widgetOf(View view) {
    const GoToText goTo = [this](const TextCell& cell) {
        reveal(cell);
        setFocus();
    };
    switch (view) {
    case View::Proof: return mProof ? mProof : mProof = new ProofView(mWorkspace, goTo);
    case View::SwitchTest: return mSwitch ? mSwitch : mSwitch = new SwitchView(mWorkspace, goTo);
    default: return mTexts ? mTexts : mTexts = new TextsView(mWorkspace);
    }
}

void LanguagesPage::showView(View view) {
    QWidget* widget = widgetOf(view);
    if (mStack->indexOf(widget) < 0)
        mStack->addWidget(widget);
    mStack->setCurrentWidget(widget);
    mTabs->setCurrentIndex(int(view));
    setFocusProxy(widget);
}

void LanguagesPage::reveal(const TextCell& cell) {
    showView(View::Texts);
    mTexts->reveal(cell);
}

bool LanguagesPage::isBusy() const {
    return (mProof && mProof->isBusy()) || (mSwitch && mSwitch->isBusy());
}

void LanguagesPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const LanguagesPage&>(replaced);
    mTexts->takeOver(*old.mTexts);
    if (old.mSwitch) {
        showView(View::SwitchTest);
        mSwitch->takeOver(*old.mSwitch);
    }
    showView(View(old.mTabs->currentIndex()));
}

} // namespace maeul::editor
