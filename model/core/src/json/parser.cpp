#include "parser.hpp"

#include "abridged_text.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/name_index.hpp>
#include <maeul/base/words.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace maeul::json {
namespace {

constexpr std::string_view notUtf8 = "the file is not UTF-8; save it again with the encoding UTF-8";

constexpr std::size_t mostRepeats = 1000;

bool isInWord(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '-' || c == '+' || c == '.' || c == 'E';
}

/// Without a byte order mark, UTF-16 and UTF-32 show in the zero bytes beside the first character.
bool startsWithWideCharacter(std::string_view text) {
    return text.find('\0') < 2 && text.find_first_of("{[/ \t\r\n") < 4;
}

/// Each value but the first follows one of these marks.
std::size_t mostNodesIn(std::string_view text) {
    std::uint32_t marks = 0;
    for (const char c : text)
        marks += int(c == ',') + int(c == '[') + int(c == '{');
    return std::min<std::size_t>(marks + 1, limits::valuesInFile);
}

/// Equal for equal keys, and cheaper than a hash.
std::uint32_t fingerprintOf(std::string_view key) {
    const auto byte = [&](std::size_t at) { return std::uint32_t(static_cast<unsigned char>(key[at])); };
    return key.empty()
               ? 0
               : std::uint32_t(key.size()) << 24 | byte(0) << 16 | byte(key.size() / 2) << 8 | byte(key.size() - 1);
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

Parser::Parser(Document& document) : mDocument(document), mText(document.mText) {}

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
        // An error is placed by how many bytes were read, so a bad text is read again, whole.
        parsed = parse(mText, true) || parse(mText, false);

    // 1e999 is good JSON, and we want only its text. The library reads on if it is shown a zero there.
    std::string masked;
    for (int overflows = 0; mOverflowSize > 0 && overflows < limits::hugeNumbersInFile; ++overflows) {
        if (masked.empty())
            masked = mText;
        masked.replace(mCursor, mOverflowSize, mOverflowSize, ' ')[mCursor] = '0';
        parsed = parse(masked, false);
    }
    if (!parsed)
        mDocument.mNodes = {};
}

bool Parser::parse(std::string_view text, bool isAbridged) {
    mIsAbridged = isAbridged;
    mDocument.mNodes.clear();
    mDocument.mProblems.clear();
    mOpen.clear();
    mKey = {};
    mKeys = 0;
    mOverflowSize = 0;
    mCursor = byteOrderMarkSize(text);
    const char* end = text.data() + text.size();
    mParsed = text.data();
    return nlohmann::json::sax_parse(AbridgedText(mParsed, end, isAbridged, mLastString),
                                     AbridgedText(end, end, isAbridged, mLastString), this,
                                     nlohmann::json::input_format_t::json, true, true);
}

std::size_t Parser::skipToToken() {
    std::size_t comma = std::string_view::npos;
    // The text ends in a zero byte.
    const char* text = mText.data();
    for (std::size_t at = mCursor;;) {
        const char c = text[at];
        if (c == ',')
            comma = std::min(comma, at);
        if (c == ' ' || c == '\n' || c == ',' || c == ':' || c == '\t' || c == '\r') {
            ++at;
        } else if (c == '/' && text[at + 1] == '/') {
            at = std::min(mText.size(), mText.find_first_of("\r\n", at));
        } else if (c == '/' && text[at + 1] == '*' && mText.find("*/", at + 2) != mText.npos) {
            at = mText.find("*/", at + 2) + 2;
        } else {
            mCursor = at;
            return comma;
        }
    }
}

bool Parser::add(Type type, Document::Span span) {
    auto& nodes = mDocument.mNodes;
    if (nodes.size() + mKeys >= limits::valuesInFile)
        return fail(codes::limit, span.begin,
                    concat("the file has more than the limit of ", limits::valuesInFile, " keys and values"));
    const auto index = std::uint32_t(nodes.size());
    Document::Node& node = nodes.emplace_back();
    node.value = span;
    node.type = type;
    node.key = std::exchange(mKey, {});
    if (!mOpen.empty()) {
        Open& owner = mOpen.back();
        node.parent = owner.node;
        node.indexInParent = owner.children++;
        (owner.lastChild == 0 ? nodes[owner.node].first : nodes[owner.lastChild].next) = index;
        owner.lastChild = index;
    }
    mCursor = span.end;
    return true;
}

std::size_t Parser::endOfWord() const {
    std::size_t end = mCursor;
    while (end < mText.size() && isInWord(mText[end]))
        ++end;
    return end;
}

bool Parser::addWord(Type type) {
    skipToToken();
    return add(type, {std::uint32_t(mCursor), std::uint32_t(endOfWord())});
}

Document::Span Parser::takeString(const std::string& text) {
    const auto begin = std::uint32_t(mLastString.data() - mParsed), size = std::uint32_t(mLastString.size());
    // An empty text was abridged, or is empty. Every escape is longer than what it stands for.
    return {begin, begin + size, text.empty() || text.size() + 2 == size ? 0 : mDocument.keep(text)};
}

bool Parser::key(const std::string& text) {
    mKey = takeString(text);
    mCursor = mKey.end;
    ++mKeys;
    constexpr std::size_t mostToScan = 32;
    if (Open& object = mOpen.back(); !object.mayRepeatAKey) {
        const std::uint32_t fingerprint = fingerprintOf(mDocument.unquoted(mKey));
        const std::uint64_t bit = std::uint64_t(1) << (fingerprint * 0x9E3779B1U >> 26);
        object.mayRepeatAKey = object.children == mostToScan ||
                               ((object.seenBits & bit) != 0 &&
                                std::ranges::contains(std::span(mFingerprints).subspan(object.firstKey), fingerprint));
        object.seenBits |= bit;
        mFingerprints.push_back(fingerprint);
    }
    return true;
}

bool Parser::open(Type type) {
    skipToToken();
    if (mOpen.size() == limits::nesting)
        return fail(codes::limit, mCursor,
                    concat("lists and objects are nested deeper than the limit of ", limits::nesting));
    if (!add(type, {std::uint32_t(mCursor), std::uint32_t(mCursor + 1)}))
        return false;
    mOpen.push_back({std::uint32_t(mDocument.mNodes.size() - 1), mFingerprints.size()});
    return true;
}

bool Parser::close() {
    skipToToken();
    mDocument.mNodes[mOpen.back().node].value.end = std::uint32_t(++mCursor);
    mFingerprints.resize(mOpen.back().firstKey);
    mOpen.pop_back();
    return true;
}

bool Parser::end_object() {
    if (mOpen.back().mayRepeatAKey)
        markRepeatedKeys(mOpen.back().node);
    if (mDocument.mProblems.size() > mostRepeats)
        return fail(codes::limit, mCursor,
                    concat("the file has more than the limit of ", mostRepeats, " repeated keys"));
    return close();
}

void Parser::markRepeatedKeys(std::uint32_t object) {
    NameIndex keys;
    std::vector<Value> firsts;
    for (const Value member : Value(&mDocument, object)) {
        const auto [index, isNew] = keys.add(member.key());
        if (isNew) {
            firsts.push_back(member);
        } else if (mDocument.mProblems.size() <= mostRepeats) {
            const Location place = member.keyLocation();
            mDocument.mProblems.emplace_back(codes::duplicateKey, place,
                                             concat("the key ", inQuotes(member.key()), " is on line ",
                                                    firsts[index].keyLocation().line, " and again on line ", place.line,
                                                    "; delete one of them"));
            mDocument.mNodes[member.mIndex].isRepeat = true;
        }
    }
}

bool Parser::parse_error(std::size_t bytesRead, const std::string& /*token*/, const std::exception& error) {
    if (mIsAbridged)
        return false;
    const std::string_view explanation = error.what();
    const auto says = [&](std::string_view words) {
        return explanation.substr(0, explanation.find("; last read")).contains(words);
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
    if (says("number overflow")) {
        mOverflowSize = bytesRead - mCursor;
        return fail(codes::limit, mCursor,
                    concat("the file has more than the limit of ", limits::hugeNumbersInFile,
                           " numbers that are too large for any program to read"));
    }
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
    mDocument.mErrorOffset = offset;
    mDocument.mProblems = {Problem(code, mDocument.locate(offset), std::move(message))};
    return false;
}

} // namespace maeul::json
