#include "checker.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/encoding.hpp>
#include <maeul/text/pseudo.hpp>

namespace maeul::workshop {

std::optional<std::size_t> baseOf(const Texts& texts, std::size_t language) {
    const std::string_view tag = texts.languages[language].locale();
    const std::string_view base = tag.substr(0, tag.find_first_of("-_"));
    const auto found = std::ranges::find(texts.languages, base, &Language::locale);
    // A pseudo-locale, or a language in another script, is whole by itself.
    const bool hasScript =
        tag.substr(base.size()).size() >= 5 && tag.find_first_of("-_", base.size() + 1) >= base.size() + 5;
    if (base == tag || found == texts.languages.end() || hasScript || text::pseudoNamed(tag))
        return std::nullopt;
    return found - texts.languages.begin();
}

bool isRegional(const Texts& texts, const Language& language) {
    return baseOf(texts, std::size_t(&language - texts.languages.data())).has_value();
}

std::size_t sourceIndexOf(const Pack& pack) {
    return pack.texts.languages.empty() ? 0 : std::size_t(pack.sourceLanguage() - pack.texts.languages.data());
}

bool isBlank(json::Value text) {
    const std::string_view written = text.string();
    const std::size_t first = written.find_first_not_of(" \t\r\n");
    // The no-break and the ideographic space are rare, and need a closer look.
    const auto isOddSpace = [](std::string_view rest) {
        return rest.starts_with("\u00A0") || rest.starts_with("\u3000");
    };
    return text.is(json::Type::String) &&
           (first == std::string::npos || (isOddSpace(written.substr(first)) && text::trimmed(written).empty()));
}

Location placeOfMissing(const Origins::Language& language, std::string_view key) {
    const auto own =
        std::ranges::find_if(language.files, [&](const auto& file) { return key.starts_with(file.prefix); });
    Location place = (own == language.files.end() ? language.root : own->root).location();
    json::appendToPointer(place.pointer, key);
    place.pointerInView.reset();
    return place;
}

const Origins::TextUse* Checker::useOf(Id<Text> key) const {
    if (mUses.empty()) {
        mUses.resize(pack.texts.keys.size());
        for (const Origins::TextUse& use : origins.textUses)
            mUses[use.key.index] = &use;
    }
    return mUses[key.index];
}

void Checker::reportText(Code code, Id<Text> key, Location place, std::string_view message) {
    const Origins::TextUse* use = useOf(key);
    problems.emplace_back(
        code, std::move(place), concat(inQuotes(pack.texts.keys[key.index]), ": ", message),
        use ? Subject{std::string(nameOf(use->table)), std::string(pack.table(use->table).ids[use->record])}
            : Subject());
}

void Checker::reportMissingText(std::size_t language, std::string_view key, Subject about) {
    constexpr std::size_t maxSuggestions = 50;
    const Origins::Language& own = origins.languages[language];
    const auto isStray = [&](Id<Text> other) {
        const auto hasIt = [&](const Origins::Language& one) { return bool(one[other]); };
        return own[other] && !useOf(other) && std::ranges::count_if(origins.languages, hasIt) == 1;
    };
    NearestName nearest(key);
    if (mSuggestions++ < maxSuggestions)
        for (std::uint32_t other = 0; other < pack.texts.keys.size(); ++other)
            if (isStray({other}) &&
                !std::ranges::contains(economyMessages(), pack.texts.keys[other], &MessageKind::key))
                nearest.consider(pack.texts.keys[other]);
    const bool isMisspelt = !nearest.name().empty();
    problems.emplace_back(codes::missingText,
                          isMisspelt ? own[pack.texts.find(nearest.name())].keyLocation() : placeOfMissing(own, key),
                          concat(pack.texts.languages[language].locale(), " has no text ", inQuotes(key), "; add it",
                                 isMisspelt ? ", or correct this key, which nothing uses" : ""),
                          std::move(about));
}

} // namespace maeul::workshop
