#include <maeul/workshop/impact.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/workshop/prospects.hpp>
#include <maeul/workshop/villager_card.hpp>

#include <fmt/ranges.h>

#include <set>

namespace maeul::workshop {
namespace {

using Kind = Effect::Kind;
using Ids = std::set<std::string>;

std::vector<Id<Item>> yieldsOf(const Pack& pack, const VillagerState& villager) {
    return villagerYields(pack, pack.roles.find(villager.role), candidateOf(pack, villager));
}

/// One save as one of the packs reads it.
struct Side {
    Side(const PackPtr& owner, const std::filesystem::path& file)
        : pack(*owner), opened(openSave(file, *owner, WithLedger::No)) {
        for (const Language& language : pack.texts.languages)
            displays.emplace_back(owner, language.locale());
        if (displays.empty())
            displays.emplace_back(owner);
        if (opened.save)
            bonus = villageBonus(pack, *opened.save);
    }

    /// By their place in the file; null for one who is set aside.
    std::vector<const VillagerState*> villagers() const {
        std::vector<const VillagerState*> all;
        auto damaged = opened.save->damaged.begin();
        for (std::size_t i = 0; i <= opened.save->villagers.size(); ++i) {
            for (; damaged != opened.save->damaged.end() && damaged->position == i; ++damaged)
                all.push_back(nullptr);
            if (i < opened.save->villagers.size())
                all.push_back(&opened.save->villagers[i]);
        }
        return all;
    }

    const Display& displayFor(std::string_view locale) const {
        const auto found = std::ranges::find(displays, locale, &Display::locale);
        return found == displays.end() ? displays.front() : *found;
    }

    const Pack& pack;
    OpenedSave opened;
    std::vector<Display> displays;
    Bonus bonus;
};

class SaveImpact {
public:
    SaveImpact(const Side& before, const Side& after) : mBefore(before), mAfter(after) {}

    std::vector<Effect> run() {
        if (!mAfter.opened.save) {
            const Problems& problems = mAfter.opened.review.problems;
            add(Kind::Refused, {}, std::ranges::find(problems, Severity::Error, &Problem::severity)->message);
            return std::move(mEffects);
        }
        compareUnknownIds();
        const auto before = mBefore.villagers(), after = mAfter.villagers();
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (!before[i])
                continue;
            mWho = before[i]->rosterId.value_or(before[i]->role + " (before the roster)");
            if (i >= after.size() || !after[i]) {
                add(Kind::SetAside, {}, {});
                continue;
            }
            compareLooks(*before[i], *after[i]);
            compareWork(*before[i], *after[i]);
        }
        return std::move(mEffects);
    }

private:
    void add(Kind kind, std::string_view before, std::string_view after) {
        mEffects.push_back({kind, mWho, std::string(before), std::string(after), {}, mWho.empty() ? 0u : 1u});
    }

    /// What the new pack calls it.
    std::string followed(TableKind table, std::string_view id) const {
        const std::string* renamed = mAfter.pack.migrations.renamed(table, id);
        return renamed ? *renamed : std::string(id);
    }

    void compareUnknownIds() {
        std::set<std::pair<std::string, std::string>> wereUnknown;
        for (const Problem& problem : mBefore.opened.review.problems)
            wereUnknown.emplace(problem.subject.table, problem.subject.id);
        for (const Problem& problem : mAfter.opened.review.problems) {
            const auto& [table, id] = problem.subject;
            // Candidates and roles are told villager by villager.
            if (problem.code == codes::unknownInSave.name && !wereUnknown.contains({table, id}) &&
                table != nameOf(TableKind::Roster) && table != nameOf(TableKind::Roles))
                mEffects.push_back({Kind::Orphaned, id, table});
        }
    }

    void compareLooks(const VillagerState& before, const VillagerState& after) {
        const auto isNamed = [](const VillagerCard& card) { return card.nameSource <= NameSource::OtherLanguage; };
        for (const Display& display : mBefore.displays) {
            const VillagerCard was = cardOf(display, before), is = cardOf(mAfter.displayFor(display.locale()), after);
            const bool isLost = isNamed(was) && is.nameSource > was.nameSource;
            if (isLost || was.name != is.name) {
                add(isLost ? Kind::LosesName : Kind::Name, was.name, is.name);
                break;
            }
        }
        const VillagerCard was = cardOf(mBefore.displays.front(), before), is = cardOf(mAfter.displays.front(), after);
        const bool isOwn = was.faceSource == FaceSource::Own;
        if (isOwn ? is.faceSource != FaceSource::Own
                  : was.faceSource != FaceSource::None && is.faceSource == FaceSource::None)
            add(Kind::LosesFace, was.characterId, is.faceSource == FaceSource::None ? "" : is.characterId);
        else if (!isOwn && followed(TableKind::Roles, was.characterId) != is.characterId &&
                 was.characterId != is.characterId)
            add(Kind::Face, was.characterId, is.characterId);
        const std::string persona = was.persona ? was.persona->id : "", next = is.persona ? is.persona->id : "";
        if (followed(TableKind::Personas, persona) != next)
            add(Kind::Persona, persona, next);
    }

