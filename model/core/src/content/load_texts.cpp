#include "load_texts.hpp"

#include "pack_documents.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>

namespace maeul {
namespace {

struct LanguageReader {
    Reader& reader;
    NameIndex& keys;
    Language& language;
    std::vector<json::Value>& places;
    std::string key{};

    void readMembers(json::Value object) {
        const std::size_t prefix = key.size();
        for (const json::Value member : object) {
            if (isComment(member.key()))
                continue;
            key.resize(prefix);
            key += member.key();
            if (member.is(json::Type::Object)) {
                key += '.';
                readMembers(member);
            } else {
                readText(member);
            }
        }
    }

    void readText(json::Value member) {
        if (key.size() > limits::textKeyLength)
            return reader.report(codes::limit, member.keyLocation(),
                                 concat("this key is longer than the limit of ", limits::textKeyLength, " bytes"));
        const Id<Text> id{keys.add(key).index};
        if (id.index >= places.size())
            places.resize(id.index + 1);
        if (const json::Value first = places[id.index]) {
            const Location place = member.keyLocation();
            return reader.report(codes::duplicateKey, place,
                                 concat("the key ", inQuotes(key), " is on line ", first.keyLocation().line,
                                        &first.document() == &member.document() ? "" : " of " + first.document().path(),
                                        " and again on line ", place.line, "; delete one of them"));
        }
        places[id.index] = member;
        if (reader.expect(member, json::Type::String, "a text in quotes"))
            language.set(id, member.string());
    }
};

std::string expanded(std::string_view pattern, std::string_view placeholder, std::string_view word) {
    std::string result;
    result.reserve(pattern.size() + word.size());
    for (auto at = pattern.find(placeholder); at != std::string_view::npos; at = pattern.find(placeholder)) {
        result.append(pattern.substr(0, at)).append(word);
        pattern.remove_prefix(at + placeholder.size());
    }
    result += pattern;
    return result;
}

} // namespace

Problems readLanguages(const LanguageDocuments& documents, Texts& texts, Origins& origins) {
    Problems problems;
    Reader reader(problems);
    for (const auto& [locale, catalogues] : documents) {
        Origins::Language origin;
        Language language(locale);
        for (const auto& [document, prefix] : catalogues) {
            const json::Value root = document->root();
            if (!root || !reader.expect(root, json::Type::Object, "an object of texts by key")) {
                origins.isLanguageLost = true;
                continue;
            }
            origin.files.push_back({root, prefix});
            LanguageReader{reader, texts.keys, language, origin.texts, prefix}.readMembers(root);
        }
        if (origin.files.empty())
            continue;
        origin.root = origin.files.front().root;
        texts.languages.push_back(std::move(language));
        origins.languages.push_back(std::move(origin));
    }
    return problems;
}

std::string TextKind::keyOf(std::string_view id) const {
    return expanded(pattern, "{id}", id);
}

std::vector<TextKind> textKindsOf(const Settings& settings, TableKind table) {
    const KeyPatterns& keys = settings.keys;
    const std::array<const std::string*, tableCount> names{&keys.role,    &keys.name,     &keys.persona, nullptr,
                                                           &keys.item,    &keys.worksite, &keys.mine,    nullptr,
                                                           &keys.project, &keys.dungeon,  nullptr};
    std::vector<TextKind> kinds;
    if (const std::string* name = names[std::size_t(table)])
        kinds.push_back({"name", *name});
    if (table == TableKind::Roster)
        kinds.insert(kinds.end(), {{"intro", keys.intro}, {"line", keys.line}});
    if (table == TableKind::Personas)
        for (const Situation situation : std::span(situations).subspan(1)) {
            const std::string* theirs = lookUp(keys.situations, nameOf(situation));
            kinds.push_back(
                {nameOf(situation), expanded(keys.say, "{situation}", theirs ? *theirs : nameOf(situation))});
        }
    return kinds;
}

void linkTexts(Pack& pack, Origins& origins) {
    // `members` gives where a record keeps its texts, in the order of their kinds.
    const auto link = [&]<class Record>(Table<Record>& table, const auto& members) {
        const std::vector<TextKind> kinds = textKindsOf(pack.settings, Record::table);
        for (Record& record : table.records)
            for (std::uint32_t kind = 0; kind < kinds.size(); ++kind) {
                const Id<Text> key{pack.texts.keys.add(kinds[kind].keyOf(record.id)).index};
                *members(record)[kind] = key;
                origins.textUses.push_back({Record::table, table.idOf(record).index, kind, key});
            }
    };
    const auto name = [](auto& record) { return std::array{&record.name}; };
    link(pack.candidates, [](Candidate& one) { return std::array{&one.name, &one.intro, &one.line}; });
    link(pack.personas, [](Persona& one) { return std::array{&one.name, &one.say[1], &one.say[2], &one.say[3]}; });
    link(pack.roles, name);
    link(pack.items, name);
    link(pack.worksites, name);
    link(pack.mines, name);
    link(pack.projects, name);
    link(pack.dungeons, name);
}

bool mayBeNamed(const Pack& pack, TableKind table, std::string_view id) {
    const std::vector<TextKind> kinds = textKindsOf(pack.settings, table);
    return kinds.empty() || pack.texts.find(kinds.front().keyOf(id));
}

} // namespace maeul
