#include "checker.hpp"

#include <maeul/content/yields.hpp>
#include <maeul/workshop/prospects.hpp>

#include <map>
#include <set>

namespace maeul::workshop {
namespace {

class EconomyRules {
public:
    explicit EconomyRules(Checker& checker) : mChecker(checker), mPack(checker.pack), mEconomy(*mPack.economy) {}

    void run() {
        findSources();
        checkIngredients();
        for (const Recipe& recipe : mPack.recipes)
            checkProfit(recipe);
        checkFirstRecruit();
        for (const Candidate& candidate : mPack.candidates)
            checkCandidate(candidate);
        checkRates(mPack.worksites);
        checkRates(mPack.mines);
        checkDungeons();
        checkReach(mPack.worksites, mWorkedSites, "no candidate of its role costs the currency that it is for");
        checkReach(mPack.mines, mWorkedMines, "no miner costs the currency that it is for");
        checkReach(mPack.recipes, mKnownRecipes, "it is in nobody's repertoire");
        checkReach(mPack.projects, mKnownProjects, "it is in nobody's repertoire");
        checkReach(mPack.dungeons, mFoughtDungeons, "no candidate is a fighter");
    }

private:
    template <class Record>
    json::Value valueOf(const Table<Record>& table, const Record& record) const {
        return mChecker.originOf(table, record).value;
    }

    void findSources() {
        std::set<std::pair<Id<Role>, Currency>> seen;
        for (const Candidate& candidate : mPack.candidates) {
            for (const Work& work : candidate.traits.repertoire)
                work.recipe ? mKnownRecipes.insert(work.recipe.index) : mKnownProjects.insert(work.project.index);
            if (!seen.emplace(candidate.role, candidate.price.currency()).second)
                continue;
            for (const Worksite& site : mPack.worksites)
                if (canWork(candidate, site))
                    mWorkedSites.insert(mPack.worksites.idOf(site).index);
            for (const Mine& mine : mPack.mines)
                if (canWork(mPack, candidate, mine))
                    mWorkedMines.insert(mPack.mines.idOf(mine).index);
            for (std::uint32_t i = 0;
                 mPack.roles[candidate.role].kind == RoleKind::Fighter && i < mPack.dungeons.size(); ++i)
                mFoughtDungeons.insert(i);
        }
    }

    /// Each record answers for its own reach, so here a source counts whether or not anyone can work it.
    void checkIngredients() {
        std::vector<bool> isFound(mPack.items.size());
        for (const Worksite& site : mPack.worksites)
            isFound[site.item.index] = true;
        for (const Mine& mine : mPack.mines)
            isFound[mine.item.index] = true;
        for (const Dungeon& dungeon : mPack.dungeons)
            for (const Id<Item> loot : dungeon.loot)
                isFound[loot.index] = true;
        std::vector<bool> isMade(mPack.items.size());
        for (const Recipe& recipe : mPack.recipes)
            isMade[recipe.product.index] = true;

        // If a whole table of sources is absent, that is the one cause of all that is lacking.
        const bool lacksATable = !mPack.worksites.isLoaded() || !mPack.mines.isLoaded() || !mPack.dungeons.isLoaded();
        bool hasReported = false;
        const auto reportLacking = [&](const auto& table) {
            for (const auto& record : table)
                for (const auto& [item, amount] : record.ingredients)
                    if (!isFound[item.index] && !isMade[item.index] && !(lacksATable && hasReported)) {
                        isFound[item.index] = hasReported = true;
                        mChecker.report(
                            codes::unobtainable, record, valueOf(table, record)["ingredients"][mPack.items[item].id],
                            concat("nothing yields ", mPack.items[item].id, ", which ", record.id,
                                   " needs; give it a worksite, mine, recipe or dungeon, or use something else"));
                    }
        };
        reportLacking(mPack.recipes);
        reportLacking(mPack.projects);
        checkCycles();
    }

