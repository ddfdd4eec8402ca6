#include "parser.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/words.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace maeul::json {
namespace {

constexpr std::string_view notUtf8 = "the file is not UTF-8; save it again with the encoding UTF-8";

bool isInWord(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '-' || c == '+' || c == '.' || c == 'E';
}

/// Without a byte order mark, UTF-16 and UTF-32 show in the zero bytes beside the first character.
bool startsWithWideCharacter(std::string_view text) {
    return text.find('\0') < 2 && text.find_first_of("{[/ \t\r\n") < 4;
}

/// Each key or value but the first follows one of these marks.
std::size_t mostNodesIn(std::string_view text) {
    std::uint32_t marks = 0;
    for (const char c : text)
        marks += int(c == ',') + int(c == ':') + int(c == '[') + int(c == '{');
    return std::min<std::size_t>(marks + 1, limits::valuesInFile);
}

/// The library's explanation, without its own position and its echo of bytes that may not be text.
std::string causeIn(std::string_view explanation) {
    const auto part = [&](std::string_view after) {
        const std::size_t found = explanation.rfind(after);
        return found == std::string_view::npos ? std::string_view() : explanation.substr(found + after.size());
    };
    const std::string_view expected = part("; expected ");
    explanation = explanation.substr(0, explanation.find("; last read"));
    explanation.remove_prefix(std::min(explanation.size(), explanation.find(" - ") + 3));
    const std::string_view cause = explanation.substr(0, explanation.find("; expected "));
    const bool isEcho = expected.size() > 30 || std::ranges::any_of(expected, [](char c) { return c & 0x80; });
    return expected.empty() || isEcho ? std::string(cause) : concat(cause, "; expected ", expected);
}

} // namespace

Parser::Parser(Document& document) : mDocument(document), mText(document.mText), mCursor(byteOrderMarkSize(mText)) {}

void Parser::run() {
    // The library takes a zero byte for the end of the file.
    const std::size_t zero = mText.find('\0');
    mDocument.mNodes.reserve(mostNodesIn(mText));
    bool parsed = false;
    if (mText.starts_with("\xFF\xFE") || mText.starts_with("\xFE\xFF") || startsWithWideCharacter(mText))
        fail(codes::notUtf8, 0, "the file is UTF-16 or UTF-32; save it again with the encoding UTF-8");
    else if (zero != std::string_view::npos)
        fail(codes::syntax, zero, "a zero byte is not text; the file is damaged, so restore it or delete the byte");
    else
        parsed = nlohmann::json::sax_parse(mText.data(), mText.data() + mText.size(), this,
                                           nlohmann::json::input_format_t::json, true, true);
    if (!parsed)
        mDocument.mNodes = {};
}

std::size_t Parser::skipToToken() {
    std::size_t comma = std::string_view::npos;
    while (mCursor < mText.size()) {
        const char c = mText[mCursor];
        if (c == ',')
            comma = std::min(comma, mCursor);
        if (c == ' ' || c == '\n' || c == ',' || c == ':' || c == '\t' || c == '\r')
            ++mCursor;
        else if (c == '/' && mText.substr(mCursor, 2) == "//")
            mCursor = std::min(mText.size(), mText.find_first_of("\r\n", mCursor));
        else if (c == '/' && mText.substr(mCursor, 2) == "/*" && mText.find("*/", mCursor + 2) != mText.npos)
            mCursor = mText.find("*/", mCursor + 2) + 2;
        else
            break;
    }
    return comma;
}

bool Parser::add(Type type, Document::Role role, std::size_t end) {
    auto& nodes = mDocument.mNodes;
    if (nodes.size() == limits::valuesInFile)
        return fail(codes::limit, mCursor,
                    concat("the file has more than the limit of ", limits::valuesInFile, " keys and values"));
    const Open parent = mOpen.empty() ? Open{0} : Open{mOpen.back().node, mOpen.back().children++};
    nodes.push_back({std::uint32_t(mCursor), std::uint32_t(end), std::uint32_t(nodes.size() + 1), parent.node,
                     parent.children, 0, type, role});
    mCursor = end;
    return true;
}

bool Parser::addWord(Type type) {
    skipToToken();
    std::size_t end = mCursor;
    while (end < mText.size() && isInWord(mText[end]))
        ++end;
    return add(type, Document::Role::Value, end);
}

bool Parser::addString(const std::string& text, Document::Role role) {
    skipToToken();
    const std::size_t firstEscape = mText.substr(mCursor + 1, text.size()).find('\\');
    if (firstEscape == std::string_view::npos)
        return add(Type::String, role, mCursor + text.size() + 2);

    std::size_t end = mCursor + 1 + firstEscape;
    while (mText[end] != '"')
        end += mText[end] == '\\' ? 2 : 1;
    if (!add(Type::String, role, end + 1))
        return false;
    mDocument.mUnescaped.push_back(text);
    mDocument.mNodes.back().unescaped = std::uint32_t(mDocument.mUnescaped.size());
    return true;
}

