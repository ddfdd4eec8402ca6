#pragma once

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/load.hpp>

#include <algorithm>

namespace maeul::workshop {

/// What every rule works with.
struct Checker {
    explicit Checker(const LoadedPack& loaded) : pack(*loaded.pack), origins(loaded.origins) {}

    const Pack& pack;
    const Origins& origins;
    Problems problems;

    template <class Record>
    const Origins::Record& originOf(const Table<Record>& table, const Record& record) const {
        return origins.of(table.idOf(record));
    }

    /// Whether a file for this id is there but could not be read, which has been reported.
    bool isLost(TableKind table, std::string_view id) const {
        return std::ranges::contains(origins.of(table).lostFiles, id);
    }

    template <class Record>
    void report(Code code, const Record& about, json::Value place, std::string message) {
        problems.emplace_back(code, place.location(), std::move(message), subjectOf(about));
    }

    /// Null unless a record needs the text.
    const Origins::TextUse* useOf(Id<Text> key) const;
    void reportText(Code code, Id<Text> key, Location place, std::string_view message);
    /// At the key that is a misspelling of this one, if the language has such a key.
    void reportMissingText(std::size_t language, std::string_view key, Subject about = {});

    template <class Record>
    static Subject subjectOf(const Record& record) {
        return {std::string(nameOf(Record::table)), record.id};
    }

private:
    mutable std::vector<const Origins::TextUse*> mUses;
    std::size_t mSuggestions = 0;
};

/// The ids of the characters who play each role: its original, then its candidates.
std::vector<std::vector<std::string_view>> castByRole(const Pack& pack);

/// A regional file, such as en-GB beside en, holds only what differs.
bool isRegional(const Texts& texts, const Language& language);
/// The language whose regional file this is.
std::optional<std::size_t> baseOf(const Texts& texts, std::size_t language);
std::size_t sourceIndexOf(const Pack& pack);
/// A text of nothing but white space.
bool isBlank(json::Value text);
/// The start of the file, with the pointer that the key would have.
Location placeOfMissing(const Origins::Language& language, std::string_view key);

json::Value elementAt(json::Value list, std::size_t index);

void checkPersonaRules(Checker& checker);
void checkRoster(Checker& checker);
void checkCharacters(Checker& checker);
void checkTexts(Checker& checker);
void checkEconomy(Checker& checker);
void checkMessages(Checker& checker);
void checkPatterns(Checker& checker);
void checkTranslations(Checker& checker, const LoadedPack& loaded);
void checkSameTexts(Checker& checker);
bool isWaived(const Pack& pack, Code code, std::size_t language, Id<Text> key);
/// With every problem in hand, a waiver that has nothing to waive is one too.
void applyWaivers(Checker& checker, const LoadedPack& loaded, bool hasEveryProblem);

bool hasAnyVignette(const Pack& pack);
void reportRolesWithoutVignette(Checker& checker);

/// Where a candidate's id was changed in the roster alone, puts one problem in place of all that followed from it.
void explainChangedIds(Checker& checker);

} // namespace maeul::workshop
