#include <maeul/content/texts.hpp>

#include <algorithm>
#include <utility>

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
    tag.remove_prefix(std::min(tag.size(), tag.find_first_not_of(' ')));
    std::string text(tag.substr(0, tag.find_first_of(".@,; ")));
    for (char& c : text)
        c = c == '_' ? '-' : c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return text;
}

bool isTraditional(std::string_view chinese) {
    const auto has = [&](std::string_view part) { return chinese.contains(part); };
    return has("-hant") || (!has("-hans") && (has("-tw") || has("-hk") || has("-mo")));
}

} // namespace

std::string quotedForIcu(std::string_view plain, bool isInPlural) {
    std::string pattern;
    bool isQuoting = false;
    for (const char c : plain) {
        if (const bool isSyntax = c == '{' || c == '}' || (c == '#' && isInPlural);
            c != '\'' && std::exchange(isQuoting, isSyntax) != isSyntax)
            pattern += '\'';
        pattern.append(c == '\'' ? 2 : 1, c);
    }
    return isQuoting ? pattern + '\'' : pattern;
}

void Language::set(Id<Text> key, std::string_view message) {
    if (key.index >= mEntries.size())
        mEntries.resize(key.index + 1);
    const bool hasSyntax = message.contains('\'') || message.contains('{');
    const auto plain = hasSyntax ? unquoted(message) : std::nullopt;
    const std::string_view text = plain ? *plain : message;

    Entry& entry = mEntries[key.index];
    entry.begin = std::uint32_t(mLetters.size());
    entry.size = std::uint32_t(text.size());
    entry.hasArguments = hasSyntax && !plain;
    (mLetters += text) += '\0';
}

const Language* Texts::exactly(std::string_view tag) const {
    const auto found =
        std::ranges::find(languages, canonical(tag), [](const Language& one) { return canonical(one.locale()); });
    return found == languages.end() ? nullptr : &*found;
}

const Language* Texts::closestTo(std::string_view tag) const {
    const std::string whole = canonical(tag);
    const auto anyVariety = [&](const std::string& base, const auto& fits) -> const Language* {
        for (const Language& language : languages)
            if (const std::string own = canonical(language.locale());
                !language.isPseudo() && (own + '-').starts_with(base + '-') && fits(own))
                return &language;
        return nullptr;
    };
    std::string wanted = whole;
    for (std::size_t lastPart = wanted.size(); lastPart != std::string::npos; lastPart = wanted.rfind('-')) {
        wanted.resize(lastPart);
        // Readers of Chinese care for its script more than for its region.
        if (wanted == "zh" && whole != "zh")
            if (const Language* same = anyVariety(
                    wanted, [&](const std::string& own) { return isTraditional(own) == isTraditional(whole); }))
                return same;
        if (const Language* found = exactly(wanted); found && (!found->isPseudo() || wanted == whole))
            return found;
    }
    return anyVariety(wanted, [](const std::string&) { return true; });
}

} // namespace maeul
