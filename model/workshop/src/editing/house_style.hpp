#pragma once

#include <maeul/json/document.hpp>

namespace maeul::workshop {

/// How one file lays out its JSON, learnt from its text, so that what is added looks like what is there.
class HouseStyle {
public:
    explicit HouseStyle(const json::Document& document);

    /// What comes before the first member of a container, between members after the comma, and after the last.
    struct Spacing {
        std::string first;
        std::string between;
        std::string last;
    };

    /// Like `model`, a value of the file, if that has members. `indent` is that of the container's own line.
    Spacing spacingOf(json::Value container, json::Value model, std::string_view indent) const;
    /// A member with its key, or a value alone, laid out like `model` on a line with this indent.
    std::string memberText(json::Value member, json::Value model, std::string_view indent) const;
    std::string valueText(json::Value value, json::Value model, std::string_view indent) const;

    /// Of the line that a value of the file starts on.
    std::string_view indentOf(json::Value value) const;
    std::string lineBefore(json::Value value) const { return mLineEnd + std::string(indentOf(value)); }
    /// Offsets in the file: of a member with its key, and past a value.
    std::size_t beginOf(json::Value member) const;
    std::size_t endOf(json::Value value) const;

private:
    void learn(json::Value value, int& budget);
    std::string_view gapAfterOpening(json::Value container) const;

    std::string_view mText;
    std::string mLineEnd = "\n";
    std::string mIndent;
    std::string mColon;
    /// Inside the brackets of a one-line list, and object; empty if the file has none.
    std::array<std::optional<std::string>, 2> mPadding;
    bool mHasLines = false;
};

/// Past comments and these blanks, in a text that has parsed.
std::size_t skipFiller(std::string_view text, std::size_t at, std::string_view blanks);
/// Where the last line break of some white space and comments starts, outside the comments; `npos` if there is none.
std::size_t lastLineBreak(std::string_view gap);

} // namespace maeul::workshop
