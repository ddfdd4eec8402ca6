#pragma once

#include <maeul/content/economy.hpp>
#include <maeul/content/migrations.hpp>
#include <maeul/content/part.hpp>
#include <maeul/content/records.hpp>
#include <maeul/content/settings.hpp>
#include <maeul/content/texts.hpp>
#include <maeul/content/translations.hpp>

#include <memory>

namespace maeul {

/// Everything that a game's designers wrote. `loadPack` hands it out const, so threads may share it.
struct Pack {
    Settings settings;
    Texts texts;
    Migrations migrations;
    Translations translations;

    Table<Role> roles;
    Table<Candidate> candidates;
    Table<Persona> personas;
    Table<Character> characters;
    Table<Item> items;
    Table<Worksite> worksites;
    Table<Mine> mines;
    Table<Recipe> recipes;
    Table<Project> projects;
    Table<Dungeon> dungeons;
    Table<Sheet> sheets;

    /// Empty if the pack has none, or it could not be read whole. No game can be played then.
    std::optional<Economy> economy;
    /// Of the optional libraries that it was loaded with, those whose files it has and that could be read whole.
    std::vector<std::shared_ptr<const Part>> parts;
    /// The keys of those whose files it has, even if they have errors.
    std::vector<std::string_view> partsWritten;
    /// Some of the data or texts could not be read, so a game on it would give answers that look right and are not.
    bool isDamaged = false;
    /// For villagers from before the roster, and for traits that a candidate leaves out.
    Traits baselineTraits;
    int minDistinctPerRole = 4;
    /// Candidates by the order of their roles, then of the roster. Those whose role is unknown come last.
    std::vector<Id<Candidate>> displayOrder;
    /// The keys of the traits that a pack without an economy gives to nobody, and that are therefore not shown.
    std::vector<std::string_view> absentTraits;

    /// The one that the others are translated from; null if there is no language.
    const Language* sourceLanguage() const {
        const Language* source = texts.closestTo(translations.source);
        for (const std::string& fallback : settings.fallback)
            source = source ? source : texts.closestTo(fallback);
        return source || texts.languages.empty() ? source : &texts.languages.front();
    }

    /// Null if it has none under that key, or with that verb.
    const Part* part(std::string_view key) const {
        const auto found = std::ranges::find(parts, key, [](const auto& one) { return one->key(); });
        return found == parts.end() ? nullptr : found->get();
    }
    const Part* partWithVerb(std::string_view verb) const {
        const auto found =
            std::ranges::find_if(parts, [&](const auto& one) { return std::ranges::contains(one->verbs(), verb); });
        return found == parts.end() ? nullptr : found->get();
    }

    const TableIndex& table(TableKind kind) const {
        const std::array<const TableIndex*, tableCount> tables{&roles,    &candidates, &personas, &characters,
                                                               &items,    &worksites,  &mines,    &recipes,
                                                               &projects, &dungeons,   &sheets};
        return *tables[std::size_t(kind)];
    }
};

using PackPtr = std::shared_ptr<const Pack>;

} // namespace maeul
