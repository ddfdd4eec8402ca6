#pragma once

#include <maeul/base/limits.hpp>
#include <maeul/content/table.hpp>
#include <maeul/json/document.hpp>

namespace maeul {

class Reader;
struct Field;

/// What a string must look like.
enum class Spelling {
    /// ASCII letters, digits, `_` and `-`: safe in a file name and in a text key.
    Id,
    Free,
    /// Relative, and inside the pack.
    Path,
    /// A text key with `{id}` in it.
    KeyPattern
};

enum class Presence { Optional, Required };

/// The limits on a field's value, or on each of its entries.
struct Rule {
    Presence presence = Presence::Optional;
    /// In whole units, also for decimals.
    std::int64_t min = 0;
    std::int64_t max = limits::amount;
    Spelling spelling = Spelling::Id;
};

enum class OtherKeys { Warn, Ignore, Refuse };

/// The field table of one kind of record.
struct Shape {
    std::string_view noun;
    std::vector<Field> fields;
    OtherKeys otherKeys = OtherKeys::Warn;
    /// Its fields are alternatives.
    bool takesOneKey = false;
};

/// The JSON that a field holds, for whatever walks a file without a C++ type in hand.
struct FieldType {
    enum class Kind { Flag, Whole, Decimal, String, Choice, Reference, Record, Any };
    enum class Container { List, Object };

    Kind kind;
    /// What holds the values, outermost first; nothing for a single value.
    std::vector<Container> containers{};
    std::vector<std::string_view> choices{};
    /// The tables that a reference may name, and the one that an object's keys name.
    std::vector<TableKind> targets{};
    std::optional<TableKind> keyTarget{};
    const Shape* shape = nullptr;
};

/// A field is described once. `field<&Record::member>(...)` in codecs.hpp makes one.
struct Field {
    std::string_view key;
    std::string_view help;
    Rule rule;
    FieldType type;
    /// Null for a field that its file's loader reads itself.
    void (*read)(Reader& reader, json::Value value, const Rule& rule, void* record);
    /// The JSON that its absence stands for; empty if that is not known.
    std::string fallback{};
};

/// Stands in a shape for a key that is read apart.
inline Field passedOver(std::string_view key, std::string_view help, Presence presence = Presence::Optional) {
    return {key, help, {presence}, {FieldType::Kind::String}, nullptr};
}

} // namespace maeul
