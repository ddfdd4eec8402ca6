#pragma once

#include "editor.hpp"

#include "sandbox/row_list.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/sandbox_page.hpp"

#include <QMessageBox>

namespace maeul::test {

/// The editor on its sandbox page with the clock paused. It acts only through widgets that are on show.
class SandboxPlayer : public Editor {
public:
    explicit SandboxPlayer(const std::function<void(const Scratch&)>& prepare = {});

    editor::SandboxPage& page;

    const Game& game() const { return page.sandbox().game(); }
    std::string hash() const { return hashOf(game().save()); }
    const VillagerState& villager(std::string_view id) const {
        return game().save().villagers[game().find(id).value()];
    }

    void click(const char* button) const;
    /// Brings a list's tab to the front, and makes one of its rows current.
    void pick(const char* list, std::string_view id) const;
    void choose(std::string_view villagerId) const;
    void recruit(std::string_view candidate) const;
    /// The rich start, with one farmer.
    void startFarming() const;
    /// For at least one poll.
    void letClockRun() const;

    std::size_t stepCount() const { return page.sandbox().recording().steps().size(); }
    std::string text(const char* name) const;
    /// Throws if the bubble is hidden.
    std::string speech() const;

    /// For the next dialog to open.
    void answer(QMessageBox::StandardButton button) const;
    void answerWithFile(const std::string& name) const;
    /// Saves the replay, and gives the hash that the model alone comes to from that file.
    std::string hashOfSavedReplay() const;

    /// For files, since writing into the pack would reload it.
    Scratch folder;
};

inline bool contains(const std::string& text, std::string_view part) {
    return text.contains(part);
}

} // namespace maeul::test
