#include "checker.hpp"

#include <maeul/workshop/translations.hpp>

namespace maeul::workshop {

static bool hasReason(const Waiver& waiver) {
    return waiver.reason.find_first_not_of(" \t\n") != std::string::npos;
}

static bool covers(const Waiver& waiver, const Texts& texts, std::string_view code, std::size_t language) {
    return waiver.code == code && hasReason(waiver) &&
           (waiver.locale.empty() || texts.exactly(waiver.locale) == &texts.languages[language]);
}

bool isWaived(const Pack& pack, Code code, std::size_t language, Id<Text> key) {
    return std::ranges::any_of(pack.translations.waivers, [&](const Waiver& waiver) {
        return waiver.key == pack.texts.keys[key.index] && covers(waiver, pack.texts, code.name, language);
    });
}

void applyWaivers(Checker& checker, const LoadedPack& loaded, bool hasEveryProblem) {
    const std::vector<Waiver>& waivers = checker.pack.translations.waivers;
    std::multimap<std::string_view, std::size_t> byKey;
    for (std::size_t i = 0; i < waivers.size(); ++i)
        byKey.emplace(waivers[i].key, i);
    std::vector<bool> isUsed(waivers.size());
    std::erase_if(checker.problems, [&](const Problem& problem) {
        const auto place = waivers.empty() ? std::nullopt : textPlaceOf(loaded, problem);
        bool isCovered = false;
        for (auto [entry, end] = byKey.equal_range(place ? place->key : ""); place && entry != end; ++entry)
            if (covers(waivers[entry->second], checker.pack.texts, problem.code, place->language))
                isCovered = isUsed[entry->second] = true;
        return isCovered;
    });
    constexpr std::array ofOtherCommands{codes::textOverflow.name, codes::missingGlyph.name,
                                         codes::languageSwitch.name};
    const json::Value list = checker.origins.translations["waivers"];
    std::vector<json::Value> places;
    std::ranges::copy(list, std::back_inserter(places));
    for (std::size_t i = 0; i < waivers.size() && hasEveryProblem; ++i) {
        const auto report = [&](std::string message) {
            checker.problems.emplace_back(codes::unusedWaiver, (i < places.size() ? places[i] : list).location(),
                                          std::move(message));
        };
        const Waiver& waiver = waivers[i];
        // The problem may be in a language that cannot be read, or need fonts or a save to be seen.
        const bool isOutOfSight =
            checker.origins.isLanguageLost ||
            (std::ranges::contains(ofOtherCommands, waiver.code) && checker.pack.texts.find(waiver.key));
        if (!hasReason(waiver))
            report("a waiver counts only with a reason; write one");
        else if (!isUsed[i] && !isOutOfSight)
            report(concat(inQuotes(waiver.key), " has no problem ", inQuotes(waiver.code), "; delete this waiver"));
    }
}

} // namespace maeul::workshop