bool Parser::open(Type type) {
    skipToToken();
    if (mOpen.size() == limits::nesting)
        return fail(codes::limit, mCursor,
                    concat("lists and objects are nested deeper than the limit of ", limits::nesting));
    if (!add(type, Document::Role::Value, mCursor + 1))
        return false;
    mOpen.push_back({std::uint32_t(mDocument.mNodes.size() - 1)});
    return true;
}

bool Parser::close() {
    skipToToken();
    auto& node = mDocument.mNodes[mOpen.back().node];
    node.end = std::uint32_t(++mCursor);
    node.after = std::uint32_t(mDocument.mNodes.size());
    mOpen.pop_back();
    return true;
}

bool Parser::end_object() {
    const std::uint32_t object = mOpen.back().node;
    close();
    markRepeatedKeys(object);
    return true;
}

void Parser::markRepeatedKeys(std::uint32_t object) {
    mHashedKeys.clear();
    for (const Value member : Value(&mDocument, object))
        mHashedKeys.emplace_back(std::hash<std::string_view>{}(member.key()), member.mIndex);
    std::ranges::sort(mHashedKeys);

    for (std::size_t i = 1, sameHash = 0; i < mHashedKeys.size(); ++i) {
        if (mHashedKeys[i].first != mHashedKeys[sameHash].first)
            sameHash = i;
        const Value repeat(&mDocument, mHashedKeys[i].second);
        for (std::size_t earlier = sameHash; earlier < i; ++earlier) {
            const Value first(&mDocument, mHashedKeys[earlier].second);
            if (first.key() != repeat.key())
                continue;
            const Location place = repeat.keyLocation();
            mDocument.mProblems.emplace_back(codes::duplicateKey, place,
                                             concat("the key ", inQuotes(first.key()), " is on line ",
                                                    first.keyLocation().line, " and again on line ", place.line,
                                                    "; delete one of them"));
            mDocument.mNodes[repeat.mIndex - 1].role = Document::Role::RepeatedKey;
            break;
        }
    }
}

bool Parser::parse_error(std::size_t bytesRead, const std::string& /*token*/, const std::exception& error) {
    const std::string_view explanation = error.what();
    const auto says = [&](std::string_view words) {
        return explanation.substr(0, explanation.find("; last read")).find(words) != std::string_view::npos;
    };
    const std::size_t comma = skipToToken();
    const std::size_t stop = std::min(mText.size(), bytesRead - 1);
    const std::string_view rest = mText.substr(mCursor);

    if (rest.empty() && mDocument.mNodes.empty())
        return fail(codes::emptyFile, 0, "the file is empty; restore its content");
    if (bytesRead > mText.size())
        return fail(codes::syntax, stop, "the file ends early; it was cut short, or a closing bracket is missing");
    if (says("ill-formed UTF-8"))
        return fail(codes::notUtf8, stop, std::string(notUtf8));
    if (says("number overflow"))
        return fail(codes::outOfRange, mCursor, "this number is too large for any program to read");
    if (stop < mCursor)
        return fail(codes::syntax, stop, concat("this is not valid JSON: ", causeIn(explanation)));
    if (comma != std::string_view::npos && (says("unexpected ']'") || says("unexpected '}'")))
        return fail(codes::syntax, comma, "JSON allows no comma before a closing bracket; delete the comma");
    if (rest.starts_with("<<<<<<<"))
        return fail(codes::syntax, mCursor, "the file has an unresolved merge conflict; keep one side of it");
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("‘"))
        return fail(codes::syntax, mCursor, "JSON needs straight double quotes; write \" here");
    if (const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,:]}"));
        says("invalid literal") && std::ranges::none_of(word, [](char c) { return c & 0x80; }))
        return fail(
            codes::syntax, mCursor,
            concat(inQuotes(word), " is not JSON; write a number, true, false, null or a text in double quotes"));
    if (comma == std::string_view::npos && !mOpen.empty() && (says("expected '}'") || says("expected ']'")) &&
        (rest.starts_with('"') || rest.starts_with('{')))
        return fail(codes::syntax, mCursor, "a comma or a closing bracket is missing before this");
    return fail(codes::syntax, says("invalid string") ? stop : mCursor,
                concat("this is not valid JSON: ", causeIn(explanation)));
}

bool Parser::fail(Code code, std::size_t offset, std::string message) {
    mDocument.mProblems = {Problem(code, mDocument.locate(offset), std::move(message))};
    return false;
}

} // namespace maeul::json
