#pragma once

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/tree.hpp>

#include <algorithm>
#include <set>
#include <type_traits>

/// How a member's C++ type decides its field's JSON. Only files that define field tables include this.
namespace maeul {

/// Each has `type()`, and `read(reader, value, rule, member)`, which says whether the member was set.
/// This one is for records: any type for which `shapeOf(std::type_identity<Type>)` is declared.
template <class Member>
struct Codec {
    static const Shape& shape() { return shapeOf(std::type_identity<Member>{}); }
    static FieldType type() { return {.kind = FieldType::Kind::Record, .shape = &shape()}; }
    static bool read(Reader& reader, json::Value value, const Rule&, Member& member) {
        return reader.record(value, shape(), &member);
    }
};

template <class Member, class Read>
bool assign(Member& member, std::optional<Read> read) {
    if (read)
        member = Member(std::move(*read));
    return read.has_value();
}

template <>
struct Codec<bool> {
    static FieldType type() { return {FieldType::Kind::Flag}; }
    static bool read(Reader& reader, json::Value value, const Rule&, bool& member) {
        return assign(member, reader.flag(value));
    }
};

template <std::signed_integral Whole>
struct Codec<Whole> {
    static FieldType type() { return {FieldType::Kind::Whole}; }
    static bool read(Reader& reader, json::Value value, Rule rule, Whole& member) {
        rule.max = std::min<std::int64_t>(rule.max, std::numeric_limits<Whole>::max());
        return assign(member, reader.whole(value, rule));
    }
};

template <>
struct Codec<Fixed> {
    static FieldType type() { return {FieldType::Kind::Decimal}; }
    static bool read(Reader& reader, json::Value value, const Rule& rule, Fixed& member) {
        return assign(member, reader.decimal(value, rule));
    }
};

template <>
struct Codec<std::string> {
    static FieldType type() { return {FieldType::Kind::String}; }
    static bool read(Reader& reader, json::Value value, const Rule& rule, std::string& member) {
        return assign(member, reader.string(value, rule));
    }
};

template <>
struct Codec<json::Tree> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader&, json::Value value, const Rule&, json::Tree& member) {
        member = json::Tree(value);
        return true;
    }
};

template <class Choice>
    requires std::is_enum_v<Choice>
struct Codec<Choice> {
    static constexpr auto names = namesOf(Choice{});
    static FieldType type() { return {.kind = FieldType::Kind::Choice, .choices = {names.begin(), names.end()}}; }
    static bool read(Reader& reader, json::Value value, const Rule&, Choice& member) {
        return assign(member, reader.choice(value, names));
    }
};

template <class Record>
struct Codec<Id<Record>> {
    static FieldType type() { return {.kind = FieldType::Kind::Reference, .targets = {Record::table}}; }
    static bool read(Reader& reader, json::Value value, const Rule&, Id<Record>& member) {
        if (const auto target = reader.reference(value, std::array{Record::table}))
            member = {target->index};
        return bool(member);
    }
};

template <>
struct Codec<Work> {
    static constexpr std::array tables{TableKind::Recipes, TableKind::Projects};
    static FieldType type() { return {.kind = FieldType::Kind::Reference, .targets = {tables.begin(), tables.end()}}; }
    static bool read(Reader& reader, json::Value value, const Rule&, Work& member) {
        const auto target = reader.reference(value, tables);
        if (target)
            (target->table == TableKind::Recipes ? member.recipe.index : member.project.index) = target->index;
        return target.has_value();
    }
};

template <class Inner>
struct Codec<std::optional<Inner>> {
    static FieldType type() { return Codec<Inner>::type(); }
    static bool read(Reader& reader, json::Value value, const Rule& rule, std::optional<Inner>& member) {
        if (!Codec<Inner>::read(reader, value, rule, member.emplace()))
            member.reset();
        return member.has_value();
    }
};

