#include "sandbox_player.hpp"
#include "when_open.hpp"

#include "common/strings.hpp"

#include <maeul/json/document.hpp>

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolButton>

namespace maeul::test {

SandboxPlayer::SandboxPlayer(const std::function<void(const Scratch&)>& prepare)
    : Editor(prepare), page(static_cast<editor::SandboxPage&>(window->showPage(editor::PageKind::Sandbox))) {
    click("pause");
}

void SandboxPlayer::click(const char* button) const {
    auto& widget = get<QAbstractButton>(button);
    if (!widget.isEnabled())
        throw std::runtime_error(std::string(button) + " is disabled");
    widget.click();
    // Offscreen, nothing hands the keyboard back after a dialog.
    if (!window->isActiveWindow()) {
        window->activateWindow();
        REQUIRE(becomes([&] { return window->isActiveWindow(); }));
    }
}

void SandboxPlayer::pick(const char* list, std::string_view id) const {
    auto* rows = page.findChild<editor::RowList*>(list);
    for (QTabWidget* tabs : page.findChildren<QTabWidget*>())
        if (tabs->isAncestorOf(rows))
            tabs->setCurrentWidget(rows->parentWidget());
    get<editor::RowList>(list).setCurrentId(id);
    if (!id.empty() && rows->currentId() != id)
        throw std::runtime_error(std::string(list) + " does not list " + std::string(id));
}

void SandboxPlayer::choose(std::string_view villagerId) const {
    get<QListWidget>("villagers").setCurrentRow(int(game().find(villagerId).value()));
}

void SandboxPlayer::recruit(std::string_view candidate) const {
    pick("candidates", candidate);
    click("recruit");
}

void SandboxPlayer::startFarming() const {
    click("richStart");
    recruit("farmer-1");
}

void SandboxPlayer::letClockRun() const {
    const Instant before = page.sandbox().recording().now();
    click("pause");
    REQUIRE(becomes([&] { return page.sandbox().recording().now() > before; }));
    click("pause");
}

std::string SandboxPlayer::speech() const {
    constexpr QChar wordJoiner(0x2060);
    return get<QLabel>("speech").text().remove(wordJoiner).toStdString();
}

std::string SandboxPlayer::text(const char* name) const {
    return get<QPlainTextEdit>(name).toPlainText().toStdString();
}

void SandboxPlayer::answer(QMessageBox::StandardButton button) const {
    whenOpen<QMessageBox>(window.get(), [button](QMessageBox& box) { box.button(button)->click(); });
}

void SandboxPlayer::answerWithFile(const std::string& name) const {
    whenOpen<QFileDialog>(window.get(), [path = editor::fromPath(folder.files().pathOf(name))](QFileDialog& dialog) {
        // A selected file would count for more than the name typed.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

std::string SandboxPlayer::hashOfSavedReplay() const {
    // Or the dialog would ask whether to replace it.
    std::filesystem::remove(folder.path() / "replay.json");
    answerWithFile("replay.json");
    click("saveReplay");
    Problems problems;
    const Replay replay =
        readReplay(*json::readDocument(folder.files(), "replay.json"), folder.files(), workspace.pack(), problems)
            .value();
    Game played = startOf(replay, workspace.packPtr()).value();
    for (const Replay::Step& step : replay.steps)
        playStep(played, step);
    return hashOf(played.save());
}

} // namespace maeul::test
