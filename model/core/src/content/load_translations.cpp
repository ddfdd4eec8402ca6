#include "load_texts.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul {

static const Shape& shapeOf(std::type_identity<Waiver>) {
    constexpr Rule text{.presence = Presence::Required, .spelling = Spelling::Free};
    static const Shape shape{"waiver",
                             {field<&Waiver::key>("key", "the text's key", text),
                              field<&Waiver::code>("code", "the problem's code", {Presence::Required}),
                              field<&Waiver::locale>("locale", "only this language; by default all"),
                              field<&Waiver::reason>("reason", "why the text is right as it is", text)}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Translations>) {
    static const Shape shape{
        "translations",
        {field<&Translations::source>("source",
                                      "the language that the others are made from; by default the first fallback"),
         field<&Translations::ownPrefixes>("ownPrefixes", "keys that start with one of these must be used by the pack",
                                           {.spelling = Spelling::Free}),
         field<&Translations::waivers>("waivers", "checks that are turned off for one text")}};
    return shape;
}

std::string recordPathOf(const Paths& paths) {
    return paths.translations.substr(0, paths.translations.rfind(".json")) + ".lock.json";
}

void readTranslations(const Files& files, const std::string& chosenSource, Pack& pack, LoadedPack& loaded) {
    const Paths& paths = pack.settings.paths;
    if (auto document = json::readDocument(files, paths.translations); !document->isMissing()) {
        readFile(*document, pack.translations, loaded.problems);
        loaded.origins.translations = document->root();
        loaded.origins.documents.push_back(std::move(document));
    }
    if (const json::Value source = loaded.origins.translations["source"];
        !pack.translations.source.empty() && !pack.texts.closestTo(source.string()) && !loaded.origins.isLanguageLost)
        loaded.problems.emplace_back(codes::unknownReference, source.location(),
                                     concat("there is no language ", inQuotes(source.string()), " in ", paths.i18n));

    if (!chosenSource.empty())
        pack.translations.source = chosenSource;

    const json::DocumentPtr record = json::readDocument(files, recordPathOf(paths));
    if (!record->isMissing() && !record->root())
        append(loaded.problems, record->problems());
    for (const json::Value language : record->root()) {
        std::vector<std::string> marks;
        for (const json::Value mark : language)
            marks.emplace_back(mark.string());
        std::ranges::sort(marks);
        pack.translations.recorded.emplace_back(language.key(), std::move(marks));
    }
}

} // namespace maeul
