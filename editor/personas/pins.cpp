#include "pins.hpp"

#include "common/strings.hpp"

#include <QSettings>

namespace maeul::editor {
namespace {

QString keyOf(const Workspace& workspace) {
    return "pins/" + QString::fromLatin1(fromPath(workspace.files().root()).toUtf8().toPercentEncoding());
}

Id<Candidate> candidateOf(const Pack& pack, const QString& pin) {
    const std::string id = pin.toStdString();
    const std::string* renamed = pack.migrations.renamed(TableKind::Roster, id);
    return pack.candidates.find(renamed ? *renamed : id);
}

} // namespace

void Pins::load(const Workspace& workspace) {
    mPinned.clear();
    for (const QString& pin : QSettings().value(keyOf(workspace)).toStringList())
        if (const Id<Candidate> person = candidateOf(workspace.pack(), pin))
            mPinned.insert(person);
}

void Pins::toggle(const Workspace& workspace, Id<Candidate> person) {
    // Pins of candidates who are gone stay, since an undo may bring them back.
    QStringList pins = QSettings().value(keyOf(workspace)).toStringList();
    if (pins.removeIf([&](const QString& pin) { return candidateOf(workspace.pack(), pin) == person; }) == 0)
        pins << qt(workspace.pack().candidates[person].id);
    pins.isEmpty() ? QSettings().remove(keyOf(workspace)) : QSettings().setValue(keyOf(workspace), pins);
    load(workspace);
}

} // namespace maeul::editor
