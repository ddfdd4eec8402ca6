#include "checker.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/encoding.hpp>
#include <maeul/text/writing.hpp>
#include <maeul/workshop/translations.hpp>

#include <set>

namespace maeul::workshop {
namespace {

using json::Value;

/// Tells a text that nobody translated from a brand or a word that two languages share.
class LeftoverFinder {
public:
    LeftoverFinder(const Checker& checker, std::size_t language, std::size_t source)
        : mChecker(checker),
          mOwn(checker.origins.languages[language]),
          mSource(checker.origins.languages[source]),
          mWriting(checker.pack.texts.languages[language].locale()),
          mSourceWriting(checker.pack.texts.languages[source].locale()),
          mHasOwnScript(mWriting.isKnown() && mSourceWriting.isKnown() && !mWriting.sharesAScriptWith(mSourceWriting)),
          mExaminer(checker.pack.texts.languages[language].locale()) {}

    bool isLeftOver(Id<Text> key) {
        const std::string_view text = mOwn[key].string();
        const bool isSame = text == mSource[key].string();
        if (!isSame && (!mHasOwnScript || mWriting.hasALetterOf(text)))
            return false;
        const std::string visible = mExaminer.examine(text).words;
        std::vector<text::Word> words = text::wordsIn(visible);
        const bool hasAcronym = std::ranges::any_of(words, &text::Word::isAcronymOrBrand);
        std::erase_if(words, [](const text::Word& word) { return word.isAcronymOrBrand || word.text.size() < 2; });
        // An older wording of the source shows by its script alone. Accents may be a pseudo-locale's.
        const auto isPlain = [](const text::Word& word) {
            return text::skeletonOf(word.text).size() == word.text.size() && word.text.front() > 0;
        };
        if (!isSame && (words.size() < 3 || !mSourceWriting.hasALetterOf(visible) ||
                        (mSourceWriting.hasALetterOf("a") && !std::ranges::all_of(words, isPlain))))
            return false;
        // In one script, a name or a single word may well be the same.
        const bool isName = std::ranges::all_of(words, &text::Word::isCapitalised);
        if ((!mHasOwnScript && (words.size() < 2 || isName)) || (isName && isKeptByOthers(key, hasAcronym)))
            return false;
        return !std::ranges::all_of(words, [&](const text::Word& word) { return keptNames().contains(word.text); });
    }

private:
    /// Several translators who all leave a name alone mean it, and two do if it has an acronym, as "Entra ID" has.
    /// A villager's is another matter.
    bool isKeptByOthers(Id<Text> key, bool hasAcronym) const {
        int keepers = 0, translators = 0;
        for (const Origins::Language& language : mChecker.origins.languages)
            if (language[key] && &language != &mSource)
                ++(language[key].string() == mSource[key].string() ? keepers : translators);
        return keepers > 1 && (translators == 0 || hasAcronym) && !mChecker.useOf(key);
    }

    /// Capitalised words of the source that the translator keeps inside translated sentences.
    const std::set<std::string>& keptNames() {
        if (mKept)
            return *mKept;
        mKept.emplace();
        for (std::uint32_t key = 0; key < mOwn.texts.size(); ++key) {
            const std::string_view text = mOwn[{key}].string(), original = mSource[{key}].string();
            if (text == original || !mWriting.hasALetterOf(text))
                continue;
            std::string spaced = mExaminer.examine(text).words;
            // A particle follows a name without a space.
            if (mHasOwnScript && mSourceWriting.hasALetterOf("a"))
                std::ranges::replace_if(spaced, [](char c) { return c & 0x80; }, ' ');
            for (text::Word& word : text::wordsIn(spaced))
                if (word.isCapitalised && original.contains(word.text))
                    mKept->insert(std::move(word.text));
        }
        return *mKept;
    }

    const Checker& mChecker;
    const Origins::Language& mOwn;
    const Origins::Language& mSource;
    text::Writing mWriting;
    text::Writing mSourceWriting;
    bool mHasOwnScript;
    text::PatternExaminer mExaminer;
    std::optional<std::set<std::string>> mKept;
};

/// Which keys the pack should be using, and does not.
class Usage {
public:
    explicit Usage(const Checker& checker) : mChecker(checker) {
        for (const MessageKind& kind : economyMessages())
            mMessages.emplace(kind.key, false);
        for (const MessageKind* kind : messagesOf(checker.pack))
            mMessages[kind->key] = true;
        for (const Problem& problem : checker.problems)
            if (const std::size_t quote = problem.message.find('"');
                problem.code == codes::unknownReference.name && quote != std::string::npos)
                mStillNamed.insert(problem.message.substr(quote, problem.message.find('"', quote + 1) + 1 - quote));
        for (std::size_t i = 0; i < tableCount; ++i) {
            // A text of a table that is absent or partly unreadable may yet have its record.
            const bool isWhole = checker.pack.table(TableKind(i)).isLoaded() && checker.origins.tables[i].lost == 0;
            for (const TextKind& kind : textKindsOf(checker.pack.settings, TableKind(i)))
                mPatterns.emplace_back(kind.pattern, isWhole);
        }
    }

    bool isOurs(Id<Text> key) const {
        return mChecker.useOf(key) || (isMessage(key) && mMessages.at(mChecker.pack.texts.keys[key.index]));
    }

