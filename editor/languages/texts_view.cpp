#include "texts_view.hpp"

#include "exchange_dialogs.hpp"

#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "records/action_button.hpp"
#include "tables/text_dialogs.hpp"

#include <QHeaderView>
#include <QShortcut>
#include <QSplitter>

namespace maeul::editor {
namespace {

using Kind = TextsModel::Filter::Kind;

} // namespace

TextsView::TextsView(Workspace& workspace) : mWorkspace(workspace) {
    layOut();
    new QShortcut(QKeySequence::Find, this, [this] {
        mWords->setFocus();
        mWords->selectAll();
    });
    new QShortcut(QKeySequence::Cancel, this, [this] { mTable->isTyping() ? mTable->stopTyping() : clearFilters(); });
    connect(mWords, &QLineEdit::textChanged, this, &TextsView::filter);
    connect(mWords, &QLineEdit::returnPressed, mTable, qOverload<>(&QWidget::setFocus));
    connect(mState, &QComboBox::currentIndexChanged, this, &TextsView::filter);
    connect(mLanguage, &QComboBox::currentIndexChanged, this, [this] {
        filter();
        if (!chosenLocale().isEmpty())
            mTable->setCurrentIndex(
                mModel->indexOf({mModel->cellAt(mTable->currentIndex()).id, chosenLocale().toStdString()}));
    });
    connect(mTable, &GridView::currentRowChanged, this, &TextsView::showCurrent);
    connect(mTable, &EditableGrid::refusalChanged, this, &TextsView::showHint);
    connect(&mTable->editor(), &FieldEdit::textChanged, this, &TextsView::showTyping);
    connect(&workspace, &Workspace::packChanged, this, [this] { mFlaws.clear(); });
    // New problems follow every change to the working copy, and until then the model has its own hold on the pack.
    new WhileShown(this, &workspace, &Workspace::problemsChanged, [this] { refresh(); });
    new WhileShown(this, &workspace, &Workspace::localeChanged, [this] {
        refresh();
        showCurrent();
    });
    refresh();
    showHint({});
}

void TextsView::layOut() {
    mLanguage->setObjectName("onlyLanguage");
    mLanguage->setAccessibleName(tr("Language"));
    mState->setObjectName("state");
    mState->setAccessibleName(tr("Which texts"));
    mCount->setObjectName("count");
    mWords->setMaximumWidth(300);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(mWords, 100);
    for (QComboBox* box : {mState, mLanguage}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        bar->addWidget(box);
    }
    bar->addWidget(mCount);
    bar->addStretch(1);
    const auto add = [&](const QString& text, const char* name, const QString& help, QKeyCombination keys, auto act) {
        connect(addActionButton(*bar, text, name, help, keys), &QAction::triggered, this, [this, act] {
            if (mTable->finishTyping())
                act();
        });
    };
    add(tr("Add language…"), "addLanguage", tr("Start a new language"), Qt::CTRL | Qt::Key_N,
        [this] { askToAddLanguage(this, mWorkspace); });
    add(tr("Export…"), "export", tr("Write a language for its translator"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [this] { askToExportLanguage(this, mWorkspace, chosenLocale()); });
    add(tr("Import…"), "import", tr("Take a translator's file back"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
        [this] { askToImportLanguage(this, mWorkspace, chosenLocale().toStdString()); });

    mTable->horizontalHeader()->setStretchLastSection(false);
    mTable->horizontalHeader()->setMinimumSectionSize(170);
    mTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    mHint->setObjectName("hint");
    mHint->setProperty("tone", "error");
    mHint->setContentsMargins(10, 5, 10, 6);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(mTable);
    splitter->addWidget(mPreview);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({10'000, mPreview->minimumWidth()});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
    layout->addWidget(mHint);
    setFocusProxy(mTable);
}

void TextsView::refresh() {
    Problems problems = mWorkspace.problems();
    append(problems, mFlaws);
    if (!mModel->show(mWorkspace.working().loaded(), std::move(problems)))
        return;
    offerFilters();
    showCurrent();
}

void TextsView::offerFilters() {
    const QSignalBlocker quietLanguage(mLanguage), quietState(mState);
    const QString locale = chosenLocale();
    mLanguage->clear();
    mLanguage->addItem(tr("In any language"), QString());
    for (const Language& language : mModel->loaded()->pack->texts.languages)
        mLanguage->addItem(tr("In %1").arg(qt(language.locale())), qt(language.locale()));
    mLanguage->setCurrentIndex(std::max(0, mLanguage->findData(locale)));

    // In the order of Kind. A code stays once it is listed, so that mending its last text does not change the filter.
    if (mState->count() == 0)
        mState->addItems({tr("All texts"), tr("Missing"), tr("Stale"), tr("Any problem")});
    for (const std::string_view code : mModel->codes())
        if (mState->findData(qt(code)) < 0)
            mState->addItem(qt(code), qt(code));
    if (chosenLocale() != locale)
        filter();
}

void TextsView::filter() {
    mModel->filter({std::min(Kind(mState->currentIndex()), Kind::Code), mState->currentData().toString().toStdString(),
                    chosenLocale().toStdString()},
                   mWords->text());
    mTable->scrollTo(mTable->currentIndex());
}

void TextsView::clearFilters() {
    mWords->clear();
    mState->setCurrentIndex(0);
    mLanguage->setCurrentIndex(0);
}

void TextsView::reveal(const TextCell& cell) {
    if (!mTable->finishTyping())
        return;
    mFlaws = cell.flaws;
    std::erase_if(mFlaws, [&](const Problem& flaw) {
        return std::ranges::any_of(mWorkspace.problems(), [&](const Problem& known) {
            return known.code == flaw.code && known.location == flaw.location;
        });
    });
    refresh();
    if (mModel->rowOf(cell.key) < 0)
        clearFilters();
    const std::string key = mModel->rowOf(cell.key) < 0 ? mModel->cellAt(mTable->currentIndex()).id : cell.key;
    const QModelIndex index = mModel->indexOf({key, cell.locale});
    mTable->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    mTable->scrollTo(index, QAbstractItemView::PositionAtCenter);
}

void TextsView::showCurrent() {
    mCount->setText(tr("%1 of %2").arg(mModel->rowCount()).arg(mModel->grid() ? mModel->grid()->size() : 0));
    mPreview->showKey(mModel->cellAt(mTable->currentIndex()).id);
}

void TextsView::showTyping() {
    const QModelIndex index = mTable->currentIndex();
    if (mTable->isTyping() && index.isValid())
        mPreview->showTyping({{mModel->columnAt(index.column()).language, mTable->editor().text().toStdString()}});
    else
        mPreview->showTyping(std::nullopt);
}

void TextsView::showHint(const QString& refusal) {
    mHint->setText(refusal);
    mHint->setHidden(refusal.isEmpty());
    showTyping();
}

void TextsView::takeOver(const TextsView& other) {
    mWords->setText(other.mWords->text());
    const auto cell = other.mModel->cellAt(other.mTable->currentIndex());
    reveal({cell.id, cell.column});
}

} // namespace maeul::editor
