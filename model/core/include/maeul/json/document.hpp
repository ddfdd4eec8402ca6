#pragma once

#include <maeul/base/files.hpp>
#include <maeul/base/problem.hpp>

#include <cstdint>
#include <deque>
#include <memory>

namespace maeul::json {

enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

class Document;
class Tree;

/// A place in a Document, which must outlive it and stay where it is. A default Value stands for one that is absent:
/// it has no children and is of no type.
class Value {
public:
    class Iterator;

    Value() = default;
    explicit operator bool() const { return mDocument != nullptr; }
    bool operator==(const Value&) const = default;

    Type type() const;
    bool is(Type wanted) const { return mDocument && type() == wanted; }
    bool isContainer() const { return is(Type::Array) || is(Type::Object); }
    /// As it is written in the file. A number, flag or null that was put in later has its own spelling.
    std::string_view raw() const;
    /// Unescaped; empty unless this is a string.
    std::string_view string() const;
    /// The key that an object holds this under; otherwise empty.
    std::string_view key() const;

    /// With its quotes, as it is written in the file.
    std::string_view rawKey() const;

    /// The elements of an array or the values of an object, without those under a repeated key.
    Iterator begin() const;
    Iterator end() const;
    /// The same with the repeats, for whatever must lose nothing.
    Value firstChild() const;
    Value nextSibling() const;
    bool isRepeat() const;

    Value operator[](std::string_view wantedKey) const;
    /// The member if there is one, else this: the closest place to report something about it.
    Value nearest(std::string_view wantedKey) const;
    Value parent() const;

    const Document& document() const { return *mDocument; }
    /// In a view, the value that it was made from; otherwise, or if it was made up, itself.
    Value inSource() const;
    /// Tells it from the other values of its Document, and is below `Document::size()`.
    std::uint32_t number() const { return mIndex; }
    /// RFC 6901.
    std::string pointer() const;
    Location location() const;
    /// Where the key starts, for a member of an object.
    Location keyLocation() const;

private:
    friend class Document;
    friend class Parser;
    Value(const Document* document, std::uint32_t index) : mDocument(document), mIndex(index) {}
    Location locationAt(std::size_t offset) const;
    Value linked(std::uint32_t index) const { return index == 0 ? Value() : Value(mDocument, index); }

    const Document* mDocument = nullptr;
    std::uint32_t mIndex = 0;
};

class Value::Iterator {
public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(Value first) : mValue(first) {
        while (mValue && mValue.isRepeat())
            mValue = mValue.nextSibling();
    }
    Value operator*() const { return mValue; }
    Iterator& operator++() { return *this = Iterator(mValue.nextSibling()); }
    void operator++(int) { ++*this; }
    bool operator==(const Iterator&) const = default;

private:
    Value mValue;
};

/// A JSON file that remembers its text: where each value is, the order of keys, and each number's digits.
/// It accepts a byte order mark, comments and any line ends.
class Document {
public:
    Document(std::string path, FileContent content);

    /// A copy that is to be changed into another shape. Its problems name the places of the source.
    static std::shared_ptr<Document> copyToView(std::shared_ptr<const Document> source);
    /// Null unless it is a view.
    const std::shared_ptr<const Document>& source() const { return mSource; }

    const std::string& path() const { return mPath; }
    const std::string& text() const { return mText; }
    /// Absent if the file could not be read or parsed.
    Value root() const { return mNodes.empty() ? Value() : Value(this, 0); }
    std::size_t size() const { return mNodes.size(); }
    /// A copy of a Document numbers its values alike.
    Value at(std::uint32_t number) const { return {this, number}; }
    const Problems& problems() const { return mProblems; }
    bool isMissing() const { return mIsMissing; }
    /// Where parsing stopped, if it did.
    std::size_t errorOffset() const { return mErrorOffset; }

    /// These change the tree and leave the text alone, so a value that was moved still points at its line.
    /// No Value or view becomes invalid. A new member goes after `after`; first if that is the container, and last
    /// without one.
    Value add(Value container, std::string_view key, const Tree& content, Value after = {});
    void replace(Value value, const Tree& content);
    /// Adds an empty object to a list, which takes the place in the text of a plain value or a list.
    Value standIn(Value original, Value list, Value after);
    void rename(Value member, std::string_view key);
    /// Searches from `earlier`, a sibling before it, if one is given.
    void detach(Value member, Value earlier = {});
    void attach(Value detached, Value container, std::string_view key, Value after = {});

private:
    friend class Value;
    friend class Parser;

    /// A stretch of the text, or of `mStrings` for what has escapes or was put in later.
    struct Span {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// An index into `mStrings`, plus one.
        std::uint32_t own = 0;
    };

    /// The root is first, so a link of zero leads nowhere.
    struct Node {
        Span value{};
        Span key{};
        std::uint32_t parent = 0;
        std::uint32_t first = 0;
        std::uint32_t next = 0;
        std::uint32_t indexInParent = 0;
        Type type = Type::Null;
        bool isRepeat = false;
    };

    struct Position {
        int line = 1;
        int column = 1;
    };

    Location locate(std::size_t offset) const;
    std::uint32_t keep(std::string_view text);
    std::string_view unquoted(const Span& span) const {
        if (span.own != 0)
            return mStrings[span.own - 1];
        return span.end == 0 ? std::string_view()
                             : std::string_view(mText.data() + span.begin + 1, span.end - span.begin - 2);
    }

    std::shared_ptr<const Document> mSource;
    /// By the number of each stand-in, that of its original.
    std::map<std::uint32_t, std::uint32_t> mStandIns;
    std::string mPath;
    std::string mText;
    std::vector<Node> mNodes;
    std::deque<std::string> mStrings;
    Problems mProblems;
    bool mIsMissing;
    std::size_t mErrorOffset = 0;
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
    const Document::Span& span = mDocument->mNodes[mIndex].value;
    if (span.own != 0 && type() != Type::String)
        return mDocument->mStrings[span.own - 1];
    return {mDocument->mText.data() + span.begin, span.end - span.begin};
}

inline std::string_view Value::string() const {
    return is(Type::String) ? mDocument->unquoted(mDocument->mNodes[mIndex].value) : std::string_view();
}

inline std::string_view Value::key() const {
    return mDocument ? mDocument->unquoted(mDocument->mNodes[mIndex].key) : std::string_view();
}

inline Value Value::parent() const {
    return mIndex == 0 ? Value() : Value(mDocument, mDocument->mNodes[mIndex].parent);
}

inline Value Value::firstChild() const {
    return mDocument ? linked(mDocument->mNodes[mIndex].first) : Value();
}

inline Value Value::nextSibling() const {
    return linked(mDocument->mNodes[mIndex].next);
}

inline bool Value::isRepeat() const {
    return mDocument->mNodes[mIndex].isRepeat;
}

inline Value::Iterator Value::begin() const {
    return Iterator(firstChild());
}

inline Value::Iterator Value::end() const {
    return {};
}

using DocumentPtr = std::shared_ptr<const Document>;

inline DocumentPtr readDocument(const Files& files, const std::string& path) {
    return files.parse(path);
}

/// A value as a message names it: `the text "12"`, `a list`.
std::string describe(Value value);

} // namespace maeul::json
