#include "adoption_dialog.hpp"

#include "common/strings.hpp"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace maeul::editor {

AdoptionDialog::AdoptionDialog(const workshop::Adoption& adoption, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Adopt a Game"));
    resize(980, 600);

    auto* findings = new QTreeWidget;
    findings->setRootIsDecorated(false);
    findings->setHeaderLabels({tr("Part"), tr("Found"), tr("In")});
    findings->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto& [part, place, count] : adoption.findings)
        (new QTreeWidgetItem(findings, {qt(part), QString::number(count), qt(place)}))->setDisabled(count == 0);

    for (const Problem& problem : adoption.unreadable)
        new QTreeWidgetItem(findings, {tr("unreadable"), {}, qt(toString(problem))});

    auto* settings = new QPlainTextEdit(qt(adoption.settings));
    settings->setReadOnly(true);
    settings->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    QStringList guesses;
    for (const std::string& pointer : adoption.guesses)
        guesses << qt(pointer);
    auto* remarks = new QLabel(
        tr("Only maeul.json is written. Errors that the rules then find: %1.")
            .arg(countOf(adoption.problems, Severity::Error)) +
        (guesses.empty()
             ? QString()
             : '\n' + tr("These settings are guesses; confirm them afterwards: %1").arg(guesses.join(", "))));
    remarks->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Write maeul.json and Open"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addWidget(findings, 0, 0);
    layout->addWidget(settings, 0, 1);
    layout->addWidget(remarks, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
}

} // namespace maeul::editor
