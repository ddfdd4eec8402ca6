#pragma once

#include <maeul/display/display.hpp>
#include <maeul/display/message.hpp>
#include <maeul/text/message_check.hpp>
#include <maeul/workshop/editing.hpp>

#include <set>

namespace maeul::workshop {

/// A folder of catalogues, loaded as a pack that has only texts. Its waivers and the record of what was translated
/// are kept in `.maeul/` inside it. `source` overrules theirs, unless it is empty.
LoadedPack loadCatalogues(const Files& folder, const std::string& source);

/// The problems of the texts alone, the loader's among them.
Problems checkLanguages(const LoadedPack& loaded);

/// The language and key that a problem is about; empty if it is not in a language's file.
struct TextPlace {
    std::size_t language;
    std::string key;
};

std::optional<TextPlace> textPlaceOf(const LoadedPack& loaded, const Problem& problem);

/// The pattern as it is written; absent if the language has no such key.
json::Value patternOf(const LoadedPack& loaded, std::size_t language, Id<Text> key);

/// Every key: the source language's in the order of its file, then the rest. None without a language.
std::vector<Id<Text>> keysInSourceOrder(const LoadedPack& loaded);

/// How much of the source language's texts another has.
struct Coverage {
    std::string locale;
    std::size_t total = 0;
    /// A regional file lacks only what its language lacks too.
    std::size_t missing = 0;
    std::size_t empty = 0;
    /// Keys that the source lacks.
    std::size_t extra = 0;
    std::size_t stale = 0;
};

/// In the order of the languages.
std::vector<Coverage> coverageOf(const LoadedPack& loaded);

/// Whether the source has changed since this translation was last recorded as matching it.
bool isStale(const LoadedPack& loaded, std::size_t language, Id<Text> key);

/// Which stale translations are right after all.
struct Acceptance {
    /// Empty for every language.
    std::optional<std::size_t> language{};
    bool isForEveryKey = false;
    std::set<std::string> keys{};
    /// By key, the source that a translator was given, which may be older than today's.
    std::map<std::string, std::string> madeFrom{};
};

/// Records that each translation matches its source as it is now, apart from stale ones that are not accepted.
void acceptTranslations(Editing& editing, const Acceptance& acceptance);

/// Turns one check off for one key, and for one language unless that is empty.
Result<Edit> waive(const WorkingCopy& working, const Waiver& waiver);

/// A value for each placeholder of a text, as the game would pass it or as its patterns suggest.
struct SampleArgument {
    std::string name;
    bool isNumber = false;
    std::string value{};
};

std::vector<SampleArgument> sampleArgumentsOf(const Display& display, std::string_view key);
/// The names stay those of `samples`. A failure says which value is no number.
Result<Message> messageWith(std::string key, std::span<const SampleArgument> samples);

/// What a translator should know of a text: who says it, and what its placeholders are. It may be empty.
class TranslatorNotes {
public:
    explicit TranslatorNotes(const LoadedPack& loaded);

    std::string of(Id<Text> key) const;

private:
    const LoadedPack& mLoaded;
    std::unordered_map<std::uint32_t, Origins::TextUse> mUses;
    std::unordered_map<std::string_view, const MessageKind*> mMessages;
};

} // namespace maeul::workshop