    bool isUnused(Id<Text> key) const {
        if (mChecker.useOf(key) || isMessage(key) || mChecker.origins.isLanguageLost)
            return false;
        const std::string_view name = mChecker.pack.texts.keys[key.index];
        for (const auto& [pattern, isWhole] : mPatterns) {
            const std::size_t begin = pattern.find("{id}"), tail = pattern.size() - begin - 4;
            if (name.size() > begin + tail && name.starts_with(pattern.substr(0, begin)) &&
                name.ends_with(pattern.substr(begin + 4)) &&
                !name.substr(begin, name.size() - begin - tail).contains('.'))
                return isWhole && !mStillNamed.contains(inQuotes(name.substr(begin, name.size() - begin - tail)));
        }
        // A part that could not be read may use it.
        return mChecker.pack.parts.size() == mChecker.pack.partsWritten.size() &&
               std::ranges::any_of(mChecker.pack.translations.ownPrefixes,
                                   [&](const std::string& prefix) { return name.starts_with(prefix); });
    }

private:
    bool isMessage(Id<Text> key) const { return mMessages.contains(mChecker.pack.texts.keys[key.index]); }

    const Checker& mChecker;
    /// Whether this pack needs each.
    std::map<std::string_view, bool> mMessages;
    /// In quotes, the ids of records that are gone though others name them. That is reported, and they may come back.
    std::set<std::string> mStillNamed;
    std::vector<std::pair<std::string, bool>> mPatterns;
};

void checkAgainstSource(Checker& checker, const LoadedPack& loaded, const Usage& usage, std::size_t language) {
    const Texts& texts = checker.pack.texts;
    const std::size_t source = sourceIndexOf(checker.pack);
    const std::string &locale = texts.languages[language].locale(), &sourceLocale = texts.languages[source].locale();
    const Origins::Language& own = checker.origins.languages[language];
    const bool isAnotherLanguage =
        locale.substr(0, locale.find_first_of("-_")) != sourceLocale.substr(0, sourceLocale.find_first_of("-_")) ||
        (language != source && !baseOf(texts, language) && locale.ends_with("XA"));
    std::optional<LeftoverFinder> leftovers;
    if (isAnotherLanguage)
        leftovers.emplace(checker, language, source);
    // A key that is misspelt has been reported with the one that it stands for.
    std::set<std::string> explained;
    for (const Problem& problem : checker.problems)
        if (problem.code == codes::missingText.name && problem.location.file == own.root.document().path())
            explained.insert(problem.location.pointer);

    for (std::uint32_t index = 0; index < texts.keys.size(); ++index) {
        const Id<Text> key{index};
        const Value text = own[key], original = checker.origins.languages[source][key];
        const bool isOurs = usage.isOurs(key);
        if (!isOurs && (usage.isUnused(key) || !original)) {
            if (text && !explained.contains(text.pointer()) && (usage.isUnused(key) || !checker.origins.isLanguageLost))
                checker.reportText(codes::unusedText, key, text.keyLocation(),
                                   usage.isUnused(key)
                                       ? "nothing in the pack uses it; delete it, or correct the key"
                                       : concat(sourceLocale, " has no such key; delete it, or correct it"));
        } else if (!text) {
            if (!isOurs && !baseOf(texts, language) && !explained.contains(""))
                checker.problems.emplace_back(codes::missingText, placeOfMissing(own, texts.keys[index]),
                                              concat(locale, " has no text ", inQuotes(texts.keys[index]), "; add it"));
        } else if (isBlank(text)) {
            if (!checker.useOf(key) && (language == source || isOurs || !isBlank(original)))
                checker.reportText(codes::missingText, key, text.location(), "the text is empty; write it");
        } else if (leftovers && leftovers->isLeftOver(key)) {
            checker.reportText(codes::untranslated, key, text.location(),
                               concat("it is still in ", sourceLocale, "; translate it"));
        } else if (isStale(loaded, language, key)) {
            checker.reportText(codes::staleTranslation, key, text.location(),
                               concat("its source has changed to ", inQuotes(original.string()),
                                      "; translate it again, or keep the translation if it is still right"));
        }
    }
}

void checkCandidatesDiffer(Checker& checker, std::size_t language) {
    const Origins::Language& own = checker.origins.languages[language];
    for (const auto& [member, noun] :
         {std::pair(&Candidate::name, "name"), {&Candidate::intro, "introduction"}, {&Candidate::line, "greeting"}}) {
        NameIndex seen;
        std::vector<const Candidate*> firstUsers;
        for (const Candidate& candidate : checker.pack.candidates) {
            const Value place = own[candidate.*member];
            const std::string_view written = place.string();
            if (written.empty() || isBlank(place))
                continue;
            // Only these bytes start a combining accent, a separate Hangul letter or a trailing space.
            const bool isOdd = written.ends_with(' ') || written.contains('\xCC') || written.contains('\xE1');
            const auto [index, isNew] = isOdd ? seen.add(text::composed(text::trimmed(written))) : seen.add(written);
            if (isNew)
                firstUsers.push_back(&candidate);
            else
                checker.reportText(codes::sameText, candidate.*member, place.location(),
                                   concat(firstUsers[index]->id, " has the same ", noun, ", ", inQuotes(written),
                                          "; give each their own"));
        }
    }
}

} // namespace

void checkTranslations(Checker& checker, const LoadedPack& loaded) {
    const Usage usage(checker);
    for (std::size_t language = 0; language < checker.origins.languages.size(); ++language)
        checkAgainstSource(checker, loaded, usage, language);
}

void checkSameTexts(Checker& checker) {
    for (std::size_t language = 0; language < checker.origins.languages.size(); ++language)
        checkCandidatesDiffer(checker, language);
}

} // namespace maeul::workshop
