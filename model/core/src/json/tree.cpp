#include <maeul/json/tree.hpp>

#include <maeul/base/fixed.hpp>
#include <maeul/json/writer.hpp>

#include <algorithm>

namespace maeul::json {

Tree::Tree(Value value) : mType(value.type()) {
    if (!isContainer())
        mText = mType == Type::String ? value.string() : value.raw();
    for (Value member = value.firstChild(); member; member = member.nextSibling())
        add(member.key(), Tree(member));
}

Tree Tree::parse(std::string_view text) {
    return Tree(Document({}, {std::string(text)}).root());
}

bool Tree::has(std::string_view key) const {
    return std::ranges::contains(mMembers, key, &Member::key);
}

const Tree& Tree::operator[](std::string_view key) const {
    static const Tree absent;
    const auto found = std::ranges::find(mMembers, key, &Member::key);
    return found == mMembers.end() ? absent : found->value;
}

std::int64_t Tree::whole() const {
    return mType == Type::Number ? parseWhole(mText).value_or(0) : 0;
}

void Tree::add(std::string_view key, Tree value) {
    mMembers.push_back({std::string(key), std::move(value)});
}

void Tree::reserve(std::size_t members) {
    mMembers.reserve(members);
}

void Tree::add(Tree element) {
    add({}, std::move(element));
}

bool Tree::operator==(const Tree&) const = default;

std::string Tree::text() const {
    Writer writer;
    writer.write(*this);
    return writer.finish();
}

} // namespace maeul::json
