#pragma once

#include <maeul/json/document.hpp>

namespace maeul::json {

inline std::size_t byteOrderMarkSize(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

/// Fills a Document from the events of nlohmann's SAX parser, which validates the text but does not say where its
/// tokens are. A cursor follows it through text that is already known to be good.
class Parser {
public:
    explicit Parser(Document& document);
    void run();

    // The SAX interface, whose names are nlohmann's.
    bool null() { return addWord(Type::Null); }
    bool boolean(bool) { return addWord(Type::Boolean); }
    bool number_integer(std::int64_t) { return addWord(Type::Number); }
    bool number_unsigned(std::uint64_t) { return addWord(Type::Number); }
    bool number_float(double, const std::string&) { return addWord(Type::Number); }
    bool string(const std::string& text) { return add(Type::String, takeString(text)); }
    bool key(const std::string& text);
    bool binary(const std::vector<std::uint8_t>&) { return false; }
    bool start_object(std::size_t) { return open(Type::Object); }
    bool start_array(std::size_t) { return open(Type::Array); }
    bool end_object();
    bool end_array() { return close(); }
    bool parse_error(std::size_t bytesRead, const std::string& token, const std::exception& error);

private:
    struct Open {
        std::uint32_t node;
        /// Where its keys start in `mFingerprints`.
        std::size_t firstKey;
        std::uint32_t lastChild = 0;
        std::uint32_t children = 0;
        /// One for each fingerprint, which spares most keys the search.
        std::uint64_t seenBits = 0;
        bool mayRepeatAKey = false;
    };

    bool parse(std::string_view text, bool isAbridged);
    /// Gives the place of the first comma that it passes outside a comment, or `npos`.
    std::size_t skipToToken();
    bool add(Type type, Document::Span span);
    bool addWord(Type type);
    std::size_t endOfWord() const;
    Document::Span takeString(const std::string& text);
    bool open(Type type);
    bool close();
    void markRepeatedKeys(std::uint32_t object);
    bool fail(Code code, std::size_t offset, std::string message);

    Document& mDocument;
    std::string_view mText;
    /// What the library is reading: the text, or a copy with some numbers masked.
    const char* mParsed = nullptr;
    std::string_view mLastString;
    bool mIsAbridged = false;
    std::size_t mCursor = 0;
    std::vector<Open> mOpen;
    /// That of the value which comes next.
    Document::Span mKey;
    std::size_t mKeys = 0;
    std::vector<std::uint32_t> mFingerprints;
    /// The length of the number, if the library stopped at one that no double holds.
    std::size_t mOverflowSize = 0;
};

} // namespace maeul::json