    /// A depth-first walk from products to their ingredients. Coming back to an item on the path closes a cycle.
    void checkCycles() {
        std::vector<std::vector<std::pair<const Recipe*, Id<Item>>>> needs(mPack.items.size());
        for (const Recipe& recipe : mPack.recipes)
            for (const auto& [item, amount] : recipe.ingredients)
                needs[recipe.product.index].emplace_back(&recipe, item);
        enum class Mark { Unseen, OnPath, Done };
        std::vector<Mark> marks(needs.size());
        for (std::uint32_t start = 0; start < needs.size(); ++start) {
            std::vector<std::pair<std::uint32_t, std::size_t>> path;
            if (marks[start] == Mark::Unseen)
                path.emplace_back(start, 0);
            while (!path.empty()) {
                const auto [item, next] = path.back();
                ++path.back().second;
                marks[item] = next < needs[item].size() ? Mark::OnPath : Mark::Done;
                if (marks[item] == Mark::Done) {
                    path.pop_back();
                } else if (const auto [recipe, ingredient] = needs[item][next];
                           marks[ingredient.index] == Mark::Unseen) {
                    path.emplace_back(ingredient.index, 0);
                } else if (marks[ingredient.index] == Mark::OnPath) {
                    const std::string& id = mPack.items[ingredient].id;
                    mCyclic.insert(recipe);
                    mChecker.report(codes::recipeCycle, *recipe, valueOf(mPack.recipes, *recipe)["ingredients"][id],
                                    concat(recipe->id, " needs ", id, ", which in the end needs ",
                                           mPack.items[recipe->product].id,
                                           " itself; take one of them out of the other's ingredients"));
                }
            }
        }
    }

    void checkProfit(const Recipe& recipe) {
        const Item& product = mPack.items[recipe.product];
        if (const Amount cost = costOf(mPack, recipe.ingredients);
            product.sell > 0 && product.sell < cost && !mCyclic.contains(&recipe))
            mChecker.report(codes::recipeLoss, recipe, valueOf(mPack.recipes, recipe)["ingredients"],
                            concat(product.id, " sells for ", product.sell, " and its ingredients for ", cost,
                                   "; raise its \"sell\", or take fewer"));
    }

    void checkFirstRecruit() {
        const auto canStart = [&](const Candidate& candidate) {
            const bool isGold = candidate.price.currency() == Currency::Gold;
            return candidate.price.isSet() && !mPack.roles[candidate.role].hasRepertoire() &&
                   candidate.price.amount() <= (isGold ? mEconomy.startingGold : mEconomy.startingSeals);
        };
        if (std::ranges::none_of(mPack.candidates, canStart))
            mChecker.problems.emplace_back(
                codes::unreachable, mChecker.origins.economy.nearest("startingGold").location(),
                "a new game cannot afford anyone who gathers or fights, so it can never earn; "
                "raise \"startingGold\"");
    }

    void checkCandidate(const Candidate& candidate) {
        const json::Value value = valueOf(mPack.candidates, candidate);
        if (!candidate.price.isSet())
            mChecker.report(codes::unreachable, candidate, value,
                            concat(candidate.id, " has no \"price\", and so cannot be recruited; give them one"));
        if (candidate.traits.level > mEconomy.maxLevel)
            mChecker.report(codes::unreachable, candidate, value.nearest("traits").nearest("level"),
                            concat(candidate.id, " joins at level ", candidate.traits.level, ", and the highest is ",
                                   mEconomy.maxLevel, "; lower it, or raise \"maxLevel\""));
        if (mPack.roles[candidate.role].hasPouch() && candidate.traits.gather == Fixed())
            mChecker.report(codes::noYield, candidate, value.nearest("traits").nearest("gather"),
                            concat(candidate.id, " would never gather anything; raise \"gather\""));
    }

    template <class Place>
    void checkRates(const Table<Place>& places) {
        for (const Place& place : places)
            if (place.perMinute == Fixed())
                mChecker.report(codes::noYield, place, valueOf(places, place)["perMinute"],
                                concat(place.id, " would never give anything; raise \"perMinute\""));
    }

    void checkDungeons() {
        for (const Dungeon& dungeon : mPack.dungeons) {
            const json::Value value = valueOf(mPack.dungeons, dungeon);
            if (!value["foes"].is(json::Type::Object) || !value["boss"].is(json::Type::Object))
                mChecker.report(codes::missingKey, dungeon, value,
                                concat("with an economy, the dungeon ", dungeon.id, " needs \"foes\" and a \"boss\""));
            for (const auto& [item, odds] : dungeon.odds)
                if (!std::ranges::contains(dungeon.loot, item))
                    mChecker.report(
                        codes::unreachable, dungeon, value["odds"][mPack.items[item].id],
                        concat(mPack.items[item].id, " has odds but is not in \"loot\"; add it there, or delete this"));
        }
    }

