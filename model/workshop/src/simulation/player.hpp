#pragma once

#include <maeul/workshop/simulation.hpp>

#include <set>

namespace maeul::workshop {

/// A simulated player. It sees what a player sees, and acts only through commands.
class Player {
public:
    Player(Game& game, Spending spending);

    void visit(Instant now);

    Amount goldEarned() const { return mGoldEarned; }
    Amount itemsCollected() const { return mItemsCollected; }

private:
    struct Purchase {
        /// What it is ranked by, which the policy may set apart from its price.
        Amount rank;
        Amount price;
        Command command;
    };

    struct KnownStock {
        std::int64_t afterActs = -1;
        Amount amount = 0;
    };

    /// False if it was refused.
    bool act(const Command& command);

    // orders.cpp
    void noteNeeds();
    void need(const Ingredients& ingredients, Amount pieces);
    bool isWantedGear(Id<Item> id) const;
    Amount stockOf(Id<Item> item) const;
    Amount shortfallOf(Id<Item> item) const;
    Amount affordablePieces(const Ingredients& ingredients, bool sparesReserve) const;
    void direct(std::size_t villager);
    void placeGatherer(std::size_t villager);
    void placeFighter(std::size_t villager);
    void orderWork(std::size_t villager);
    void orderProject(std::size_t villager);
    void outfit(std::size_t villager);

    // player.cpp
    void sellSurplus();
    void spend();
    std::optional<Purchase> nextRecruit(Currency currency);
    std::optional<Purchase> nextUpgrade(std::size_t villager) const;

    Game& mGame;
    const Pack& mPack;
    Spending mSpending;
    Instant mNow = 0;
    std::int64_t mActs = 0;
    Amount mGoldEarned = 0;
    Amount mItemsCollected = 0;
    /// By item: what is kept back for projects and equipment, and what gatherers were sent for on this visit.
    std::vector<Amount> mReserve;
    std::vector<Amount> mOnTheWay;
    /// By item: what the inventory held when it was last asked, which stays true until the next act.
    mutable std::vector<KnownStock> mStock;
    /// By project.
    std::vector<bool> mIsBuilt;
    /// By slot: the least that anyone's equipment sells for.
    std::array<Amount, equipmentSlots.size()> mWorstWorn{};
    std::vector<const Item*> mGearInStore;
    /// Each villager's cheapest upgrade, by its rank; that rank by villager; and those whose equipment has changed
    /// since.
    std::set<std::pair<Amount, std::size_t>> mUpgrades;
    std::vector<Amount> mRanks;
    std::vector<std::size_t> mOutfitted;
    /// By currency: those not yet recruited, the next one last.
    std::array<std::vector<Id<Candidate>>, 2> mWanted;
};

} // namespace maeul::workshop
