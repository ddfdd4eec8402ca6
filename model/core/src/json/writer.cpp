#include <maeul/json/writer.hpp>

#include <maeul/base/limits.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace maeul::json {

void Writer::separate() {
    static const std::string longest = ",\n" + std::string(2 * (limits::nesting + 1), ' ');
    Open& owner = mOpen.back();
    const std::size_t skipped = std::exchange(owner.isEmpty, false) ? 1 : 0;
    if (!owner.isOneLine)
        mOut.append(longest, skipped, 2 + 2 * mOpen.size() - skipped);
    else if (skipped == 0)
        (mOut += ',') += ' ';
}

void Writer::startValue() {
    if (!mOpen.empty() && mOpen.back().type == Type::Array)
        separate();
}

void Writer::quote(std::string_view text) {
    static constexpr auto isPlain = [] {
        std::array<bool, 256> table{};
        for (std::size_t c = ' '; c < 0x7F; ++c)
            table[c] = c != '"' && c != '\\';
        return table;
    }();
    if (std::ranges::all_of(text, [](unsigned char c) { return isPlain[c]; }))
        (mOut += '"').append(text) += '"';
    else
        mOut += quoted(text);
}

void Writer::open(Type container, bool isOneLine) {
    startValue();
    mOut += container == Type::Array ? '[' : '{';
    mOpen.push_back({container, isOneLine || mStaysOnOneLine});
}

void Writer::close() {
    const Open closed = mOpen.back();
    mOpen.pop_back();
    if (!closed.isOneLine && !closed.isEmpty)
        (mOut += '\n').append(2 * mOpen.size(), ' ');
    mOut += closed.type == Type::Array ? ']' : '}';
}

void Writer::key(std::string_view name) {
    separate();
    quote(name);
    (mOut += ':') += ' ';
}

void Writer::plainKey(std::string_view name) {
    separate();
    (((mOut += '"').append(name) += '"') += ':') += ' ';
}

void Writer::string(std::string_view text) {
    startValue();
    quote(text);
}

void Writer::number(std::int64_t whole) {
    std::array<char, 20> digits{};
    word({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr});
}

void Writer::word(std::string_view spelling) {
    startValue();
    mOut += spelling;
}

void Writer::write(const Tree& tree) {
    if (!tree.isContainer())
        return tree.type() == Type::String ? string(tree.plain()) : word(tree.plain());
    const auto isNested = [](const Tree::Member& member) { return member.value.isContainer(); };
    open(tree.type(), tree.members().size() <= mostOnALine && std::ranges::none_of(tree.members(), isNested));
    for (const auto& [name, member] : tree.members()) {
        if (tree.type() == Type::Object)
            key(name);
        write(member);
    }
    close();
}

void Writer::write(Value value) {
    if (!value.isContainer())
        return value.is(Type::String) ? string(value.string()) : word(value.raw());
    Value beyondTheLine = value.firstChild();
    for (std::size_t i = 0; i < mostOnALine && beyondTheLine && !beyondTheLine.isContainer(); ++i)
        beyondTheLine = beyondTheLine.nextSibling();
    open(value.type(), !beyondTheLine);
    for (Value member = value.firstChild(); member; member = member.nextSibling()) {
        if (value.is(Type::Object))
            key(member.key());
        write(member);
    }
    close();
}

std::string Writer::finish() {
    return std::move(mOut += '\n');
}

std::string quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string textOf(Value value) {
    Writer writer;
    writer.write(value);
    return writer.finish();
}

std::string onOneLine(Value value) {
    Writer writer;
    writer.mStaysOnOneLine = true;
    writer.write(value);
    return std::move(writer.mOut);
}

} // namespace maeul::json
