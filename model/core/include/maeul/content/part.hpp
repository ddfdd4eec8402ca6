#pragma once

#include <maeul/display/message.hpp>
#include <maeul/json/tree.hpp>

namespace maeul {

class Display;
class PartState;
class Reader;
struct Event;

/// What an optional library, such as the village's day, adds to a pack. Its commands, events, views and share of the
/// save go through the core's, so whatever plays a game plays the part too.
class Part {
public:
    /// One that other parts may name.
    struct Place {
        std::string id;
        std::string parent;
    };

    virtual ~Part() = default;

    /// What it is kept under in a save.
    virtual std::string_view key() const = 0;
    virtual std::span<const std::string_view> verbs() const = 0;
    /// Reports what is wrong with a command whose `do` is one of its verbs.
    virtual void checkCommand(json::Value command, Reader& reader) const = 0;
    /// From what a save holds under its key, which is absent in a new game. It is of no use if the reader has failed.
    virtual std::unique_ptr<PartState> open(json::Value saved, Reader& reader) const = 0;
    /// Empty for another part's event.
    virtual std::optional<Message> messageOf(const Display& display, const Event& event) const = 0;

    /// The texts that it needs in every language.
    std::vector<MessageKind> messages;
    std::vector<Place> places;
};

} // namespace maeul
