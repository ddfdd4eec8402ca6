#pragma once

#include <maeul/base/files.hpp>
#include <maeul/base/problem.hpp>

#include <cstdint>
#include <memory>

namespace maeul::json {

enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

class Document;

/// A place in a Document, which must outlive it. A default Value stands for one that is absent:
/// it has no children and is of no type.
class Value {
public:
    class Iterator;

    Value() = default;
    explicit operator bool() const { return mDocument != nullptr; }
    bool operator==(const Value&) const = default;

    Type type() const;
    bool is(Type wanted) const { return mDocument && type() == wanted; }
    /// As it is written in the file.
    std::string_view raw() const;
    /// Unescaped; empty unless this is a string.
    std::string_view string() const;
    /// The key that an object holds this under; otherwise empty.
    std::string_view key() const;

    /// The elements of an array or the values of an object, without those under a repeated key.
    Iterator begin() const;
    Iterator end() const;
    Value operator[](std::string_view wantedKey) const;
    /// The member if there is one, else this: the closest place to report something about it.
    Value nearest(std::string_view wantedKey) const;
    Value parent() const;

    Location location() const;
    /// Where the key starts, for a member of an object.
    Location keyLocation() const;

private:
    friend class Document;
    friend class Parser;
    Value(const Document* document, std::uint32_t index) : mDocument(document), mIndex(index) {}
    std::string pointer() const;

    const Document* mDocument = nullptr;
    std::uint32_t mIndex = 0;
};

class Value::Iterator {
public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(Value first, std::uint32_t end);
    Value operator*() const { return mValue; }
    Iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(const Iterator& other) const { return mValue == other.mValue; }

private:
    void skipToValue();

    Value mValue;
    std::uint32_t mEnd = 0;
};

/// A JSON file that remembers its text: where each value is, the order of keys, and each number's digits.
/// It accepts a byte order mark, comments and any line ends. Asking for a location is not thread-safe.
class Document {
public:
    Document(std::string path, FileContent content);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const std::string& path() const { return mPath; }
    const std::string& text() const { return mText; }
    /// Absent if the file could not be read or parsed.
    Value root() const { return mNodes.empty() ? Value() : Value(this, 0); }
    const Problems& problems() const { return mProblems; }
    bool isMissing() const { return mIsMissing; }

private:
    friend class Value;
    friend class Parser;

    enum class Role : std::uint8_t { Value, Key, RepeatedKey };

    /// Nodes are in the order of the text. A member's key is the node before its value.
    struct Node {
        std::uint32_t begin;
        std::uint32_t end;
        /// The first node after this one's children.
        std::uint32_t after;
        std::uint32_t parent;
        std::uint32_t indexInParent;
        /// For a string with escapes, its index in mUnescaped plus one.
        std::uint32_t unescaped;
        Type type;
        Role role;
    };

    struct Position {
        int line = 1;
        int column = 1;
    };

    Location locate(std::size_t offset) const;

    std::string mPath;
    std::string mText;
    std::vector<Node> mNodes;
    std::vector<std::string> mUnescaped;
    Problems mProblems;
    bool mIsMissing;
    /// The position of every so many bytes, made when first needed: most files have nothing to report.
    mutable std::vector<Position> mMilestones;
};

// Loading calls these for every value, so they are inline.

inline Type Value::type() const {
    return mDocument->mNodes[mIndex].type;
}

inline std::string_view Value::raw() const {
    if (!mDocument)
        return {};
    const auto& node = mDocument->mNodes[mIndex];
    return {mDocument->mText.data() + node.begin, node.end - node.begin};
}

inline std::string_view Value::string() const {
    if (!is(Type::String))
        return {};
    const auto& node = mDocument->mNodes[mIndex];
    if (node.unescaped != 0)
        return mDocument->mUnescaped[node.unescaped - 1];
    return {mDocument->mText.data() + node.begin + 1, node.end - node.begin - 2};
}

inline Value Value::parent() const {
    return mIndex == 0 ? Value() : Value(mDocument, mDocument->mNodes[mIndex].parent);
}

inline std::string_view Value::key() const {
    return parent().is(Type::Object) ? Value(mDocument, mIndex - 1).string() : std::string_view();
}

inline Value::Iterator Value::begin() const {
    return mDocument ? Iterator({mDocument, mIndex + 1}, mDocument->mNodes[mIndex].after) : Iterator();
}

inline Value::Iterator Value::end() const {
    return {};
}

inline Value::Iterator::Iterator(Value first, std::uint32_t end) : mValue(first), mEnd(end) {
    skipToValue();
}

inline Value::Iterator& Value::Iterator::operator++() {
    mValue.mIndex = mValue.mDocument->mNodes[mValue.mIndex].after;
    skipToValue();
    return *this;
}

inline void Value::Iterator::skipToValue() {
    const auto& nodes = mValue.mDocument->mNodes;
    std::uint32_t& index = mValue.mIndex;
    while (index < mEnd && nodes[index].role == Document::Role::RepeatedKey)
        index = nodes[index + 1].after;
    if (index >= mEnd)
        mValue = {};
    else if (nodes[index].role == Document::Role::Key)
        ++index;
}

using DocumentPtr = std::unique_ptr<const Document>;

DocumentPtr readDocument(const Files& files, const std::string& path);

/// A value as a message names it: `the text "12"`, `a list`.
std::string describe(Value value);

} // namespace maeul::json
