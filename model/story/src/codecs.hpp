#pragma once

#include <maeul/content/codecs.hpp>
#include <maeul/story/values.hpp>

#include <utility>

/// How the values of a story's files are read. A text's `Rule::max` is its greatest length.
namespace maeul {

template <class Record>
    requires std::derived_from<Record, story::Located> && (!std::derived_from<Record, story::Words>)
struct Codec<Record> {
    static FieldType type() {
        return {.kind = FieldType::Kind::Record, .shape = &shapeOf(std::type_identity<Record>{})};
    }
    static bool read(Reader& reader, json::Value value, const Rule&, Record& record) {
        record.node = value.number();
        // One of several kinds has only the keys of its own.
        if constexpr (requires { shapeFor(value, record, reader); }) {
            const Shape* shape = reader.expect(value, json::Type::Object, "an object in braces")
                                     ? shapeFor(value, record, reader)
                                     : nullptr;
            return shape && reader.record(value, *shape, &record);
        } else {
            return reader.record(value, shapeOf(std::type_identity<Record>{}), &record);
        }
    }
};

template <std::derived_from<story::Words> Text>
struct Codec<Text> {
    static FieldType type() { return {FieldType::Kind::String}; }
    static bool read(Reader& reader, json::Value value, const Rule& rule, Text& words) {
        if (!reader.expect(value, json::Type::String, "a text in quotes"))
            return false;
        const std::string_view text = value.string(), forbidden = story::forbiddenIn(text);
        if (std::same_as<Text, story::Key> && !story::isKey(text))
            reader.report(codes::badId, value.location(),
                          concat(inQuotes(text), " cannot be an id; use 1 to 40 small letters, digits, _ and -"));
        else if (text.find_first_not_of(' ') == std::string_view::npos)
            reader.report(codes::storyRule, value.location(), "this text is empty; write it, or delete its key");
        else if (!forbidden.empty())
            reader.report(codes::storyRule, value.location(),
                          concat("a story's text cannot hold ", forbidden, "; take it out"));
        else if (std::cmp_greater(story::lengthOf(text), rule.max))
            reader.report(codes::storyRule, value.location(),
                          concat("this text is ", story::lengthOf(text), " characters long; shorten it to ", rule.max));
        words.node = value.number();
        words.text = text;
        return true;
    }
};

template <>
struct Codec<story::Switch> {
    static FieldType type() { return {FieldType::Kind::Flag}; }
    static bool read(Reader& reader, json::Value value, const Rule&, story::Switch& member) {
        const auto flag = reader.flag(value);
        if (flag == false)
            reader.report(codes::storyRule, value.location(),
                          concat(inQuotes(value.key()), " can only be true; delete it instead"));
        member.isOn = flag.value_or(false);
        return member.isOn;
    }
};

template <>
struct Codec<story::Literal> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader& reader, json::Value value, const Rule&, story::Literal& member) {
        member = story::Literal::of(value.raw() == "true");
        member.isBool = value.is(json::Type::Boolean);
        return member.isBool ||
               (reader.expect(value, json::Type::Number, "a number, true or false") &&
                Codec<Fixed>::read(reader, value, {.min = -story::largestNumber, .max = story::largestNumber},
                                   member.number));
    }
};

template <class Element, std::size_t least, std::size_t most>
struct Codec<story::Several<Element, least, most>> {
    static FieldType type() { return Codec<std::vector<Element>>::type(); }
    static bool read(Reader& reader, json::Value list, const Rule& rule, std::vector<Element>& elements) {
        if (!reader.expect(list, json::Type::Array, "a list in square brackets"))
            return false;
        const auto count = std::size_t(std::ranges::distance(list));
        if (count + 1 <= least || count > most) {
            reader.report(
                count > most ? codes::limit : codes::storyRule, list.location(),
                concat(inQuotes(list.key()), " takes from ", least, " to ", most, " entries, and has ", count));
            return false;
        }
        for (const json::Value entry : list)
            Codec<Element>::read(reader, entry, rule, elements.emplace_back());
        return true;
    }
};

namespace story {

constexpr Presence needed = Presence::Required;

constexpr Rule text(std::int64_t longest, Presence presence = Presence::Optional) {
    return {presence, 0, longest, Spelling::Free};
}

} // namespace story
} // namespace maeul
