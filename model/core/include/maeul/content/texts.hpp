#pragma once

#include <maeul/content/records.hpp>

namespace maeul {

/// The texts of one language, by the index of their key.
class Language {
public:
    explicit Language(std::string locale, bool isPseudo = false) : mLocale(std::move(locale)), mIsPseudo(isPseudo) {}

    const std::string& locale() const { return mLocale; }
    /// Made up for testing, and chosen only by its own tag.
    bool isPseudo() const { return mIsPseudo; }

    /// Takes an ICU MessageFormat text. One without arguments is unquoted here, so that showing it needs no ICU.
    void set(Id<Text> key, std::string_view message);
    /// Empty if there is none. A zero byte follows each text, for hosts in C.
    std::string_view find(Id<Text> key) const {
        if (key.index >= mEntries.size())
            return {};
        return {mLetters.data() + mEntries[key.index].begin, mEntries[key.index].size};
    }
    /// If so, `find` gives the message as it was written, for a formatter.
    bool hasArguments(Id<Text> key) const { return key.index < mEntries.size() && mEntries[key.index].hasArguments; }

private:
    struct Entry {
        std::uint32_t begin = 0;
        std::uint32_t size : 31 = 0;
        std::uint32_t hasArguments : 1 = 0;
    };

    std::string mLocale;
    bool mIsPseudo;
    std::string mLetters;
    std::vector<Entry> mEntries;
};

/// The pattern that prints exactly this text. Inside a plural, `#` is quoted too.
std::string quotedForIcu(std::string_view plain, bool isInPlural = false);

struct Texts {
    /// Every key that a language has or a record needs.
    NameIndex keys;
    std::vector<Language> languages;

    Id<Text> find(std::string_view key) const { return {keys.find(key).value_or(Id<Text>::none)}; }
    /// The language for a tag as people write it (`ko_KR.UTF-8`, `EN`, `en-GB`), or null. An exact match comes first,
    /// then the tag without its last parts, then any variety of the same language.
    const Language* closestTo(std::string_view tag) const;
    const Language* exactly(std::string_view tag) const;
};

} // namespace maeul
