#include "looks_page.hpp"

#include "character_model.hpp"
#include "colors_panel.hpp"
#include "layers_panel.hpp"
#include "look_preview.hpp"
#include "picture_list.hpp"

#include "common/find_key.hpp"
#include "common/strings.hpp"
#include "records/edit_dialog.hpp"

#include <maeul/display/villager.hpp>

#include <QShortcut>

namespace maeul::editor {

LooksPage::LooksPage(Workspace& workspace)
    : mWhileShown(new WhileShown(this, workspace, [this] { refresh(); })),
      mFitting{workspace},
      mModel(new CharacterModel(workspace, this)),
      mCharacters(new QListView),
      mLayers(new LayersPanel(mFitting)),
      mColors(new ColorsPanel(mFitting)),
      mPreview(new LookPreview(mFitting)),
      mNotBaked(makeNote("notBaked", {}, "error")),
      mProblems(makeNote("lookProblems", {}, "warning")) {
    QScrollArea* previewPane = makeDetailPane(LookPreview::paneWidth);
    previewPane->setWidget(mPreview);
    // It gets its whole width first, but gives way in a small window.
    previewPane->setMinimumWidth(LookPreview::paneWidth / 2);
    previewPane->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    mLayers->setContentsMargins(8, 10, 4, 10);
    auto* bench = new QHBoxLayout(mBench);
    bench->setContentsMargins({});
    bench->setSpacing(0);
    bench->addWidget(mLayers, 1);
    bench->addWidget(makeColorsPane());
    bench->addWidget(previewPane, 100);
    mNobody->setAlignment(Qt::AlignCenter);
    mNobody->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBrowser());
    layout->addWidget(mBench, 1);
    layout->addWidget(mNobody, 1);
    setFocusProxy(mCharacters);

    connect(mLayers, &LayersPanel::layerChosen, this, [this] { mColors->showLayer(mLayers->layer()); });
    connect(&workspace, &Workspace::problemsChanged, this, [this] {
        if (isVisible())
            showProblems();
    });
}

QWidget* LooksPage::makeBrowser() {
    showAsPictureList(*mCharacters, "characters", tr("Characters"), cardPortraitSize);
    mCharacters->setModel(mModel);
    focusOnFind(mWords);
    new QShortcut(QKeySequence::Cancel, this, mWords, &QLineEdit::clear);
    connect(mWords, &QLineEdit::textChanged, this, &LooksPage::search);
    connect(mWords, &QLineEdit::returnPressed, mCharacters, qOverload<>(&QWidget::setFocus));
    connect(mCharacters->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && mModel->idAt(index.row()) != mChosen.id)
                    choose(mModel->idAt(index.row()));
            });
    auto* browser = new QWidget;
    browser->setFixedWidth(196);
    auto* layout = new QVBoxLayout(browser);
    layout->setContentsMargins(12, 10, 4, 0);
    layout->addWidget(mWords);
    layout->addWidget(mCharacters);
    return browser;
}

QWidget* LooksPage::makeColorsPane() {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 12, 0, 10);
    layout->addWidget(mColors);
    layout->addStretch(1);
    for (QLabel* note : {mNotBaked, mProblems}) {
        note->setContentsMargins(10, 4, 10, 0);
        layout->addWidget(note);
    }
    QScrollArea* pane = makeDetailPane(ColorsPanel::paneWidth);
    pane->setObjectName("colors");
    pane->setWidget(content);
    return pane;
}

void LooksPage::refresh() {
    mFitting.closet = workshop::Closet::open(pack(), mFitting.workspace.files());
    mChosen.follow(pack(), TableKind::Characters, TableKind::Roster);
    search();
    mCharacters->viewport()->update();
}

void LooksPage::search() {
    mModel->find(mWords->text());
    choose(mModel->indexOf(mChosen.id).isValid() || mModel->rowCount() == 0 ? mChosen.id : mModel->idAt(0));
}

void LooksPage::choose(const std::string& id) {
    mChosen.set(pack().characters, id);
    mCharacters->setCurrentIndex(mModel->indexOf(id));
    const Character* character = pack().characters.get(id);
    mFitting.character = character ? *character : Character();
    mBench->setVisible(character != nullptr);
    mNobody->setVisible(character == nullptr);
    mLayers->refresh();
    mColors->showLayer(mLayers->layer());
    mPreview->refresh();
    showProblems();
}

QString LooksPage::whyNotBaked() const {
    if (!mFitting.closet)
        return qt(mFitting.closet.error());
    switch (workshop::sheetOriginOf(pack(), mFitting.workspace.files(), mChosen.id)) {
    case workshop::SheetOrigin::Unstamped: return tr("another program made it");
    case workshop::SheetOrigin::Repainted: return tr("it was repainted after it was baked");
    case workshop::SheetOrigin::OtherLibrary: return tr("it was baked from another layer library");
    case workshop::SheetOrigin::Ours: break;
    }
    return {};
}

void LooksPage::showProblems() {
    const QString reason = whyNotBaked();
    mNotBaked->setText(tr("This sheet will not be baked: %1. Edits change only the definition.").arg(reason));
    mNotBaked->setHidden(reason.isEmpty());

    // The pack's problems tell of a finding once, at the first character that has it.
    QStringList lines;
    if (mFitting.closet)
        for (const art::Finding& finding : mFitting.closet->findingsOf(mFitting.character))
            lines << qt(finding.message);
    for (const Problem& problem : mFitting.workspace.problems()) {
        const bool isOfLook = problem.subject.table == nameOf(TableKind::Characters) ||
                              problem.subject.table == nameOf(TableKind::Sheets);
        if (isOfLook && problem.subject.id == mChosen.id &&
            std::ranges::none_of(lines, [&](const QString& line) { return qt(problem.message).startsWith(line); }))
            lines << qt(problem.message);
    }
    mProblems->setText(lines.join("\n\n"));
    mProblems->setHidden(lines.isEmpty());
}

void LooksPage::reveal(workshop::RecordRef record) {
    mWhileShown->catchUp();
    const std::string id(idOf(pack(), record));
    if (!mModel->indexOf(id).isValid())
        mWords->clear();
    choose(id);
    mCharacters->scrollTo(mCharacters->currentIndex());
}

void LooksPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const LooksPage&>(replaced);
    mWhileShown->catchUp();
    mWords->setText(old.mWords->text());
    if (const auto index = pack().table(TableKind::Characters).ids.find(old.mChosen.id))
        reveal({TableKind::Characters, *index});
}

} // namespace maeul::editor
