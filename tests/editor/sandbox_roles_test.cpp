#include "sandbox_player.hpp"

#include <QSpinBox>

#include <set>

using namespace maeul;

namespace {

/// Works out what it can afford from the pack, so that the prices are free to change.
class Villagekeeper : public test::SandboxPlayer {
public:
    const Pack& content() const { return workspace.pack(); }

    void passDay() const {
        click("skipDay");
        click("collectAll");
    }

    void saveUp(Amount gold) const {
        for (int day = 0; game().save().gold < gold; ++day) {
            REQUIRE(day < 400);
            passDay();
            for (const Item& item : content().items)
                if (item.sell > 0 && game().stockOf(item.id) > 0) {
                    pick("stock", item.id);
                    click("sellAll");
                }
        }
    }

    /// Each role's cheapest candidate, cheapest first.
    std::vector<const Candidate*> firstOfEachRole() const {
        std::vector<const Candidate*> cast;
        for (const Candidate& candidate : content().candidates)
            if (candidate.price.gold)
                cast.push_back(&candidate);
        std::ranges::stable_sort(cast, {}, [](const Candidate* one) { return one->price.amount(); });
        std::set<Id<Role>> roles;
        std::erase_if(cast, [&](const Candidate* one) { return !roles.insert(one->role).second; });
        return cast;
    }

    void train(const std::string& id, int level) const {
        while (villager(id).level < level) {
            saveUp(game().levelCost(*game().find(id)).value());
            choose(id);
            click("levelUp");
        }
    }

    /// Sends whoever can get it to where it is found, until there is enough.
    void fetch(Id<Item> item, Amount count) const {
        for (std::size_t index = 0; index < game().save().villagers.size(); ++index)
            for (const Option& option : optionsOf(game(), index)) {
                const Worksite* site =
                    option.table == TableKind::Worksites ? content().worksites.get(option.id) : nullptr;
                const Mine* mine = option.table == TableKind::Mines ? content().mines.get(option.id) : nullptr;
                if (!(site && site->item == item) && !(mine && mine->item == item))
                    continue;
                const std::string id = game().save().villagers[index].id;
                train(id, option.level);
                saveUp(mine ? mine->grantCost : 0);
                choose(id);
                pick("work", option.id);
                if (mine && !isOpenTo(villager(id), *mine))
                    click("openMine");
                click("assign");
            }
        for (int day = 0; game().stockOf(content().items[item].id) < count; ++day) {
            REQUIRE(day < 30);
            passDay();
        }
    }

    void makeSomething(const std::string& id) const {
        const Option work = std::ranges::min(optionsOf(game(), *game().find(id)), {}, &Option::level);
        const bool isRecipe = work.table == TableKind::Recipes;
        train(id, work.level);
        const Ingredients& needs =
            isRecipe ? content().recipes.get(work.id)->ingredients : content().projects.get(work.id)->ingredients;
        // Twice, since saving up for one ingredient's place may sell another.
        for (int round = 0; round < 2; ++round)
            for (const auto& [item, count] : needs)
                fetch(item, count);
        choose(id);
        if (isRecipe)
            click("door");
        pick("work", work.id);
        click(isRecipe ? "craft" : "build");
    }

    EventKind lastEvent() const { return page.sandbox().recording().log().back().event.kind; }
};

} // namespace

TEST_CASE("all eleven roles are played from a new game in the sandbox, and its replay gives the same save") {
    const Villagekeeper keeper;
    const auto cast = keeper.firstOfEachRole();
    REQUIRE(cast.size() == 11);
    for (const Candidate* candidate : cast) {
        keeper.saveUp(candidate->price.amount());
        keeper.recruit(candidate->id);
    }
    REQUIRE(keeper.get<QListWidget>("villagers").count() == 11);

    for (const Candidate* candidate : cast) {
        CAPTURE(candidate->id);
        const Role& role = keeper.content().roles[candidate->role];
        keeper.choose(candidate->id);
        if (role.hasRepertoire()) {
            keeper.makeSomething(candidate->id);
        } else if (role.kind == RoleKind::Fighter) {
            keeper.pick("work", keeper.content().dungeons.records.front().id);
            keeper.click("assign");
        }
        keeper.click("skipDay");
        REQUIRE(heldBy(keeper.villager(candidate->id)) > 0);
        keeper.click("collect");
        CHECK(heldBy(keeper.villager(candidate->id)) == 0);
    }
    CHECK(keeper.page.findChild<editor::RowList*>("projects")->count() == 2);
    CHECK(keeper.hashOfSavedReplay() == keeper.hash());
}

TEST_CASE("the rich start affords every other command of the sandbox") {
    const Villagekeeper keeper;
    const Pack& pack = keeper.content();
    const auto does = [&](const char* button, EventKind expected) {
        CAPTURE(button);
        keeper.click(button);
        CHECK(nameOf(keeper.lastEvent()) == nameOf(expected));
    };
    keeper.click("richStart");
    does("buySeal", EventKind::SealBought);
    keeper.pick("stock", "wheat");
    keeper.get<QSpinBox>("sellCount").setValue(7);
    const Amount wheat = keeper.game().stockOf("wheat");
    does("sell", EventKind::Sold);
    CHECK(keeper.game().stockOf("wheat") == wheat - 7);

    keeper.recruit("miner-1");
    const Mine& mine = *std::ranges::find_if(pack.mines, [](const Mine& one) { return one.grantCost > 0; });
    keeper.train("miner-1", mine.level);
    keeper.pick("work", mine.id);
    does("assign", EventKind::Refused);
    does("openMine", EventKind::MineOpened);
    does("assign", EventKind::Assigned);
    keeper.pick("food", "bread");
    does("feed", EventKind::Fed);
    const Item& gear = *std::ranges::find(pack.items, Slot::Armor, &Item::slot);
    keeper.pick("equipment", gear.id);
    does("equip", EventKind::Equipped);
    keeper.pick("equipment", "slot armor");
    does("enchant", EventKind::Enchanted);
    does("unequip", EventKind::Unequipped);
    does("dismiss", EventKind::Dismissed);

    keeper.recruit("cook-1");
    keeper.pick("work", {});
    CHECK_THROWS(keeper.click("craft"));
    keeper.click("door");
    keeper.get<QSpinBox>("craftCount").setValue(2);
    does("craft", EventKind::Queued);
    keeper.click("door");
    CHECK(keeper.get<editor::RowList>("work").rows().at(0).figure == "0 of 2 done");
    does("cancel", EventKind::Cancelled);

    keeper.recruit("warrior-1");
    does("assign", EventKind::Assigned);
    keeper.click("guard");
    CHECK(keeper.page.sandbox().recording().log().back().event.reason == Reason::NoBlowComing);
    does("withdraw", EventKind::Withdrawn);
    CHECK(keeper.hashOfSavedReplay() == keeper.hash());
}
