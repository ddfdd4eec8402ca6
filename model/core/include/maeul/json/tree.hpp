#pragma once

#include <maeul/json/document.hpp>

#include <concepts>

namespace maeul::json {

/// JSON that can be changed and written. It keeps the order of keys and each number's digits, so what we do not
/// understand comes back out as it went in.
class Tree {
public:
    struct Member;

    Tree();
    explicit Tree(Value value);
    Tree(std::string_view text);
    Tree(const std::string& text);
    template <std::integral Whole>
    Tree(Whole number);
    Tree(bool flag);
    Tree(const char*) = delete;

    /// The text must be JSON.
    static Tree parse(std::string_view text);
    static Tree object();
    static Tree array();

    Type type() const { return mType; }
    bool isContainer() const { return mType == Type::Array || mType == Type::Object; }
    /// A string unescaped; any other plain value as it is written.
    const std::string& plain() const { return mText; }
    /// Those of an array have no key.
    const std::vector<Member>& members() const { return mMembers; }
    bool has(std::string_view key) const;
    /// A null if there is no such member.
    const Tree& operator[](std::string_view key) const;
    /// Zero unless it is a whole number.
    std::int64_t whole() const;
    /// Empty unless it is a string.
    std::string_view string() const { return mType == Type::String ? mText : std::string_view(); }
    void add(std::string_view key, Tree value);
    void add(Tree element);
    void reserve(std::size_t members);

    /// As a Writer lays it out.
    std::string text() const;

    bool operator==(const Tree&) const;

private:
    explicit Tree(Type type);

    Type mType = Type::Null;
    std::string mText = "null";
    std::vector<Member> mMembers;
};

struct Tree::Member {
    std::string key;
    Tree value;

    bool operator==(const Member&) const = default;
};

// These destroy members if they fail, so they must come after Member is complete.
inline Tree::Tree() = default;
inline Tree::Tree(Type type) : mType(type) {}
inline Tree::Tree(std::string_view text) : mType(Type::String), mText(text) {}
inline Tree::Tree(const std::string& text) : Tree(std::string_view(text)) {}
inline Tree::Tree(bool flag) : mType(Type::Boolean), mText(flag ? "true" : "false") {}
template <std::integral Whole>
Tree::Tree(Whole number) : mType(Type::Number), mText(std::to_string(number)) {}

inline Tree Tree::object() {
    return Tree(Type::Object);
}

inline Tree Tree::array() {
    return Tree(Type::Array);
}

} // namespace maeul::json
