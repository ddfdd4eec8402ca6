#pragma once

#include <maeul/base/utf8.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <string_view>

namespace maeul::json {

/// Shows nlohmann's lexer a text without what cannot be wrong in it: white space, runs of digits, and the inside of
/// UTF-8 strings without escapes. The lexer copies each byte twice, and those are most of a file. The text must end in
/// a zero byte.
class AbridgedText {
public:
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    using iterator_category = std::input_iterator_tag;

    /// Each string is put in `lastString`, with its quotes, as the lexer enters it.
    AbridgedText(const char* at, const char* end, bool isAbridged, std::string_view& lastString)
        : mAt(at), mWholeUntil(at), mEnd(end), mIsAbridged(isAbridged), mLastString(&lastString) {}

    reference operator*() const { return *mAt; }
    bool operator==(const AbridgedText& other) const { return mAt == other.mAt; }

    AbridgedText& operator++() {
        const char* passed = mAt++;
        if (passed < mWholeUntil)
            return *this;
        if (*passed == '"')
            enterString();
        else if (*passed == '/')
            enterComment();
        else if (!mIsAbridged)
            return *this;
        else if (*passed >= '1' && *passed <= '9')
            enterDigits();
        else if (*passed == ',' || *passed == ':' || *passed == '{' || *passed == '[' || *passed == '\n')
            while (*mAt == ' ' || *mAt == '\n' || *mAt == '\t' || *mAt == '\r')
                ++mAt;
        return *this;
    }

private:
    void enterString() {
        static constexpr auto isPlain = [] {
            std::array<bool, 256> table{};
            for (std::size_t c = ' '; c < 0x7F; ++c)
                table[c] = c != '"' && c != '\\';
            return table;
        }();
        const char *open = mAt - 1, *close = mAt;
        for (std::size_t letterSize = 1; letterSize > 0; close += letterSize) {
            while (isPlain[static_cast<unsigned char>(*close)])
                ++close;
            letterSize = *close & 0x80 ? firstLetterOf({close, mEnd}).size : 0;
        }
        if (*close == '"' && mIsAbridged)
            mAt = close;
        while (close < mEnd && *close != '"')
            close += *close == '\\' && close + 1 < mEnd ? 2 : 1;
        mWholeUntil = std::min(close + 1, mEnd);
        *mLastString = {open, mWholeUntil};
    }

    /// One digit stands for a short run of them. What might be too large for the lexer is left for it to say so.
    void enterDigits() {
        const char* end = mAt;
        while (*end >= '0' && *end <= '9')
            ++end;
        if (end - mAt < 18 && *end != '.' && *end != 'e' && *end != 'E') {
            mAt = end;
            return;
        }
        mWholeUntil = mAt + std::strspn(mAt, "0123456789.eE+-");
    }

    /// A quote in a comment starts no string.
    void enterComment() {
        const std::string_view rest(mAt, std::size_t(mEnd - mAt));
        const bool isBlock = rest.starts_with('*');
        const std::size_t last = isBlock ? rest.find("*/", 1) : rest.find_first_of("\r\n");
        mWholeUntil = last == std::string_view::npos ? mEnd : mAt + last + (isBlock ? 2 : 0);
    }

    const char* mAt;
    /// All before this is shown as it is.
    const char* mWholeUntil;
    const char* mEnd;
    bool mIsAbridged;
    std::string_view* mLastString;
};

} // namespace maeul::json
