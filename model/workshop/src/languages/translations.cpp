#include <maeul/workshop/translations.hpp>

#include "../checks/checker.hpp"

#include <maeul/art/hash.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/parallel.hpp>

namespace maeul::workshop {
namespace {

using json::Tree;
using json::Value;

/// The record is by the texts' hashes and not by their keys, so that renaming a key does not disturb it.
/// The first ten hex digits of its hash. A one before them keeps the zeros.
std::string markOf(std::string_view text) {
    std::array<char, 11> digits{};
    char* end = digits.data() + digits.size();
    std::to_chars(digits.data(), end, art::Hash().add(text).value() >> 24 | 1ULL << 40, 16);
    return {digits.data() + 1, end};
}

} // namespace

LoadedPack loadCatalogues(const Files& folder, const std::string& source) {
    Settings settings;
    settings.paths.i18n = ".";
    settings.paths.translations = ".maeul/translations.json";
    return loadTexts(folder, std::move(settings), {.source = source, .forEach = forEachInParallel});
}

std::optional<TextPlace> textPlaceOf(const LoadedPack& loaded, const Problem& problem) {
    const auto& languages = loaded.origins.languages;
    for (std::size_t language = 0; language < languages.size(); ++language) {
        for (const auto& [root, prefix] : languages[language].files) {
            if (root.document().path() != problem.location.file)
                continue;
            std::string key;
            for (const std::string& part :
                 json::parsePointer(problem.location.pointerInOurShape()).value_or(json::Path()))
                key += concat(key.empty() ? "" : ".", part);
            return TextPlace{language, key.empty() || key.starts_with(prefix) ? key : prefix + key};
        }
    }
    return std::nullopt;
}

Value patternOf(const LoadedPack& loaded, std::size_t language, Id<Text> key) {
    return loaded.origins.languages[language][key];
}

std::vector<Id<Text>> keysInSourceOrder(const LoadedPack& loaded) {
    if (loaded.origins.languages.empty())
        return {};
    std::vector<Id<Text>> keys;
    keys.reserve(loaded.pack->texts.keys.size());
    for (std::uint32_t key = 0; key < loaded.pack->texts.keys.size(); ++key)
        keys.push_back({key});
    const Origins::Language& source = loaded.origins.languages[sourceIndexOf(*loaded.pack)];
    const auto rest = std::ranges::stable_partition(keys, [&](Id<Text> key) { return bool(source[key]); });
    std::ranges::sort(keys.begin(), rest.begin(), {}, [&](Id<Text> key) {
        return std::pair<std::string_view, std::uint32_t>(source[key].document().path(), source[key].number());
    });
    return keys;
}

bool isStale(const LoadedPack& loaded, std::size_t language, Id<Text> key) {
    const Pack& pack = *loaded.pack;
    const auto* recorded = lookUp(pack.translations.recorded, pack.texts.languages[language].locale());
    if (!recorded)
        return false;
    const Value text = patternOf(loaded, language, key);
    const std::string own = markOf(text.string()) + ' ';
    const auto first = std::ranges::lower_bound(*recorded, own);
    if (!text || first == recorded->end() || !first->starts_with(own))
        return false;
    const Value source = patternOf(loaded, sourceIndexOf(pack), key);
    return source && !std::binary_search(first, recorded->end(), own + markOf(source.string()));
}

std::vector<Coverage> coverageOf(const LoadedPack& loaded) {
    const Texts& texts = loaded.pack->texts;
    std::vector<Coverage> coverages;
    for (std::size_t language = 0; language < loaded.origins.languages.size(); ++language) {
        Coverage coverage{texts.languages[language].locale()};
        const auto base = baseOf(texts, language);
        for (std::uint32_t key = 0; key < texts.keys.size(); ++key) {
            const Value text = patternOf(loaded, language, {key});
            const bool isInSource = bool(patternOf(loaded, sourceIndexOf(*loaded.pack), {key}));
            coverage.total += isInSource;
            coverage.missing += isInSource && !text && !(base && patternOf(loaded, *base, {key}));
            coverage.empty += isInSource && isBlank(text);
            coverage.extra += text && !isInSource;
            coverage.stale += isStale(loaded, language, {key});
        }
        coverages.push_back(std::move(coverage));
    }
    return coverages;
}

void acceptTranslations(Editing& editing, const Acceptance& acceptance) {
    editing.settle();
    const LoadedPack& loaded = editing.loaded();
    const Pack& pack = editing.pack();
    if (loaded.origins.isLanguageLost)
        throw Refusal("a language cannot be read, and its record would be lost; mend it first");
    const std::string path = recordPathOf(pack.settings.paths);
    Tree record = Tree::object();
    for (std::size_t language = 0; language < loaded.origins.languages.size(); ++language) {
        const std::string& locale = pack.texts.languages[language].locale();
        std::set<std::string> marks;
        for (std::uint32_t key = 0; key < pack.texts.keys.size() && language != sourceIndexOf(pack); ++key) {
            const Value text = patternOf(loaded, language, {key}),
                        source = patternOf(loaded, sourceIndexOf(pack), {key});
            if (text.string().empty() || !source)
                continue;
            const std::string own = markOf(text.string()) + ' ';
            const std::string name(pack.texts.keys[key]);
            const bool isChosen = acceptance.language.value_or(language) == language;
            if (const auto given = acceptance.madeFrom.find(name); isChosen && given != acceptance.madeFrom.end())
                marks.insert(own + markOf(given->second));
            else if (isStale(loaded, language, {key}) &&
                     !(isChosen && (acceptance.isForEveryKey || acceptance.keys.contains(name))))
                marks.insert(*std::ranges::lower_bound(*lookUp(pack.translations.recorded, locale), own));
            else
                marks.insert(own + markOf(source.string()));
        }
        Tree list = Tree::array();
        for (const std::string& mark : marks)
            list.add(mark);
        if (!marks.empty())
            record.add(locale, std::move(list));
    }
    editing.write(path, record.text());
}

Result<Edit> waive(const WorkingCopy& working, const Waiver& waiver) {
    return makeEdit(working, concat("Waive ", waiver.code, " for ", waiver.key), [&](Editing& editing) {
        if (waiver.reason.find_first_not_of(" \t\n") == std::string::npos)
            throw Refusal("a waiver needs a reason");
        const std::string& path = editing.pack().settings.paths.translations;
        if (editing.files().parse(path)->isMissing())
            editing.write(path, "{\n  \"waivers\": []\n}\n");
        Tree entry = Tree::object();
        for (const auto& [key, text] : {std::pair("key", &waiver.key),
                                        {"code", &waiver.code},
                                        {"locale", &waiver.locale},
                                        {"reason", &waiver.reason}})
            if (!text->empty())
                entry.add(key, *text);
        JsonEditor& editor = editing.json(path);
        if (!editor.root()["waivers"].is(json::Type::Array))
            editor.put(editor.root(), json::Path{"waivers"}, Tree::array());
        editor.add(editor.root()["waivers"], {}, entry);
    });
}

std::vector<SampleArgument> sampleArgumentsOf(const Display& display, std::string_view key) {
    const Pack& pack = display.pack();
    const Id<Text> id = pack.texts.find(key);
    const bool isOurs = std::ranges::contains(messagesOf(pack), key, &MessageKind::key);
    const auto firstName = [&](const auto& table) {
        return table.size() == 0 ? "Maeul" : std::string(display.name(table.records.front()));
    };
    std::map<std::string, SampleArgument> samples;
    for (const Language& language : pack.texts.languages)
        for (const text::Placeholder& placeholder : text::PatternExaminer(language.locale())
                                                        .examine(language.hasArguments(id) ? language.find(id) : "")
                                                        .placeholders) {
            SampleArgument& sample =
                samples.try_emplace(placeholder.name, SampleArgument{placeholder.name}).first->second;
            sample.isNumber |= placeholder.needsNumber || (isOurs && isNumberArgument(placeholder.name));
            if (!placeholder.cases.empty())
                sample.value = placeholder.cases.front();
        }
    std::vector<SampleArgument> list;
    for (auto& [name, sample] : samples) {
        if (sample.isNumber)
            sample.value = "3";
        else if (sample.value.empty())
            sample.value = name == "time"      ? text::Formatter().duration(display, {7'500'000})
                           : name == "subject" ? firstName(pack.items)
                                               : firstName(pack.candidates);
        list.push_back(std::move(sample));
    }
    return list;
}

Result<Message> messageWith(std::string key, std::span<const SampleArgument> samples) {
    Message message{std::move(key)};
    for (const auto& [name, isNumber, value] : samples) {
        const json::Document document({}, {isNumber ? value : "null"});
        const std::string_view digits = document.root().is(json::Type::Number) ? document.root().raw() : "";
        Message::Value& given = message.arguments.emplace_back(Message::Argument{name, value}).value;
        if (!isNumber)
            continue;
        if (const auto whole = digits.empty() ? std::nullopt : parseWhole(digits))
            given = *whole;
        else if (const auto decimal = digits.empty() ? std::nullopt : parseFixed(digits))
            given = *decimal;
        else
            return Failure(concat('{', name, "} needs a number such as 1200 or 2.5, not ", inQuotes(value)));
    }
    return message;
}

TranslatorNotes::TranslatorNotes(const LoadedPack& loaded) : mLoaded(loaded) {
    for (const Origins::TextUse& use : loaded.origins.textUses)
        mUses.emplace(use.key.index, use);
    for (const MessageKind* kind : messagesOf(*loaded.pack))
        mMessages.emplace(kind->key, kind);
}

std::string TranslatorNotes::of(Id<Text> key) const {
    const Pack& pack = *mLoaded.pack;
    if (const auto use = mUses.find(key.index); use != mUses.end()) {
        const auto& [table, record, kind, text] = use->second;
        std::string note = concat("The ", inQuotes(textKindsOf(pack.settings, table)[kind].name), " of the ",
                                  nounOf(table), ' ', idOf(pack, {table, record}));
        if (const Candidate* who = table == TableKind::Roster ? &pack.candidates.records[record] : nullptr;
            who && who->role && who->persona)
            note += concat(" (", pack.roles[who->role].id, ", ", pack.personas[who->persona].id, ')');
        return note + '.';
    }
    const auto kind = mMessages.find(pack.texts.keys[key.index]);
    if (kind == mMessages.end() || kind->second->arguments.empty())
        return {};
    return concat("ICU MessageFormat. It may use ", listed(kind->second->arguments), '.');
}

} // namespace maeul::workshop
