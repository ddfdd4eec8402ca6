#include <maeul/content/texts.hpp>

#include <algorithm>

namespace maeul {
namespace {

/// ICU's rules: two apostrophes are one, and one before a brace starts a quoted stretch. Empty if there are arguments.
std::optional<std::string> unquoted(std::string_view message) {
    std::string text;
    bool inQuotes = false;
    for (std::size_t i = 0; i < message.size(); ++i) {
        const char next = i + 1 < message.size() ? message[i + 1] : '\0';
        if (message[i] == '\'' && next == '\'')
            text += message[i++];
        else if (message[i] == '\'' && (inQuotes || next == '{' || next == '}'))
            inQuotes = !inQuotes;
        else if (message[i] == '{' && !inQuotes)
            return std::nullopt;
        else
            text += message[i];
    }
    return text;
}

std::string canonical(std::string_view tag) {
    std::string text(tag.substr(0, tag.find_first_of(".@")));
    for (char& c : text)
        c = c == '_' ? '-' : c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return text;
}

} // namespace

void Language::set(Id<Text> key, std::string_view message) {
    if (key.index >= mEntries.size())
        mEntries.resize(key.index + 1);
    const bool hasSyntax = message.find('\'') != message.npos || message.find('{') != message.npos;
    const auto plain = hasSyntax ? unquoted(message) : std::nullopt;
    const std::string_view text = plain ? *plain : message;

    Entry& entry = mEntries[key.index];
    entry.begin = std::uint32_t(mLetters.size());
    entry.size = std::uint32_t(text.size());
    entry.hasArguments = hasSyntax && !plain;
    mLetters += text;
}

const Language* Texts::closestTo(std::string_view tag) const {
    std::string wanted = canonical(tag);
    while (true) {
        for (const Language& language : languages)
            if (canonical(language.locale()) == wanted)
                return &language;
        const std::size_t lastPart = wanted.rfind('-');
        if (lastPart == std::string::npos)
            break;
        wanted.resize(lastPart);
    }
    for (const Language& language : languages)
        if (canonical(language.locale()).starts_with(wanted + '-'))
            return &language;
    return nullptr;
}

} // namespace maeul
