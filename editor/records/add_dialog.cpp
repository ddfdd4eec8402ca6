#include "add_dialog.hpp"

#include "common/model_words.hpp"
#include "common/record_box.hpp"
#include "forms/choices.hpp"

#include <maeul/workshop/rebalance.hpp>

#include <QMetaProperty>
#include <QScreen>
#include <QScrollArea>

namespace maeul::editor {

using workshop::Column;
using workshop::Grid;

NewRecordDialog::NewRecordDialog(QWidget* parent, Workspace& workspace, TableKind table, const QString& title,
                                 const QString& verb)
    : EditDialog(parent, workspace, title, verb), mTable(table) {
    // A pack with many languages has more rows than a screen.
    auto* rows = new QWidget;
    rows->setLayout(mForm);
    mForm->setContentsMargins({});
    mForm->setHorizontalSpacing(14);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    body().addWidget(scroller, 1);
}

void NewRecordDialog::addIdRow() {
    mId->setObjectName("id");
    mForm->addRow(tr("Id"), mId);
    mId->setFocus();
}

void NewRecordDialog::suggestIdAfter(std::string_view id) {
    if (!mId->isModified())
        mId->setText(id.empty() ? QString() : qt(workshop::nextIdAfter(pack(), mTable, id)));
}

void NewRecordDialog::addTextRows(std::string_view original) {
    const auto grid = Grid::open(workspace().working().loaded(), nameOf(mTable));
    if (!grid)
        return;
    const QHash<QString, QString> captions{{"name", tr("Name")},         {"intro", tr("Introduction")},
                                           {"line", tr("Greeting")},     {"work", tr("At work")},
                                           {"collect", tr("Collected")}, {"levelup", tr("Level up")}};
    const auto row = grid->find(original);
    for (const Column& column : grid->columns()) {
        if (column.kind != Column::Kind::Text)
            continue;
        auto* box = new QLineEdit(row ? qt(grid->cell(*row, column)) : QString());
        box->setObjectName(qt(column.name));
        box->setCursorPosition(0);
        mTexts.push_back({column.name, box->text(), box});
        mForm->addRow(
            tr("%1 (%2)").arg(captions[qt(column.text.name)], qt(pack().texts.languages[column.language].locale())),
            box);
    }
}

Result<workshop::Edit> NewRecordDialog::add(workshop::NewRecord record) const {
    for (const auto& [column, atFirst, box] : mTexts)
        if (box->text() != atFirst)
            record.cells.emplace_back(column, box->text().toStdString());
    return workshop::addRecord(workspace().working(), record);
}

DuplicateDialog::DuplicateDialog(QWidget* parent, Workspace& workspace, TableKind table, std::string original)
    : NewRecordDialog(parent, workspace, table, tr("Duplicate %1").arg(qt(original)), tr("Duplicate")),
      mOriginal(std::move(original)) {
    addIdRow();
    suggestIdAfter(mOriginal);
    addTextRows(mOriginal);
    if (table == TableKind::Roles)
        body().addWidget(
            makeNote("copied", tr("Its look, candidates, worksites, recipes and projects are copied too.")));
}

Result<workshop::Edit> DuplicateDialog::makeEdit() const {
    return add({table(), id(), mOriginal, true});
}

AddCandidateDialog::AddCandidateDialog(QWidget* parent, Workspace& workspace, std::string like)
    : NewRecordDialog(parent, workspace, TableKind::Roster, tr("Add a candidate"), tr("Add")),
      mLike(std::move(like)),
      mRole(new RecordBox("role", tr("Role"))),
      mPersona(new RecordBox("persona", tr("Persona"))),
      mCurrency(new QComboBox) {
    mRole->fill(workspace, {}, workspace.pack().roles);
    mPersona->fill(workspace, {}, workspace.pack().personas);
    if (const Candidate* candidate = pack().candidates.get(mLike); candidate && candidate->role)
        mRole->choose(pack().roles[candidate->role].id);
    mPrice->setObjectName("price");
    mPrice->setAccessibleName(tr("Price"));
    mCurrency->setObjectName("currency");
    mCurrency->setAccessibleName(tr("Currency"));
    mCurrency->addItem(tr("gold"), "price.gold");
    mCurrency->addItem(tr("seals"), "price.seals");
    auto* price = new QHBoxLayout;
    price->setSpacing(6);
    price->addWidget(mPrice, 1);
    price->addWidget(mCurrency);

    form().addRow(tr("Role"), mRole);
    addIdRow();
    form().addRow(tr("Price"), price);
    form().addRow(tr("Persona"), mPersona);
    form().setRowVisible(mPersona, mPersona->count() > 0);
    addTextRows();
    body().addWidget(mNote);
    connect(mRole, &QComboBox::currentIndexChanged, this, &AddCandidateDialog::suggest);
    suggest();
}

const Candidate* AddCandidateDialog::model() const {
    const Id<Role> role = pack().roles.find(mRole->chosenId());
    if (const Candidate* like = pack().candidates.get(mLike); like && like->role == role)
        return like;
    const auto first = std::ranges::find(pack().candidates, role, &Candidate::role);
    return first == pack().candidates.end() ? nullptr : &*first;
}

void AddCandidateDialog::suggest() {
    suggestIdAfter(mRole->chosenId() + "-1");
    if (const Persona* wanted =
            pack().personas.get(workshop::mostWantedPersona(pack(), pack().roles.find(mRole->chosenId()))))
        mPersona->choose(wanted->id);
    const Candidate* like = model();
    if (like && like->price.isSet() && !mPrice->isModified()) {
        mPrice->setText(QString::number(like->price.amount()));
        mCurrency->setCurrentIndex(int(like->price.currency()));
    }
    mNote->setText(like ? tr("They start with the traits of %1, and get a look of their own.").arg(qt(like->id))
                        : tr("They start with the baseline traits, and get a look of their own."));
}

Result<workshop::Edit> AddCandidateDialog::makeEdit() const {
    const auto priceColumn = [&](int currency) { return mCurrency->itemData(currency).toString().toStdString(); };
    workshop::NewRecord record{table(), id(), model() ? model()->id : ""};
    record.cells = {{"role", mRole->chosenId()},
                    {priceColumn(mCurrency->currentIndex()), mPrice->text().toStdString()},
                    {priceColumn(1 - mCurrency->currentIndex()), ""}};
    if (mPersona->count() > 0)
        record.cells.emplace_back("persona", mPersona->chosenId());
    return add(std::move(record));
}

AddRecordDialog::AddRecordDialog(QWidget* parent, Workspace& workspace, TableKind table, const std::string& like)
    : NewRecordDialog(parent, workspace, table, tr("Add a new %1").arg(translated(nounOf(table))), tr("Add")),
      mLike(new QComboBox) {
    mLike->setObjectName("like");
    mLike->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mLike->addItem(tr("Nothing"));
    const Display display(workspace.working().loaded()->pack, std::string(workspace.display().locale()));
    for (std::uint32_t i = 0; i < pack().table(table).size(); ++i) {
        const QString id = qt(workshop::idOf(pack(), {table, i}));
        const QString name = qt(workshop::nameOf(display, {table, i}));
        mLike->addItem(name == id ? id : name + " · " + id, id);
    }
    mLike->setCurrentIndex(std::max(0, mLike->findData(qt(like))));
    form().addRow(tr("Start from"), mLike);
    addIdRow();
    addTextRows();
    addRequiredRows();
    body().addWidget(mNote);
    connect(mLike, &QComboBox::currentIndexChanged, this, &AddRecordDialog::showStart);
    showStart();
}

std::string AddRecordDialog::like() const {
    return mLike->currentData().toString().toStdString();
}

void AddRecordDialog::addRequiredRows() {
    const auto grid = Grid::open(workspace().working().loaded(), nameOf(table()));
    if (!grid)
        return;
    for (const Column& column : grid->columns()) {
        if (column.keys.size() != 1 || column.field->rule.presence != Presence::Required)
            continue;
        const QStringList choices = choicesFor(*column.field, workspace());
        QWidget* box = nullptr;
        if (choices.isEmpty() || !column.field->type.containers.empty()) {
            auto* line = new QLineEdit;
            line->setPlaceholderText(translated(column.help));
            box = line;
        } else {
            auto* picker = new QComboBox;
            picker->addItems(choices);
            box = picker;
        }
        box->setObjectName(qt(column.name));
        box->setToolTip(toolTipOf(translated(column.help)));
        form().addRow(qt(column.name), box);
        mRequired.push_back({column.field, box});
    }
}

void AddRecordDialog::showStart() {
    suggestIdAfter(like());
    for (const Required& required : mRequired)
        form().setRowVisible(required.box, like().empty());
    mNote->setText(like().empty() ? tr("Its other fields start at their defaults.")
                   : table() == TableKind::Roles
                       ? tr("It gets copies of that role's vignette, icon, look, worksites, recipes and projects, and "
                            "as many candidates, whose texts are yours to write.")
                       : tr("It starts with the values of %1.").arg(qt(like())));
    // The rows that appear must not be out of sight below the others.
    if (const int lacking = form().sizeHint().height() - form().parentWidget()->parentWidget()->height();
        isVisible() && lacking > 0)
        resize(width(), std::min(height() + lacking, screen()->availableSize().height()));
}

Result<workshop::Edit> AddRecordDialog::makeEdit() const {
    workshop::NewRecord record{table(), id(), like()};
    for (const auto& [field, box] : like().empty() ? mRequired : std::vector<Required>())
        record.cells.emplace_back(field->key, box->metaObject()->userProperty().read(box).toString().toStdString());
    return add(std::move(record));
}

} // namespace maeul::editor
