#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/content/references.hpp>
#include <maeul/json/document.hpp>

namespace maeul {

/// Where each part of a Pack was written, so that later checks can point at it. A game has no use for this.
struct Origins {
    struct Record {
        json::Value value;
        /// Some of it could not be read. That has been reported, so rules that rest on it keep quiet.
        bool isDamaged = false;
    };

    struct Table {
        json::Value root;
        std::vector<Record> records;
        /// By record: reading it gave not even a warning, and the settings have not changed it since.
        std::vector<bool> isReusable;
        /// Records that were left out for want of a usable id or a readable file.
        std::size_t lost = 0;
        std::vector<std::string> lostFiles;
    };

    struct Language {
        struct File {
            json::Value root;
            /// What goes before each of its keys.
            std::string prefix;
        };

        /// That of the first file.
        json::Value root;
        std::vector<File> files;
        /// By the index of the key; shorter than the keys if the last ones are absent.
        std::vector<json::Value> texts;

        json::Value operator[](Id<Text> key) const {
            return key.index < texts.size() ? texts[key.index] : json::Value();
        }
    };

    /// A text that a record needs.
    struct TextUse {
        TableKind table;
        std::uint32_t record;
        /// Which of the record's texts it is; the name is the first.
        std::uint32_t kind;
        Id<Text> key;
    };

    std::vector<json::DocumentPtr> documents;
    std::array<Table, tableCount> tables;
    json::Value economy;
    json::Value migrations;
    json::Value translations;
    /// In the order of `Texts::languages`.
    std::vector<Language> languages;
    bool isLanguageLost = false;
    std::vector<TextUse> textUses;
    /// By candidate: the entry that gives, or was meant to give, their persona.
    std::vector<json::Value> assignments;

    /// The ids of the pack's records that the parts' files name.
    std::vector<Reference> partReferences;
    /// The parts' rules that a game can do without.
    std::vector<std::function<void(Problems&)>> partChecks;

    const Table& of(TableKind table) const { return tables[std::size_t(table)]; }
    template <class Kind>
    const Record& of(Id<Kind> id) const {
        return of(Kind::table).records[id.index];
    }
};

struct LoadedPack;

/// Reads an optional library's files, if there are any, into a pack that has its tables, its texts and the parts
/// before.
using PartLoader = void (*)(const Files& files, Pack& pack, LoadedPack& loaded);

struct LoadOptions {
    /// Character definitions, and the notes on translations, which only the baker and the checks read.
    bool characters = true;
    /// Sheet metadata, without which nobody has a portrait.
    bool sheets = true;
    /// Tags of the languages to load; all of them if empty.
    std::vector<std::string> locales{};
    /// Overrules the source language of the translations' file, unless it is empty.
    std::string source{};
    ForEach forEach = forEachInTurn;
    std::vector<PartLoader> parts{};
    /// An earlier load from Files that remember their Documents. A character or sheet whose Document is still the same
    /// one is not read again. The result is the same with or without it.
    const LoadedPack* earlier = nullptr;
};

struct LoadedPack {
    PackPtr pack;
    Origins origins;
    /// Those of files, types and references. Rules that span records are the workshop's.
    Problems problems;
};

/// Always gives a Pack, with whatever could be read, so that a broken one can be opened and repaired.
LoadedPack loadPack(const Files& files, const LoadOptions& options = {});

/// A Pack that has only languages.
LoadedPack loadTexts(const Files& files, Settings settings, const LoadOptions& options);

/// Any file in the format of `data/migrations.json`, such as a list of the changes that a game's own code intends.
Migrations readHistory(const json::Document& document, const Pack& pack, Problems& problems);

/// One of the texts that every record of a table has.
struct TextKind {
    /// "name", "intro", "line", or a persona's situation.
    std::string_view name;
    std::string pattern;

    std::string keyOf(std::string_view id) const;
};

std::vector<TextKind> textKindsOf(const Settings& settings, TableKind table);

/// Whether some language names a record of this id, or the table has no names to go by.
bool mayBeNamed(const Pack& pack, TableKind table, std::string_view id);

} // namespace maeul
