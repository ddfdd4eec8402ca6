#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/save/villager_state.hpp>

#include <functional>

namespace maeul {

/// What to write on screen, in one language. The views that it gives live as long as the Pack, or the
/// VillagerState that they came from. No look-up allocates.
class Display {
public:
    /// An empty or unknown tag gives the pack's first fallback language.
    explicit Display(PackPtr pack, std::string_view locale = {});

    const Pack& pack() const { return *mPack; }

    /// Renames everyone at once. False if the pack has no such language, and a fallback is shown instead.
    bool setLocale(std::string_view locale);
    /// The language in use, as the pack spells it.
    std::string_view locale() const;

    /// From the language in use, else from the fallbacks in order, else from any language; otherwise empty.
    std::string_view text(Id<Text> key) const;
    std::string_view text(std::string_view key) const { return text(mPack->texts.find(key)); }

    /// The language that `text` takes a key from; null if none has it.
    const Language* languageOf(Id<Text> key) const;

    /// Is told of each text that comes from another language than the one in use or, for a region, its own.
    using FallbackObserver = std::function<void(Id<Text> key, const Language& usedInstead)>;
    void observeFallbacks(FallbackObserver observer) { mObserver = std::move(observer); }

    /// The name of a role, candidate, persona, item, worksite, mine, project or dungeon; its id if no language has one.
    template <class Record>
    std::string_view name(const Record& record) const {
        const std::string_view found = text(record.name);
        return found.empty() ? record.id : found;
    }
    /// A recipe goes by its product.
    std::string_view name(const Recipe& recipe) const;
    std::string_view name(const Work& work) const;

    /// Empty if the pack has no such candidate.
    std::string_view rosterName(std::string_view rosterId) const;
    std::string_view nameOf(const Identity& identity) const;
    std::string_view villagerName(const VillagerState& villager) const { return nameOf(villager.identity()); }

    /// These are empty for a villager whose `rosterId` does not resolve: nobody puts words in the mouth of
    /// someone whom the player named.
    std::string_view intro(const Candidate& candidate) const { return text(candidate.intro); }
    std::string_view intro(const VillagerState& villager) const;
    std::string_view personaName(const Candidate& candidate) const;
    std::string_view personaName(const VillagerState& villager) const;
    std::string_view say(const Candidate& candidate, Situation situation) const;
    std::string_view say(const VillagerState& villager, Situation situation) const;

private:
    PackPtr mPack;
    std::vector<const Language*> mLanguages;
    /// How many of the first are no fallback.
    std::size_t mOwn = 0;
    FallbackObserver mObserver;
};

} // namespace maeul
