#include <maeul/display/display.hpp>

#include <maeul/display/villager.hpp>

#include <algorithm>

namespace maeul {

Display::Display(PackPtr pack, std::string_view locale) : mPack(std::move(pack)) {
    setLocale(locale);
}

bool Display::setLocale(std::string_view locale) {
    const Texts& texts = mPack->texts;
    mLanguages.clear();
    const auto add = [&](const Language* language) {
        if (language && std::ranges::find(mLanguages, language) == mLanguages.end())
            mLanguages.push_back(language);
    };
    const Language* chosen = texts.closestTo(locale);
    add(chosen);
    // A regional file holds only what differs from its language's own.
    add(texts.closestTo(locale.substr(0, locale.find_first_of("-_"))));
    mOwn = std::max<std::size_t>(1, mLanguages.size());
    for (const std::string& fallback : mPack->settings.fallback)
        add(texts.closestTo(fallback));
    for (const Language& language : texts.languages)
        add(language.isPseudo() ? nullptr : &language);
    return chosen != nullptr;
}

std::string_view Display::locale() const {
    return mLanguages.empty() ? std::string_view() : mLanguages.front()->locale();
}

std::string_view Display::text(Id<Text> key) const {
    if (const std::string_view own = mLanguages.empty() ? std::string_view() : mLanguages.front()->find(key);
        !own.empty())
        return own;
    const Language* language = languageOf(key);
    return language ? language->find(key) : std::string_view();
}

const Language* Display::languageOf(Id<Text> key) const {
    for (std::size_t i = 0; i < mLanguages.size(); ++i) {
        if (mLanguages[i]->find(key).empty())
            continue;
        if (i >= mOwn && mObserver)
            mObserver(key, *mLanguages[i]);
        return mLanguages[i];
    }
    return nullptr;
}

std::string_view Display::name(const Recipe& recipe) const {
    return recipe.product ? name(mPack->items[recipe.product]) : recipe.id;
}

std::string_view Display::name(const Work& work) const {
    return work.recipe ? name(mPack->recipes[work.recipe]) : name(mPack->projects[work.project]);
}

std::string_view Display::rosterName(std::string_view rosterId) const {
    const Candidate* candidate = mPack->candidates.get(rosterId);
    return candidate ? name(*candidate) : std::string_view();
}

std::string_view Display::nameOf(const Identity& identity) const {
    const Candidate* candidate = mPack->candidates.get(identity.rosterId);
    return candidate ? name(*candidate) : identity.savedName;
}

std::string_view Display::intro(const VillagerState& villager) const {
    const Candidate* candidate = candidateOf(*mPack, villager);
    return candidate ? intro(*candidate) : std::string_view();
}

std::string_view Display::personaName(const Candidate& candidate) const {
    return candidate.persona ? name(mPack->personas[candidate.persona]) : std::string_view();
}

std::string_view Display::personaName(const VillagerState& villager) const {
    const Candidate* candidate = candidateOf(*mPack, villager);
    return candidate ? personaName(*candidate) : std::string_view();
}

std::string_view Display::say(const Candidate& candidate, Situation situation) const {
    if (situation == Situation::Greet)
        return text(candidate.line);
    const Persona* persona = mPack->personas.get(candidate.persona);
    return persona ? text(persona->say[std::size_t(situation)]) : std::string_view();
}

std::string_view Display::say(const VillagerState& villager, Situation situation) const {
    const Candidate* candidate = candidateOf(*mPack, villager);
    return candidate ? say(*candidate, situation) : std::string_view();
}

} // namespace maeul
