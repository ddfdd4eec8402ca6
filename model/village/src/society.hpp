#pragma once

#include <maeul/economy/part_turn.hpp>
#include <maeul/village/day.hpp>

namespace maeul::village {

/// Who says what to whom, and what they remember of it, during one command.
class Society {
public:
    Society(Day& day, PartTurn& turn) : mDay(day), mTurn(turn), mRules(day.village().rules) {}

    /// Holds the meetings from one minute up to, but not including, another.
    void meetBetween(int from, int to);
    void forgetOvernight();

    /// Takes the most notable of a command's events for news.
    void noticeDeedIn(std::span<const Event> events);
    /// Those at `place` see it, and one of them remarks on it. Without a place, it is where the player or its subject
    /// is.
    void witness(const std::string& deed, Who about, Id<Site> place = {});

    /// Gives the key of what was said; empty if they have nothing to say.
    std::string_view speak(std::size_t person, Speech kind, std::string_view about = {},
                           json::Tree details = json::Tree::object());
    void say(std::size_t person, std::string_view text, json::Tree details);

    /// Those who stand at a place or inside it.
    std::vector<std::size_t> peopleAt(Id<Site> place) const;
    /// One of them who can speak.
    std::optional<std::size_t> speakerAmong(std::vector<std::size_t> people) const;
    /// For events, which know only the game's villagers.
    std::optional<std::size_t> asVillager(std::size_t person) const;

private:
    void meet();
    void converse(std::size_t one, std::size_t other);
    bool passRumour(std::size_t teller, std::size_t listener);
    void remember(Person& person, Recollection recollection) const;
    void forgetNews(const auto& isForgotten);
    Whereabouts whereaboutsOf(std::size_t person) const;
    Random randomFor(std::string_view purpose) const;

    Day& mDay;
    PartTurn& mTurn;
    const Rules& mRules;
};

/// Adds to a list whose oldest entries are dropped.
template <class Entry>
void keepLatest(std::vector<Entry>& entries, Entry entry, int most) {
    entries.push_back(std::move(entry));
    entries.erase(entries.begin(), entries.end() - std::min<std::ptrdiff_t>(most, std::ssize(entries)));
}

} // namespace maeul::village
