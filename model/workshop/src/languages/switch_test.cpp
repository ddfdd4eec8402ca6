#include <maeul/workshop/switch_test.hpp>

#include "../checks/checker.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/text/writing.hpp>
#include <maeul/workshop/translations.hpp>

#include <set>
#include <utility>

namespace maeul::workshop {
namespace {

class Switcher {
public:
    Switcher(const LoadedPack& loaded, const Save& save)
        : mLoaded(loaded),
          mChecker(loaded),
          mPack(*loaded.pack),
          mSave(save),
          mAlone(loaded.pack),
          mGame(mPack.isDamaged ? std::nullopt : Game::resume(mAlone, save, 0)) {
        display().observeFallbacks([this](Id<Text> key, const Language& used) { mBorrowed.emplace_back(key, &used); });
        // Whether a text was translated is the checks' judgement, waivers and all.
        for (const Problem& problem : checkLanguages(loaded))
            if (const auto place =
                    problem.code == codes::untranslated.name ? textPlaceOf(loaded, problem) : std::nullopt)
                mUntranslated.emplace(place->language, mPack.texts.find(place->key));
    }

    SwitchTest run() {
        SwitchTest test;
        for (const VillagerState& villager : state().villagers)
            test.villagers.push_back({villager.id, candidateOf(mPack, villager) != nullptr});
        const std::string bytes = writeSave(state());
        const std::size_t count = mLoaded.origins.languages.size();
        for (mLanguage = 0; mLanguage < count; ++mLanguage) {
            test.locales.push_back(mPack.texts.languages[mLanguage].locale());
            display().setLocale(test.locales.back());
            for (std::size_t i = 0; i < test.villagers.size(); ++i)
                test.villagers[i].shown.push_back(cardOf(i));
            if (writeSave(state()) != bytes && std::exchange(test.isSaveUnchanged, false))
                mChecker.problems.emplace_back(codes::languageSwitch,
                                               mLoaded.origins.languages[mLanguage].root.location(),
                                               "switching to this language changed the save");
        }
        for (mLanguage = 0; mLanguage < count; ++mLanguage)
            for (std::size_t i = 0; i < test.villagers.size(); ++i)
                checkName(state().villagers[i], test.villagers[i]);
        mPack.settings.apply(mChecker.problems);
        test.problems = std::move(mChecker.problems);
        return test;
    }

private:
    Display& display() { return mGame ? mGame->display() : mAlone; }
    const Save& state() const { return mGame ? mGame->save() : mSave; }

    bool isMeantToStay(Id<Text> key) const {
        return isWaived(mPack, codes::missingText, mLanguage, key) ||
               isWaived(mPack, codes::untranslated, mLanguage, key);
    }

    /// Whether it counts against the text, which it does unless it is a note or is waived.
    bool report(Id<Text> key, Severity severity, const std::string& message) {
        if (isWaived(mPack, codes::languageSwitch, mLanguage, key))
            return false;
        const Origins::Language& origin = mLoaded.origins.languages[mLanguage];
        if (mReported.emplace(mLanguage, key).second)
            mChecker.reportText(
                {codes::languageSwitch.name, severity}, key,
                origin[key] ? origin[key].location() : placeOfMissing(origin, mPack.texts.keys[key.index]), message);
        return severity == Severity::Error;
    }

    /// Takes the blame for every fallback since the last call.
    SwitchTest::Shown shown(std::string_view what, Id<Text> key, std::string text) {
        const std::string& locale = mPack.texts.languages[mLanguage].locale();
        bool isWrong = false;
        for (const auto& [borrowed, from] : std::exchange(mBorrowed, {}))
            if (!isMeantToStay(borrowed))
                isWrong |=
                    report(borrowed, Severity::Error,
                           concat("after switching to ", locale, " it is still in ", from->locale(), "; add it"));
        if (mUntranslated.contains({mLanguage, key}))
            isWrong |= report(key, Severity::Error,
                              concat("after switching to ", locale, " it is still in ",
                                     mPack.sourceLanguage()->locale(), "; translate it"));
        return {what, std::move(text), isWrong};
    }

