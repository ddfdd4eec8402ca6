#include "checker.hpp"

#include <maeul/content/yields.hpp>

#include <set>

namespace maeul::workshop {
namespace {

RoleKind kindFor(Workplace place) {
    constexpr std::array kinds{RoleKind::Gatherer, RoleKind::Gatherer, RoleKind::Forager, RoleKind::Crafter,
                               RoleKind::Crafter,  RoleKind::Fighter,  RoleKind::Builder, RoleKind::Builder};
    static_assert(kinds.size() == namesOf(Workplace{}).size());
    return kinds[std::size_t(place)];
}

class RosterRules {
public:
    explicit RosterRules(Checker& checker) : mChecker(checker), mPack(checker.pack) {}

    void run() {
        for (const Role& role : mPack.roles)
            checkWorkplace(role);
        checkOwners(mPack.worksites, "a gatherer or forager that is not a miner",
                    [](const Role& role) { return role.hasPouch() && !role.usesMines(); });
        checkOwners(mPack.recipes, "a crafter", [](const Role& role) { return role.kind == RoleKind::Crafter; });
        checkOwners(mPack.projects, "a builder", [](const Role& role) { return role.kind == RoleKind::Builder; });
        for (const Candidate& candidate : mPack.candidates) {
            const auto& [value, isDamaged] = mChecker.originOf(mPack.candidates, candidate);
            if (!isDamaged)
                checkPrice(candidate, value);
            if (!isSound(candidate.role))
                continue;
            checkTraits(candidate, value["traits"]);
            checkRepertoire(candidate, value["traits"]["repertoire"]);
            if (!isDamaged)
                checkYields(candidate, value);
        }
    }

private:
    /// What is asked of a role's records follows from its kind, so that must be beyond doubt.
    bool isSound(Id<Role> role) const {
        return role && !mChecker.origins.of(role).isDamaged && !mDoubtful.contains(role);
    }

    bool isWhole(TableKind table) const {
        const Origins::Table& origins = mChecker.origins.of(table);
        return mPack.table(table).isLoaded() && origins.lost == 0 && !mMisfiled.contains(table) &&
               std::ranges::none_of(origins.records, &Origins::Record::isDamaged);
    }

    void checkWorkplace(const Role& role) {
        const auto& [value, isDamaged] = mChecker.originOf(mPack.roles, role);
        if (isDamaged || !role.worksAt || kindFor(*role.worksAt) == role.kind)
            return;
        mDoubtful.insert(mPack.roles.idOf(role));
        mChecker.report(codes::roleKind, role, value["worksAt"],
                        concat(inQuotes(nameOf(*role.worksAt)), " is for a ", nameOf(kindFor(*role.worksAt)), ", but ",
                               role.id, " is a ", nameOf(role.kind), "; change \"kind\" or \"worksAt\""));
    }

    template <class Record>
    void checkOwners(const Table<Record>& table, std::string_view wanted, bool (*fits)(const Role&)) {
        for (const Record& record : table) {
            if (!isSound(record.role) || fits(mPack.roles[record.role]))
                continue;
            mDoubtful.insert(record.role);
            mMisfiled.insert(Record::table);
            mChecker.report(codes::wrongRole, record, mChecker.originOf(table, record).value["role"],
                            concat("a ", nounOf(Record::table), " belongs to ", wanted, ", which ",
                                   mPack.roles[record.role].id, " is not; name another role, or change its kind"));
        }
    }

    void checkPrice(const Candidate& candidate, json::Value value) {
        if (value["price"].is(json::Type::Object) &&
            candidate.price.gold.has_value() == candidate.price.seals.has_value())
            mChecker.report(codes::price, candidate, value["price"],
                            concat(candidate.id, " must cost gold or seals; give exactly one of the two"));
    }

    void checkTraits(const Candidate& candidate, json::Value traits) {
        const Role& role = mPack.roles[candidate.role];
        for (const json::Value trait : traits)
            if (!role.usesTrait(trait.key()))
                mChecker.problems.emplace_back(
                    codes::unusedTrait, trait.keyLocation(),
                    concat(inQuotes(trait.key()), " does nothing for a ", nameOf(role.kind), "; delete it"),
                    Checker::subjectOf(candidate));
    }

    void checkRepertoire(const Candidate& candidate, json::Value repertoire) {
        if (!mPack.roles[candidate.role].hasRepertoire() || !repertoire.is(json::Type::Array))
            return;
        for (const json::Value entry : repertoire) {
            const Recipe* recipe = mPack.recipes.get(entry.string());
            const Project* project = mPack.projects.get(entry.string());
            const Id<Role> owner = recipe ? recipe->role : project ? project->role : Id<Role>();
            if (isSound(owner) && owner != candidate.role)
                mChecker.report(codes::wrongRole, candidate, entry,
                                concat(inQuotes(entry.string()), " is work for the role ", mPack.roles[owner].id,
                                       ", not for ", mPack.roles[candidate.role].id,
                                       "; take it out of the repertoire"));
        }
    }

    void checkYields(const Candidate& candidate, json::Value value) {
        const Role& role = mPack.roles[candidate.role];
        if (role.hasRepertoire()) {
            if (candidate.traits.repertoire.empty() &&
                isWhole(role.kind == RoleKind::Crafter ? TableKind::Recipes : TableKind::Projects))
                mChecker.report(codes::noYield, candidate, value.nearest("traits"),
                                concat(candidate.id, " can make nothing; give them a \"repertoire\""));
            return;
        }
        // Everyone of a role who costs the same currency has the same places, so one of them speaks for all.
        const TableKind places = !role.hasPouch()   ? TableKind::Dungeons
                                 : role.usesMines() ? TableKind::Mines
                                                    : TableKind::Worksites;
        const bool isSeal = candidate.price.currency() == Currency::Seals && role.hasPouch();
        if (mAsked.emplace(candidate.role, isSeal).second && isWhole(places) &&
            villagerYields(mPack, mPack.candidates.idOf(candidate)).empty())
            mChecker.report(codes::noYield, candidate, value,
                            concat(candidate.id, " has nowhere to work; add a ", nounOf(places),
                                   isSeal ? " with \"sealOnly\"" : "", " for the role ", role.id, " to ",
                                   mPack.settings.paths.of(places)));
    }

    Checker& mChecker;
    const Pack& mPack;
    std::set<Id<Role>> mDoubtful;
    std::set<TableKind> mMisfiled;
    std::set<std::pair<Id<Role>, bool>> mAsked;
};

} // namespace

void checkRoster(Checker& checker) {
    RosterRules(checker).run();
}

} // namespace maeul::workshop
