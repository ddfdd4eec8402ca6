#include <maeul/story/engine.hpp>

#include "performer.hpp"

#include <maeul/base/words.hpp>

namespace maeul::story {
namespace {

/// So that a reply of nothing but opening brackets is still read in linear time.
constexpr std::size_t longestTag = 1024;

struct Tag {
    std::size_t size;
    /// By their names in lower case. It has none if it is malformed.
    std::map<std::string, std::string_view, std::less<>> attributes{};

    std::optional<std::string_view> operator[](std::string_view name) const {
        const auto found = attributes.find(name);
        return found == attributes.end() ? std::nullopt : std::optional(found->second);
    }
};

void skipSpaces(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

bool take(std::string_view& text, std::string_view word) {
    skipSpaces(text);
    const bool isThere = folded(text.substr(0, word.size())) == word;
    text.remove_prefix(isThere ? word.size() : 0);
    return isThere;
}

/// The tag that the text starts with.
std::optional<Tag> tagAt(std::string_view whole) {
    std::string_view text = whole = whole.substr(0, longestTag);
    if (!take(text, "[") || !take(text, "story") || !take(text, ":") || !text.contains(']'))
        return std::nullopt;
    Tag tag{whole.find(']') + 1};
    while (!take(text, "]")) {
        const std::string_view name = text.substr(0, text.find_first_of("= \t\r\n\"]"));
        text.remove_prefix(name.size());
        if (name.empty() || !take(text, "=") || !take(text, "\"") || !text.contains('"'))
            return Tag{tag.size};
        tag.attributes.emplace(folded(name), text.substr(0, text.find('"')));
        text.remove_prefix(text.find('"') + 1);
    }
    tag.size = whole.size() - text.size();
    return tag;
}

/// `prose` is given what is left without the tags.
std::string replaceTags(std::string_view reply, std::string& prose,
                        const std::function<std::string(const Tag&)>& answerTo) {
    std::string answered;
    while (!reply.empty()) {
        const auto tag = reply.starts_with('[') ? tagAt(reply) : std::nullopt;
        const std::string_view part = reply.substr(0, tag ? tag->size : reply.find('[', 1));
        answered += tag ? answerTo(*tag) : std::string(part);
        prose += tag ? " " : part;
        reply.remove_prefix(part.size());
    }
    return answered;
}

std::string attribute(std::string_view name, std::string_view value) {
    return value.empty() ? "" : concat(' ', name, "=\"", value, '"');
}

/// Only an id is repeated from the tag, so that nothing else can pass for a part of the answer.
std::string subjectOf(const Tag& tag) {
    const std::string_view name = tag["event"] ? "event" : "flag";
    return attribute(name, isKey(tag[name].value_or("")) ? *tag[name] : "");
}

std::string refusal(const Tag& tag, std::string_view reason) {
    return concat("[story:", subjectOf(tag), attribute("result", "refused"), attribute("reason", reason), ']');
}

std::string joined(const auto& entries, const auto& spell) {
    std::string text;
    for (const auto& entry : entries)
        text += concat(text.empty() ? "" : ",", spell(entry));
    return text;
}

std::string acceptance(const Tag& tag, const Record& record) {
    const auto holdOf = [](const Hold& hold) {
        return concat(hold.place, '=', hold.to ? nameOf(*hold.to) : "", hold.over ? "!" : "");
    };
    return concat("[story:", subjectOf(tag), attribute("result", "ok"), attribute("set", toString(record.set)),
                  attribute("show", joined(record.show, std::identity())), attribute("fight", record.fight),
                  attribute("ending", record.ending), record.music ? concat(" music=\"", *record.music, '"') : "",
                  attribute("seasons", joined(record.seasons, holdOf)),
                  attribute("acts", joined(record.acts, std::identity())), ']');
}

std::string fireByTag(State& state, Stage& stage, const Tag& tag) {
    const auto index = state.script().eventIds.find(*tag["event"]);
    if (!index)
        return refusal(tag, "unknown-event");
    const StoryEvent& event = state.script().events[*index];
    if (!event.gm)
        return refusal(tag, "not-yours");
    if (const auto obstacle = state.obstacleTo(*index, stage, By::Gm))
        return refusal(tag, nameOf(*obstacle));
    const Performer::Fired fired = Performer(state, stage).fire(event, By::Gm);
    return acceptance(tag, fired.record) + (fired.hasUnknownItem ? refusal({}, "unknown-item") : "");
}

std::string setByTag(State& state, const Tag& tag) {
    const auto index = state.script().flagIds.find(*tag["flag"]);
    if (!index)
        return refusal(tag, "unknown-flag");
    const Flag& flag = state.script().flags[*index];
    if (!flag.gm)
        return refusal(tag, "not-yours");
    const auto value = parseLiteral(tag["add"].value_or(tag["value"].value_or("")));
    if (!value || value->isBool != flag.isBool() || (tag["add"] && flag.isBool()))
        return refusal(tag, "unreadable");
    const std::int64_t base = tag["add"] ? state.flags()[*index].value.number.thousandths : 0;
    Record record{.turn = state.turn(), .by = By::Gm};
    record.set.emplace_back(flag.id.text, flag.within({base + value->number.thousandths}));
    state.accept(std::move(record));
    return acceptance(tag, state.log().records.back());
}

} // namespace

std::string playReply(State& state, Stage& stage, std::string_view reply) {
    std::string prose;
    std::string answered = replaceTags(reply, prose, [&](const Tag& tag) {
        return tag["event"]  ? fireByTag(state, stage, tag)
               : tag["flag"] ? setByTag(state, tag)
                             : refusal(tag, "unreadable");
    });
    Record record{.turn = state.turn(), .by = By::Gm};
    noteMentions(prose, state.script(), record);
    if (!record.named.empty() || !record.keys.empty())
        state.accept(std::move(record));
    return answered;
}

std::string refuseTags(std::string_view reply) {
    std::string prose;
    return replaceTags(reply, prose, [](const Tag& tag) { return refusal(tag, "no-story"); });
}

} // namespace maeul::story
