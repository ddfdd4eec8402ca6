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
                                        " and again on line ", place.line, "; delete one of them"));
        }
        places[id.index] = member;
        if (reader.expect(member, json::Type::String, "a text in quotes"))
            language.set(id, member.string());
    }
};

std::string expanded(std::string pattern, std::string_view placeholder, std::string_view word) {
    for (auto at = pattern.find(placeholder); at != std::string::npos; at = pattern.find(placeholder, at + word.size()))
        pattern.replace(at, placeholder.size(), word);
    return pattern;
}

const std::string* namePatternOf(const KeyPatterns& keys, TableKind table) {
    const std::array<const std::string*, tableCount> patterns{&keys.role,    &keys.name,     &keys.persona, nullptr,
                                                              &keys.item,    &keys.worksite, &keys.mine,    nullptr,
                                                              &keys.project, &keys.dungeon,  nullptr};
    return patterns[std::size_t(table)];
}

} // namespace

Problems readLanguages(std::span<const json::Document* const> documents, Texts& texts, Origins& origins) {
    Problems problems;
    Reader reader(problems);
    for (const json::Document* document : documents) {
        const json::Value root = document->root();
        if (!root || !reader.expect(root, json::Type::Object, "an object of texts by key")) {
            origins.isLanguageLost = true;
            continue;
        }
        Language& language = texts.languages.emplace_back(std::string(stemOf(document->path())));
        origins.languages.push_back({root, {}});
        LanguageReader{reader, texts.keys, language, origins.languages.back().texts}.readMembers(root);
    }
    return problems;
}

void linkTexts(Pack& pack, Origins& origins) {
    const KeyPatterns& patterns = pack.settings.keys;
    const auto use = [&]<class Record>(const Table<Record>& table, const Record& record, const std::string& pattern) {
        const Id<Text> key{pack.texts.keys.add(expanded(pattern, "{id}", record.id)).index};
        Origins::TextUse next{Record::table, table.idOf(record).index, 0, key};
        if (const auto& uses = origins.textUses;
            !uses.empty() && uses.back().table == next.table && uses.back().record == next.record)
            next.kind = uses.back().kind + 1;
        origins.textUses.push_back(next);
        return key;
    };
    const auto useNames = [&]<class Record>(Table<Record>& table) {
        for (Record& record : table.records)
            record.name = use(table, record, *namePatternOf(patterns, Record::table));
    };

    for (Candidate& candidate : pack.candidates.records) {
        candidate.name = use(pack.candidates, candidate, patterns.name);
        candidate.intro = use(pack.candidates, candidate, patterns.intro);
        candidate.line = use(pack.candidates, candidate, patterns.line);
    }
    for (Persona& persona : pack.personas.records) {
        persona.name = use(pack.personas, persona, patterns.persona);
        for (const Situation situation : std::span(situations).subspan(1))
            persona.say[std::size_t(situation)] =
                use(pack.personas, persona, expanded(patterns.say, "{situation}", nameOf(situation)));
    }
    useNames(pack.roles);
    useNames(pack.items);
    useNames(pack.worksites);
    useNames(pack.mines);
    useNames(pack.projects);
    useNames(pack.dungeons);
}

bool mayBeNamed(const Pack& pack, TableKind table, std::string_view id) {
    const std::string* pattern = namePatternOf(pack.settings.keys, table);
    return !pattern || pack.texts.find(expanded(*pattern, "{id}", id));
}

} // namespace maeul
