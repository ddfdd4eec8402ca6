#include <maeul/workshop/exchange.hpp>

#include "../checks/checker.hpp"
#include "../editing/text_editor.hpp"
#include "../tables/cell_damage.hpp"
#include "units.hpp"

#include <maeul/content/i18next.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/text/encoding.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/writing.hpp>
#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {
namespace {

std::optional<std::size_t> indexOf(const Texts& texts, std::string_view locale) {
    const Language* language = texts.exactly(locale);
    return language ? std::optional(language - texts.languages.data()) : std::nullopt;
}

/// A header in capitals must not make KO.json.
std::string inUsualCase(std::string tag) {
    for (char& c : std::span(tag).first(std::min(tag.size(), tag.find_first_of("-_"))))
        c = char(std::tolower(static_cast<unsigned char>(c)));
    return tag;
}

bool isGarbled(const std::string& target, const std::string& before, std::string_view source) {
    // A game may well call a stranger "???".
    const bool asksTooMuch = target.contains("???") && !source.contains("???");
    return asksTooMuch || text::printable(target).contains("\uFFFD") || hasLostLetters(before, target);
}

void takeUnits(Editing& editing, const Units& units, const std::string& file, Import& result) {
    if (!editing.pack().texts.exactly(units.locale)) {
        const std::string& folder = editing.pack().settings.paths.i18n;
        const std::string path = concat(folder == "." ? "" : folder + '/', inUsualCase(units.locale), ".json");
        if (!isId(units.locale) || !editing.files().read(path).isMissing())
            throw Refusal(isId(units.locale) ? path + " cannot be read; mend it first"
                                             : inQuotes(units.locale) + " is not a language tag");
        editing.write(path, "{}\n");
        editing.settle();
    }
    const LoadedPack& loaded = editing.loaded();
    const Texts& texts = editing.pack().texts;
    Acceptance acceptance{.language = indexOf(texts, units.locale)};
    if (acceptance.language == sourceIndexOf(editing.pack()))
        throw Refusal(units.locale + " is the source language, and is not translated");
    TextEditor editor(editing, *acceptance.language);
    std::map<std::string_view, const Units::Unit*> seen;
    for (const Units::Unit& unit : units.units) {
        const auto report = [&](Code code, std::string message) {
            result.problems.emplace_back(code, Location{file, unit.line}, std::move(message));
        };
        const json::Value source = patternOf(loaded, sourceIndexOf(editing.pack()), texts.find(unit.key));
        const std::string before(writtenText(patternOf(loaded, *acceptance.language, texts.find(unit.key))));
        if (text::trimmed(unit.target).empty())
            continue;
        if (const auto [first, isNew] = seen.emplace(unit.key, &unit); !isNew && first->second->target != unit.target) {
            report(codes::duplicateKey,
                   concat(inQuotes(unit.key), " has another translation on line ", first->second->line, "; keep one"));
        } else if (!source) {
            report(codes::unusedText,
                   concat("the source no longer has ", inQuotes(unit.key), ", so its translation is left out"));
        } else if (unit.target != before && isGarbled(unit.target, before, source.string())) {
            report(codes::notUtf8, concat("the translation of ", inQuotes(unit.key),
                                          " has characters that were lost to a wrong encoding"));
        } else if (isFormulaError(unit.target)) {
            report(codes::badCell, concat(unit.target, " is a formula's error; mend the formula"));
        } else if (isNew && !isRespelt(before, unit.target)) {
            // Space at either end counts only where the source has some.
            const bool keepsSpace = text::trimmed(source.string()) != source.string();
            const std::string after = text::composed(keepsSpace ? unit.target : text::trimmed(unit.target));
            editor.set(unit.key, after);
            result.changes.push_back({unit.key, units.locale, before, after});
            const bool isCurrent =
                !unit.source || isRespelt(text::withoutWidth(writtenText(source)), text::withoutWidth(*unit.source));
            acceptance.madeFrom[unit.key] = isCurrent ? std::string(source.string()) : *unit.source;
        }
    }
    if (!result.changes.empty())
        acceptTranslations(editing, acceptance);
}

} // namespace

std::string exportTranslations(const LoadedPack& loaded, const Assignment& assignment) {
    const Pack& pack = *loaded.pack;
    const auto language = indexOf(pack.texts, assignment.locale);
    const TranslatorNotes notes(loaded);
    Units units{pack.sourceLanguage() ? pack.sourceLanguage()->locale() : "",
                language ? pack.texts.languages[*language].locale() : assignment.locale};
    for (const Id<Text> key : keysInSourceOrder(loaded)) {
        const std::string source(writtenText(patternOf(loaded, sourceIndexOf(pack), key)));
        const std::string target(language ? writtenText(patternOf(loaded, *language, key)) : "");
        const auto state = text::trimmed(target).empty()     ? Units::State::New
                           : isStale(loaded, *language, key) ? Units::State::Stale
                                                             : Units::State::Translated;
        if (!source.empty() && (state != Units::State::Translated || !assignment.isOnlyWhatIsNeeded))
            units.units.push_back({std::string(pack.texts.keys[key.index]), source, target, state, notes.of(key)});
    }
    return assignment.format == ExchangeFormat::Csv ? toCsv(units) : toXliff(units);
}

Import importTranslations(const WorkingCopy& working, const std::string& fileName, std::string_view bytes,
                          const std::string& locale, std::string_view encoding) {
    Import result;
    const auto start = text::decode(bytes.substr(0, 64), "UTF-8");
    auto units = text::trimmed(start->text).starts_with('<') ? fromXliff(fileName, bytes, result.problems)
                                                             : fromCsv({fileName, bytes, encoding}, result.problems);
    if (!units)
        return result;
    const Texts& texts = working.pack().texts;
    const auto meant = [&](const std::string& tag) {
        // A tool that says ko-KR means the pack's ko, and no new regional file. zh-TW is not its zh, though.
        const Language* own = texts.exactly(tag) ? texts.exactly(tag) : texts.exactly(text::shortestTag(tag));
        return own && own != working.pack().sourceLanguage() ? own->locale() : tag;
    };
    const auto languageOf = [](const std::string& tag) {
        return text::shortestTag(tag.substr(0, tag.find_first_of("-_")));
    };
    const auto edit =
        makeEdit(working, concat("Import ", fileName.substr(fileName.rfind('/') + 1)), [&](Editing& editing) {
            if (!locale.empty() && !units->locale.empty() && languageOf(locale) != languageOf(units->locale))
                throw Refusal(concat("the file is for ", units->locale, ", not for ", locale));
            units->locale = locale.empty() ? meant(units->locale) : locale;
            if (units->locale.empty())
                throw Refusal("the file does not say which language it is for; name one");
            takeUnits(editing, *units, fileName, result);
        });
    if (!edit)
        result.problems.emplace_back(codes::badCell, Location{fileName}, edit.error());
    if (countOf(result.problems, Severity::Error) > 0)
        return result;
    result.edit = result.changes.empty() ? Edit{edit->title} : *edit;
    if (!result.changes.empty())
        result.consequences = consequencesOf(*edit, working).ofRules;
    return result;
}

} // namespace maeul::workshop
