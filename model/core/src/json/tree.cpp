#include <maeul/json/tree.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace maeul::json {
namespace {

void writeString(std::string& out, const std::string& text) {
    const auto isPlain = [](char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        (out += '"').append(text) += '"';
    else
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

Tree::Tree(Value value) : mType(value.type()) {
    if (!isContainer())
        mText = mType == Type::String ? value.string() : value.raw();
    for (const Value member : value)
        add(member.key(), Tree(member));
}

void Tree::add(std::string_view key, Tree value) {
    mMembers.push_back({std::string(key), std::move(value)});
}

void Tree::add(Tree element) {
    add({}, std::move(element));
}

bool Tree::operator==(const Tree&) const = default;

std::string Tree::text() const {
    std::string out;
    write(out, 0);
    return out += '\n';
}

void Tree::write(std::string& out, std::size_t depth) const {
    if (mType == Type::String)
        return writeString(out, mText);
    if (!isContainer()) {
        out += mText;
        return;
    }
    constexpr std::size_t mostOnALine = 6;
    const bool isOneLine = mMembers.size() <= mostOnALine && std::ranges::none_of(mMembers, [](const Member& member) {
                               return member.value.isContainer();
                           });
    const auto newLine = [&](std::size_t indent) { (out += '\n').append(2 * indent, ' '); };
    out += mType == Type::Array ? '[' : '{';
    for (const Member& member : mMembers) {
        if (&member != &mMembers.front())
            out += isOneLine ? ", " : ",";
        if (!isOneLine)
            newLine(depth + 1);
        if (mType == Type::Object) {
            writeString(out, member.key);
            out += ": ";
        }
        member.value.write(out, depth + 1);
    }
    if (!isOneLine)
        newLine(depth);
    out += mType == Type::Array ? ']' : '}';
}

} // namespace maeul::json