    void compareWork(const VillagerState& before, const VillagerState& after) {
        if (mBefore.pack.roles.find(before.role) && !mAfter.pack.roles.find(after.role))
            return add(Kind::LosesWork, before.role, {});
        Ids lost, gained;
        for (const Id<Item> item : yieldsOf(mAfter.pack, after))
            gained.insert(mAfter.pack.items[item].id);
        for (const Id<Item> item : yieldsOf(mBefore.pack, before))
            if (const std::string& id = mBefore.pack.items[item].id; gained.erase(followed(TableKind::Items, id)) == 0)
                lost.insert(id);
        if (!lost.empty() || !gained.empty())
            add(Kind::Yields, listed(lost), listed(gained));
        if (!mBefore.pack.economy || !mAfter.pack.economy)
            return;

        const Earnings was = earningsOf(mBefore.pack, before, mBefore.bonus);
        const Earnings is = earningsOf(mAfter.pack, after, mAfter.bonus);
        if (followed(was.table, was.place) != is.place)
            add(Kind::Workplace, was.place, is.place);
        compareAmounts(Kind::ItemsPerHour, was.itemsPerHour.thousandths, is.itemsPerHour.thousandths,
                       toString(was.itemsPerHour), toString(is.itemsPerHour));
        for (const auto& [kind, amount] :
             {std::pair(Kind::GoldPerHour, &Earnings::goldPerHour), {Kind::Capacity, &Earnings::capacity}})
            compareAmounts(kind, was.*amount, is.*amount, std::to_string(was.*amount), std::to_string(is.*amount));
    }

    void compareAmounts(Kind kind, Amount was, Amount is, const std::string& before, const std::string& after) {
        if (was == is)
            return;
        add(kind, before, after);
        if (const std::int64_t change = was > 0 ? (is - was) * Fixed::one / was : 0; was > 0)
            mEffects.back().change = {change, change};
    }

    const Side& mBefore;
    const Side& mAfter;
    std::string mWho;
    std::vector<Effect> mEffects;
};

void merge(Effect& sum, const Effect& effect, std::size_t save) {
    sum.villagers += effect.villagers;
    if (sum.saves.empty() || sum.saves.back() != save)
        sum.saves.push_back(save);
    if (effect.change)
        sum.change = {std::min(effect.change->first, sum.change.value_or(*effect.change).first),
                      std::max(effect.change->second, sum.change.value_or(*effect.change).second)};
}

std::string orNone(const std::string& id) {
    return id.empty() ? "none" : id;
}

std::string amountsOf(const Effect& effect) {
    const auto percent = [](std::int64_t thousandths) { return fmt::format("{:+.1f}%", double(thousandths) / 10); };
    std::string example = concat(effect.villagers > 1 ? "for one, " : "", effect.before, " -> ", effect.after);
    if (!effect.change)
        return example;
    const auto [least, most] = *effect.change;
    return concat(percent(least), least == most ? "" : " to " + percent(most), " (", example, ')');
}

} // namespace

Impact impactOf(const FoundSaves& saves, const PackPtr& before, const PackPtr& after, const OnProgress& onProgress) {
    std::vector<std::optional<std::vector<Effect>>> bySave(saves.files.size());
    forEachSave(
        bySave.size(),
        [&](std::size_t i) {
            if (const Side old(before, saves.files[i].path); old.opened.save)
                bySave[i] = SaveImpact(old, Side(after, saves.files[i].path)).run();
        },
        onProgress);

    Impact impact;
    std::map<std::pair<Kind, std::string>, Effect> sums;
    for (std::size_t save = 0; save < bySave.size(); ++save) {
        if (!bySave[save]) {
            impact.unreadable.push_back(save);
            continue;
        }
        impact.savesAffected += bySave[save]->empty() ? 0 : 1;
        for (const Effect& effect : *bySave[save]) {
            const Effect first{effect.kind, effect.who, effect.before, effect.after};
            merge(sums.try_emplace({effect.kind, effect.who}, first).first->second, effect, save);
        }
    }
    for (auto& [key, effect] : sums) {
        const Severity severity = effect.kind <= Kind::SetAside ? Severity::Error : Severity::Warning;
        if (effect.isLoss())
            impact.problems.emplace_back(Code{codes::playerLoss.name, severity},
                                         Location{toUtf8(saves.files[effect.saves.front()].path)},
                                         concat(describe(effect), ", in ", counted(effect.saves.size(), "save")));
        impact.effects.push_back(std::move(effect));
    }
    after->settings.apply(impact.problems);
    return impact;
}

std::string describe(const Effect& effect) {
    const auto& [kind, who, before, after, change, villagers, saves] = effect;
    switch (kind) {
    case Kind::Refused: return "the save no longer opens: " + after;
    case Kind::SetAside: return who + " can no longer be read, and is set aside";
    case Kind::LosesWork: return concat(who, " stops working: the role ", before, " is gone");
    case Kind::LosesName: return concat(who, " loses their name: ", inQuotes(before), " becomes ", inQuotes(after));
    case Kind::LosesFace:
        return concat(who, " loses their face, and has ", after.empty() ? "none" : "that of " + after);
    case Kind::Orphaned: return concat(inQuotes(who), " is no longer among the ", before, ", and is kept unused");
    case Kind::Name: return concat(who, " is renamed from ", inQuotes(before), " to ", inQuotes(after));
    case Kind::Face: return concat(who, " changes face from ", orNone(before), " to ", orNone(after));
    case Kind::Persona: return concat(who, " changes persona from ", orNone(before), " to ", orNone(after));
    case Kind::Yields:
        return concat(who, before.empty() ? "" : " no longer yields " + before,
                      before.empty() || after.empty() ? "" : ";", after.empty() ? "" : " now yields " + after);
    case Kind::Workplace: return concat(who, " moves from ", orNone(before), " to ", orNone(after));
    case Kind::ItemsPerHour: return concat(who, ": items an hour ", amountsOf(effect));
    case Kind::GoldPerHour: return concat(who, ": gold an hour ", amountsOf(effect));
    case Kind::Capacity: break;
    }
    return concat(who, ": room ", amountsOf(effect));
}

} // namespace maeul::workshop