    template <class Record>
    void checkReach(const Table<Record>& table, const std::set<std::uint32_t>& reached, std::string_view otherwise) {
        for (const Record& record : table) {
            const json::Value value = valueOf(table, record);
            if (record.level > mEconomy.maxLevel)
                mChecker.report(codes::unreachable, record, value["level"],
                                concat(record.id, " needs level ", record.level, ", and the highest is ",
                                       mEconomy.maxLevel, "; lower it, or raise \"maxLevel\""));
            else if (!reached.contains(table.idOf(record).index))
                mChecker.report(codes::unreachable, record, value["id"],
                                concat("nobody can work ", record.id, ": ", otherwise));
        }
    }

    Checker& mChecker;
    const Pack& mPack;
    const Economy& mEconomy;
    std::set<std::uint32_t> mWorkedSites, mWorkedMines, mKnownRecipes, mKnownProjects, mFoughtDungeons;
    std::set<const Recipe*> mCyclic;
};

bool isNoWorse(const Role& role, const Traits& a, const Traits& b) {
    if (role.hasPouch())
        return a.gather >= b.gather && a.pouch >= b.pouch;
    if (!role.hasRepertoire())
        return a.atk >= b.atk;
    return a.level >= b.level && std::ranges::all_of(b.repertoire, [&](const Work& work) {
               return std::ranges::contains(a.repertoire, work);
           });
}

/// Gold and seals are never compared: a seal candidate is different, not better.
void checkOutclassed(Checker& checker) {
    const Pack& pack = checker.pack;
    std::map<std::pair<Id<Role>, Currency>, std::vector<const Candidate*>> rivals;
    for (const Candidate& candidate : pack.candidates)
        if (candidate.price.isSet())
            rivals[{candidate.role, candidate.price.currency()}].push_back(&candidate);
    for (auto& [kind, group] : rivals) {
        std::ranges::sort(group, {}, [](const Candidate* one) { return std::pair(one->price.amount(), one); });
        const Role& role = pack.roles[kind.first];
        // Whoever beats an outclassed candidate's victim is beaten in turn, so only the unbeaten need be kept.
        std::vector<const Candidate*> unbeaten;
        for (const Candidate* dearer : group) {
            const auto better = std::ranges::find_if(unbeaten, [&](const Candidate* cheaper) {
                return cheaper->price.amount() < dearer->price.amount() &&
                       isNoWorse(role, cheaper->traits, dearer->traits);
            });
            if (better != unbeaten.end())
                checker.report(codes::outclassed, *dearer, checker.originOf(pack.candidates, *dearer).value["price"],
                               concat((*better)->id, " costs less than ", dearer->id,
                                      " and is no worse in any trait; lower this price, or raise a trait"));
            else if (unbeaten.empty() || unbeaten.back()->traits != dearer->traits)
                unbeaten.push_back(dearer);
        }
    }
}

} // namespace

void checkEconomy(Checker& checker) {
    // These rules follow references through every table, and would only echo a fault in any of them.
    const auto isWhole = [&](TableKind table) {
        const Origins::Table& origins = checker.origins.of(table);
        return checker.pack.table(table).state != TableState::Broken && origins.lost == 0 &&
               std::ranges::none_of(origins.records, &Origins::Record::isDamaged);
    };
    const auto isMisfiled = [](const Problem& problem) {
        return problem.code == codes::wrongRole.name || problem.code == codes::roleKind.name ||
               problem.code == codes::price.name;
    };
    constexpr std::array tables{TableKind::Roles, TableKind::Roster,  TableKind::Items,    TableKind::Worksites,
                                TableKind::Mines, TableKind::Recipes, TableKind::Projects, TableKind::Dungeons};
    if (!checker.pack.economy || !std::ranges::all_of(tables, isWhole) ||
        std::ranges::any_of(checker.problems, isMisfiled))
        return;
    EconomyRules(checker).run();
    checkOutclassed(checker);
}

} // namespace maeul::workshop
