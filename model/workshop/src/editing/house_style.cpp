#include "house_style.hpp"

#include <maeul/base/words.hpp>
#include <maeul/json/writer.hpp>

#include <algorithm>
#include <utility>

namespace maeul::workshop {

using json::Type;
using json::Value;

namespace {

constexpr std::size_t none = std::string_view::npos;

std::string_view blanksAtStart(std::string_view text) {
    return text.substr(0, text.find_first_not_of(" \t"));
}

} // namespace

std::size_t skipFiller(std::string_view text, std::size_t at, std::string_view blanks) {
    while (true) {
        at = std::min(text.find_first_not_of(blanks, at), text.size());
        if (text.substr(at, 2) == "//")
            at = text.find_first_of("\r\n", at);
        else if (text.substr(at, 2) == "/*")
            at = text.find("*/", at + 2) + 2;
        else
            return at;
    }
}

std::size_t lastLineBreak(std::string_view gap) {
    std::size_t last = none;
    for (std::size_t at = 0; (at = skipFiller(gap, at, " \t")) < gap.size(); at += gap.substr(at, 2) == "\r\n" ? 2 : 1)
        last = at;
    return last;
}

HouseStyle::HouseStyle(const json::Document& document) : mText(document.text()) {
    if (const std::size_t end = mText.find_first_of("\r\n"); end != none)
        mLineEnd = mText.substr(end, 2) == "\r\n" ? "\r\n" : mText.substr(end, 1);
    // A file's habits show in its first few values.
    int budget = 300;
    learn(document.root(), budget);
    if (!document.root().firstChild()) {
        mHasLines = true;
        mIndent = "  ";
        mPadding = {"", ""};
    }
    if (mColon.empty())
        mColon = ": ";
}

void HouseStyle::learn(Value value, int& budget) {
    const Value first = value.firstChild();
    if (!first)
        return;
    const std::string_view gap = gapAfterOpening(value);
    if (lastLineBreak(gap) == none) {
        std::optional<std::string>& padding = mPadding[value.is(Type::Object)];
        padding = padding.value_or(std::string(blanksAtStart(gap)));
    } else if (!std::exchange(mHasLines, true)) {
        mIndent = indentOf(first).substr(std::min(indentOf(first).size(), indentOf(value).size()));
    }
    if (value.is(Type::Object) && mColon.empty()) {
        const char* afterKey = first.rawKey().data() + first.rawKey().size();
        const std::string_view between(afterKey, std::size_t(first.raw().data() - afterKey));
        if (between.find_first_not_of(": \t") == none)
            mColon = between;
    }
    for (Value member = first; member && --budget > 0; member = member.nextSibling())
        learn(member, budget);
}

std::size_t HouseStyle::beginOf(Value member) const {
    return std::size_t((member.parent().is(Type::Object) ? member.rawKey() : member.raw()).data() - mText.data());
}

std::size_t HouseStyle::endOf(Value value) const {
    return std::size_t(value.raw().data() - mText.data()) + value.raw().size();
}

std::string_view HouseStyle::gapAfterOpening(Value container) const {
    return {container.raw().data() + 1, mText.data() + beginOf(container.firstChild())};
}

std::string_view HouseStyle::indentOf(Value value) const {
    // Without lines there is no indent, and looking for the line's start would cross the whole file.
    return mHasLines ? blanksAtStart(mText.substr(mText.find_last_of("\r\n", beginOf(value)) + 1)) : "";
}

HouseStyle::Spacing HouseStyle::spacingOf(Value container, Value model, std::string_view indent) const {
    const bool isModelled = model.is(container.type()) && model.firstChild();
    const std::optional<std::string>& padding = mPadding[container.is(Type::Object)];
    const bool isTop = !container.parent() || (!container.parent().parent() && container.is(Type::Object) && model);
    const bool hasOneLiners = mPadding[0] || mPadding[1];
    if (isModelled ? lastLineBreak(gapAfterOpening(model)) != none
                   : mHasLines && (isTop || !hasOneLiners || std::ranges::any_of(container, &Value::isContainer))) {
        const std::string line = concat(mLineEnd, indent, mIndent);
        return {line, line, concat(mLineEnd, indent)};
    }
    const std::string inside = isModelled ? std::string(blanksAtStart(gapAfterOpening(model))) : padding.value_or("");
    return {inside, mColon.ends_with(':') ? "" : " ", inside};
}

std::string HouseStyle::memberText(Value member, Value model, std::string_view indent) const {
    const std::string value = valueText(member, model, indent);
    return member.parent().is(Type::Object) ? concat(json::quoted(member.key()), mColon, value) : value;
}

std::string HouseStyle::valueText(Value value, Value model, std::string_view indent) const {
    if (!value.firstChild())
        return json::onOneLine(value);
    const Spacing spacing = spacingOf(value, model, indent);
    const bool isOneLine = lastLineBreak(spacing.first) == none;
    const std::string inner = concat(indent, isOneLine ? "" : mIndent);
    HouseStyle style = *this;
    style.mHasLines = mHasLines && !isOneLine;
    std::string text = value.is(Type::Object) ? "{" : "[";
    for (const Value member : value)
        text +=
            concat(member == value.firstChild() ? spacing.first : ',' + spacing.between,
                   style.memberText(member, value.is(Type::Object) ? model[member.key()] : model.firstChild(), inner));
    return concat(text, spacing.last, value.is(Type::Object) ? '}' : ']');
}

} // namespace maeul::workshop