template <class Element>
struct Codec<std::vector<Element>> {
    static FieldType type() {
        FieldType list = Codec<Element>::type();
        list.containers.insert(list.containers.begin(), FieldType::Container::List);
        return list;
    }
    static bool read(Reader& reader, json::Value value, const Rule& rule, std::vector<Element>& member) {
        if (!reader.expect(value, json::Type::Array, "a list in square brackets"))
            return false;
        member.clear();
        // A bad list of any length must not cost more than its text.
        member.reserve(std::size_t(std::min<std::ptrdiff_t>(std::ranges::distance(value), 64)));
        std::set<std::string_view> names;
        for (const json::Value entry : value) {
            if (entry.is(json::Type::String) && !names.insert(entry.string()).second)
                reader.report(codes::duplicateEntry, entry.location(),
                              concat(inQuotes(entry.string()), " is in this list twice; delete one"));
            else if (Element element{}; Codec<Element>::read(reader, entry, rule, element))
                member.push_back(std::move(element));
        }
        return true;
    }
};

template <class Key, class Value>
struct Codec<Entries<Key, Value>> {
    static FieldType type() {
        FieldType object = Codec<Value>::type();
        object.containers.insert(object.containers.begin(), FieldType::Container::Object);
        if constexpr (!std::same_as<Key, std::string>)
            object.keyTarget = Codec<Key>::type().targets.front();
        return object;
    }
    static bool read(Reader& reader, json::Value value, const Rule& rule, Entries<Key, Value>& member) {
        if (!reader.expect(value, json::Type::Object, "an object in braces"))
            return false;
        member.clear();
        for (const json::Value entry : value) {
            if (isComment(entry.key()))
                continue;
            std::pair<Key, Value> pair{};
            const bool hasKey = readKey(reader, entry, pair.first);
            if (Codec<Value>::read(reader, entry, rule, pair.second) && hasKey)
                member.push_back(std::move(pair));
        }
        std::ranges::sort(member, {}, &std::pair<Key, Value>::first);
        return true;
    }

private:
    static bool readKey(Reader&, json::Value entry, std::string& key) {
        key = entry.key();
        return true;
    }
    template <class Record>
    static bool readKey(Reader& reader, json::Value entry, Id<Record>& key) {
        if (const auto target = reader.keyReference(entry, Record::table))
            key = {target->index};
        return bool(key);
    }
};

template <class Pointer>
struct MemberPointer;

template <class Owner, class Type>
struct MemberPointer<Type Owner::*> {
    using Record = Owner;
    using Member = Type;
};

template <class Record>
const Record& blank() {
    static const Record record{};
    return record;
}

template <class Member>
std::string fallbackOf(const Member& member) {
    if constexpr (std::same_as<Member, bool>)
        return member ? "true" : "false";
    else if constexpr (std::integral<Member>)
        return std::to_string(member);
    else if constexpr (std::same_as<Member, Fixed>)
        return toString(member);
    else if constexpr (std::same_as<Member, std::string>)
        return member.empty() ? "" : concat('"', member, '"');
    else
        return {};
}

template <auto pointer>
Field field(std::string_view key, std::string_view help, Rule rule = {}) {
    using Record = typename MemberPointer<decltype(pointer)>::Record;
    using Member = typename MemberPointer<decltype(pointer)>::Member;
    if constexpr (std::same_as<Member, int> || std::same_as<Member, std::optional<int>>)
        rule.max = std::min<std::int64_t>(rule.max, std::numeric_limits<int>::max());
    return {key,
            help,
            rule,
            Codec<Member>::type(),
            [](Reader& reader, json::Value value, const Rule& own, void* record) {
                Codec<Member>::read(reader, value, own, static_cast<Record*>(record)->*pointer);
            },
            rule.presence == Presence::Required ? "" : fallbackOf(blank<Record>().*pointer)};
}

/// Reads a whole file as one record, reporting its problems. False if any part of it was lost.
template <class Record>
bool readFile(const json::Document& document, Record& record, Problems& problems) {
    append(problems, document.problems());
    Reader reader(problems);
    return document.root() && Codec<Record>::read(reader, document.root(), {}, record) && reader.failures() == 0;
}

} // namespace maeul
