#include "checker.hpp"

namespace maeul::workshop {
namespace {

class TextRules {
public:
    explicit TextRules(Checker& checker) : mChecker(checker), mTexts(checker.pack.texts), mOrigins(checker.origins) {}

    void run() {
        for (std::size_t language = 0; language < mTexts.languages.size(); ++language)
            mIsUntranslated.push_back(reportIfUntranslated(language));

        std::array<std::vector<Origins::TextUse>, tableCount> unwritten;
        std::array<std::size_t, tableCount> needed{};
        for (const Origins::TextUse& use : mOrigins.textUses) {
            ++needed[std::size_t(use.table)];
            if (isInAnyLanguage(use.key))
                checkEachLanguage(use);
            else
                unwritten[std::size_t(use.table)].push_back(use);
        }
        // The unreadable language may have them.
        if (mOrigins.isLanguageLost || mTexts.languages.empty())
            return;
        for (std::size_t table = 0; table < tableCount; ++table)
            reportUnwritten(unwritten[table], needed[table]);
    }

private:
    json::Value placeOf(std::size_t language, Id<Text> key) const { return mOrigins.languages[language][key]; }

    bool isInAnyLanguage(Id<Text> key) const {
        for (std::size_t language = 0; language < mTexts.languages.size(); ++language)
            if (placeOf(language, key))
                return true;
        return false;
    }

    Subject subjectOf(const Origins::TextUse& use) const {
        return {std::string(nameOf(use.table)), std::string(mChecker.pack.table(use.table).ids[use.record])};
    }

    void report(Code code, Location place, const Origins::TextUse& use, std::string message) {
        mChecker.problems.emplace_back(code, std::move(place), std::move(message), subjectOf(use));
    }

    /// A language that lacks most of the texts that others have is one problem, not one for each text.
    bool reportIfUntranslated(std::size_t language) {
        const auto isHere = [&](const Origins::TextUse& use) { return bool(placeOf(language, use.key)); };
        const auto isAnywhere = [&](const Origins::TextUse& use) { return isInAnyLanguage(use.key); };
        const auto here = std::ranges::count_if(mOrigins.textUses, isHere);
        const auto anywhere = std::ranges::count_if(mOrigins.textUses, isAnywhere);
        if (isRegional(mTexts, mTexts.languages[language]) || 2 * here >= anywhere)
            return false;
        mChecker.problems.emplace_back(
            codes::missingText, mOrigins.languages[language].root.location(),
            concat(mTexts.languages[language].locale(), " has ", here == 0 ? "none" : concat("only ", here),
                   " of the pack's ", counted(anywhere, "text"), "; start from a copy of another language's file"));
        return true;
    }

    void checkEachLanguage(const Origins::TextUse& use) {
        const std::string_view key = mTexts.keys[use.key.index];
        for (std::size_t i = 0; i < mTexts.languages.size(); ++i) {
            const Language& language = mTexts.languages[i];
            const json::Value place = placeOf(i, use.key);
            if (!place && !isRegional(mTexts, language) && !mIsUntranslated[i])
                mChecker.reportMissingText(i, mTexts.keys[use.key.index], subjectOf(use));
            else if (isBlank(place))
                report(codes::missingText, place.location(), use,
                       concat("the text ", inQuotes(key), " is empty; write it"));
        }
    }

    /// Texts that no language has: one problem for each record, or one for the table if it has no texts at all.
    void reportUnwritten(std::span<const Origins::TextUse> uses, std::size_t needed) {
        if (uses.empty())
            return;
        const TableKind table = uses.front().table;
        const Origins::Table& origins = mOrigins.of(table);
        if (uses.size() == needed) {
            // Only candidates must have names; anything else can go by its id.
            const Code code = table == TableKind::Roster ? codes::missingText : codes::absentTable;
            return report(code, origins.root.location(), uses.front(),
                          concat("no language has texts for the ", nameOf(table), ", such as ",
                                 inQuotes(mTexts.keys[uses.front().key.index]),
                                 "; write them, or give their pattern under \"keys\" in maeul.json"));
        }
        const std::vector<bool> isKindWritten = kindsWritten(uses, needed);
        while (!uses.empty()) {
            const Origins::TextUse first = uses.front();
            std::vector<std::string> keys;
            for (; !uses.empty() && uses.front().record == first.record; uses = uses.subspan(1))
                if (isKindWritten[uses.front().kind])
                    keys.push_back(inQuotes(mTexts.keys[uses.front().key.index]));
            if (!keys.empty())
                report(codes::missingText, origins.records[first.record].value["id"].location(), first,
                       concat("no language has ", listed(keys, "or"), "; add ", keys.size() == 1 ? "it" : "them",
                              " to each file in ", mChecker.pack.settings.paths.i18n));
        }
    }

    /// A kind of text that no record has, such as introductions, is one absence and not one for each record.
    std::vector<bool> kindsWritten(std::span<const Origins::TextUse> unwritten, std::size_t needed) {
        const TableKind table = unwritten.front().table;
        const std::size_t records = mOrigins.of(table).records.size();
        std::vector<std::size_t> absent(needed / records);
        std::vector<bool> isWritten(absent.size(), true);
        for (const Origins::TextUse& use : unwritten) {
            if (++absent[use.kind] < records)
                continue;
            isWritten[use.kind] = false;
            const bool isName = table == TableKind::Roster && use.kind == 0;
            report(isName ? codes::missingText : codes::absentTable, mOrigins.of(table).root.location(), use,
                   concat("no language has any text like ", inQuotes(mTexts.keys[use.key.index]),
                          "; write them, or give their pattern under \"keys\" in maeul.json"));
        }
        return isWritten;
    }

    Checker& mChecker;
    const Texts& mTexts;
    const Origins& mOrigins;

    /// By language.
    std::vector<bool> mIsUntranslated;
};

} // namespace

void checkTexts(Checker& checker) {
    TextRules(checker).run();
}

} // namespace maeul::workshop