    std::vector<SwitchTest::Shown> cardOf(std::size_t index) {
        const VillagerState& villager = state().villagers[index];
        const Candidate* candidate = candidateOf(mPack, villager);
        const Persona* persona = villagerPersona(mPack, villager);
        std::vector<SwitchTest::Shown> card{
            shown("name", candidate ? candidate->name : Id<Text>(), std::string(display().villagerName(villager)))};
        const auto add = [&](std::string_view what, Id<Text> key, std::string_view text) {
            if (!text.empty())
                card.push_back(shown(what, key, std::string(text)));
        };
        if (const Role* role = mPack.roles.get(villager.role))
            add("role", role->name, display().name(*role));
        add("persona", persona ? persona->name : Id<Text>(), display().personaName(villager));
        add("intro", candidate ? candidate->intro : Id<Text>(), display().intro(villager));
        for (const Situation situation : situations) {
            const Id<Text> personal = candidate ? candidate->line : Id<Text>();
            add(nameOf(situation),
                situation == Situation::Greet || !persona ? personal : persona->say[std::size_t(situation)],
                display().say(villager, situation));
        }
        CardFootView foot = mGame ? cardFoot(*mGame, index) : CardFootView();
        if (foot.button)
            foot.lines.push_back(*foot.button);
        // The names of items and places were all looked up at once.
        const auto ofArguments = std::exchange(mBorrowed, {});
        for (const Message& line : foot.lines) {
            const std::string text = mFormatter.format(display(), line);
            std::ranges::copy_if(ofArguments, std::back_inserter(mBorrowed), [&](const auto& use) {
                return text.find(use.second->find(use.first)) != std::string::npos;
            });
            add("card", mPack.texts.find(line.key), text);
        }
        return card;
    }

    void checkName(const VillagerState& villager, SwitchTest::Villager& result) {
        SwitchTest::Shown& name = result.shown[mLanguage].front();
        const Candidate* candidate = candidateOf(mPack, villager);
        const std::size_t before = (mLanguage + result.shown.size() - 1) % result.shown.size();
        const std::string& from = mPack.texts.languages[before].locale();
        if (!candidate && name.text != villager.name) {
            name.isWrong = true;
            mChecker.problems.emplace_back(
                codes::languageSwitch, mLoaded.origins.languages[mLanguage].root.location(),
                concat("the saved name ", inQuotes(villager.name), " is shown as ", inQuotes(name.text)));
        }
        const bool isOneLanguage =
            baseOf(mPack.texts, before).value_or(before) == baseOf(mPack.texts, mLanguage).value_or(mLanguage);
        if (!candidate || isOneLanguage || name.isWrong || result.shown[before].front().isWrong ||
            name.text != result.shown[before].front().text)
            return;
        // Two languages of one script may spell a name alike.
        const text::Writing writing(mPack.texts.languages[mLanguage].locale());
        const bool isForeign = writing.isKnown() && !writing.hasALetterOf(name.text) && !isMeantToStay(candidate->name);
        name.isWrong = report(candidate->name, isForeign ? Severity::Error : Severity::Note,
                              concat("the name stays ", inQuotes(name.text), " when switching from ", from));
    }

    const LoadedPack& mLoaded;
    Checker mChecker;
    const Pack& mPack;
    const Save& mSave;
    Display mAlone;
    std::optional<Game> mGame;
    text::Formatter mFormatter;
    std::size_t mLanguage = 0;
    std::vector<std::pair<Id<Text>, const Language*>> mBorrowed;
    std::set<std::pair<std::size_t, Id<Text>>> mUntranslated;
    std::set<std::pair<std::size_t, Id<Text>>> mReported;
};

} // namespace

SwitchTest runSwitchTest(const LoadedPack& loaded, const Save& save) {
    return Switcher(loaded, save).run();
}

} // namespace maeul::workshop
