#include "open_pack.hpp"

#include <maeul/base/random.hpp>
#include <maeul/workshop/fixes.hpp>
#include <maeul/workshop/rebalance.hpp>

#include <set>

namespace maeul::test {
namespace {

using namespace workshop;

constexpr int personaCount = 3;

/// Up to seven candidates of two roles, who may have no persona and may be pinned.
struct Puzzle {
    explicit Puzzle(std::uint64_t seed) {
        Random random(seed);
        variety = 1 + random.below(3);
        std::array<int, personaCount> heads{};
        for (std::uint32_t i = 0, size = 4 + std::uint32_t(random.below(4)); i < size; ++i) {
            roles.push_back(int(random.below(2)));
            personas.push_back(int(random.below(personaCount + 1)) - 1);
            if (personas.back() >= 0 && random.below(4) == 0)
                pinned.push_back({i});
            ++heads[random.below(personaCount)];
        }
        for (const int count : heads)
            targets.push_back(random.below(3) == 0 ? -1 : count + int(random.below(8) == 0));
    }

    PackPtr load() const {
        std::string roster, assignments, kinds;
        const auto add = [](std::string& list, const std::string& entry) { list += (list.empty() ? "" : ",") + entry; };
        for (std::size_t i = 0; i < roles.size(); ++i) {
            add(roster, concat(R"({"id": "c)", i, R"(", "role": "r)", roles[i], "\"}"));
            if (personas[i] >= 0)
                add(assignments, concat("\"c", i, "\": \"", personas[i], '"'));
        }
        for (std::size_t i = 0; i < targets.size(); ++i)
            add(kinds, concat(R"({"id": ")", i, '"', targets[i] < 0 ? "" : concat(R"(, "count": )", targets[i]), '}'));
        MemoryFiles files;
        files.contents = {
            {"data/roles.json", R"({"roles": [{"id": "r0", "kind": "fighter"}, {"id": "r1", "kind": "fighter"}]})"},
            {rosterFile, concat(R"({"candidates": [)", roster, "]}")},
            {personasFile, concat(R"({"minDistinctPerRole": )", variety, R"(, "personas": [)", kinds,
                                  R"(], "assignments": {)", assignments, "}}")}};
        return loadPack(files).pack;
    }

    bool isSolvedBy(const std::vector<int>& choice) const {
        std::map<int, std::set<int>> byRole;
        for (std::size_t i = 0; i < roles.size(); ++i)
            byRole[roles[i]].insert(choice[i]);
        for (int persona = 0; persona < personaCount; ++persona)
            if (const int target = targets[std::size_t(persona)];
                target >= 0 && std::ranges::count(choice, persona) != target)
                return false;
        return std::ranges::count(choice, -1) == 0 &&
               std::ranges::all_of(byRole, [&](const auto& role) { return role.second.size() >= variety; }) &&
               std::ranges::all_of(pinned, [&](Id<Candidate> id) { return choice[id.index] == personas[id.index]; });
    }

    /// By trying every choice; more than there are candidates if none will do.
    std::size_t fewestChanges(std::vector<int> choice = {}) const {
        std::size_t fewest = 100;
        if (choice.size() == roles.size())
            return isSolvedBy(choice) ? 0 : fewest;
        for (choice.push_back(0); choice.back() < personaCount; ++choice.back())
            fewest = std::min(fewest, fewestChanges(choice) + (choice.back() != personas[choice.size() - 1]));
        return fewest;
    }

    std::size_t variety;
    std::vector<int> roles, personas, targets;
    std::vector<Id<Candidate>> pinned;
};

} // namespace

TEST_CASE("Rebalancing makes as few changes as brute force and knows when nothing will do") {
    std::map<std::string, int> outcomes;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Puzzle puzzle(seed);
        const Rebalance proposal = proposeRebalance(*puzzle.load(), puzzle.pinned);
        const std::size_t fewest = puzzle.fewestChanges();
        REQUIRE(proposal.obstacle.empty() == (fewest <= puzzle.roles.size()));
        ++outcomes[proposal.obstacle.empty() ? "solved" : proposal.targets.empty() ? "hopeless" : "other targets"];
        if (!proposal.obstacle.empty() && proposal.targets.empty())
            continue;
        std::vector<int> choice = puzzle.personas;
        for (const Rebalance::Move& move : proposal.moves)
            choice[std::stoul(move.candidate.substr(1))] = std::stoi(move.to);
        for (const Rebalance::Target& target : proposal.targets)
            puzzle.targets[std::stoul(target.persona)] = target.to;
        REQUIRE(puzzle.isSolvedBy(choice));
        REQUIRE(proposal.moves.size() == puzzle.fewestChanges());
    }
    CHECK(outcomes.size() == 3);
}

TEST_CASE("Every fix mends its problem") {
    constexpr auto recipes = "data/recipes.json", cook = "data/characters/cook-1.json";
    struct Fault {
        std::string file, from, to;
        Strings titles;
    };
    for (const auto& [file, from, to, titles] : std::initializer_list<Fault>{
             {recipes, R"("product": "cake")", R"("product": "cak")", {R"(Change to "cake")"}},
             {recipes, "wheat", "weat", {R"(Change to "wheat")", R"(Delete "weat")"}},
             {recipes, "seconds", "secnds", {R"(Change to "seconds")"}},
             {recipes, "90", "\"90\"", {"Change to 90"}},
             {recipes, "90}", "90},", {"Delete the comma"}},
             {"data/roles.json", "crafter", "crafer", {R"(Change to "crafter")"}},
             {rosterFile, R"(["bread"])", R"(["bread", "bread"])", {R"(Delete "bread")"}},
             {rosterFile, R"(["bread"])", R"(["bread", "cace"])", {R"(Change to "cake")", R"(Delete "cace")"}},
             {rosterFile, R"("atk": 2)", R"("atk": 2, "pouch": 2)", {R"(Delete "pouch")"}},
             {cook, "\"cook-1\"", "\"cook-9\"", {R"(Change to "cook-1")"}},
             {cook, "bodyType", "bodytype", {R"(Change to "bodyType")"}},
             {cook, "light", "ligt", {R"(Change to "light")"}},
             {cook, "light", "olive", {"Bake cook-1"}},
             {cook, "", "", {"Generate a look for cook-1"}},
             {"sprites/characters/cook-1.json", "", "", {"Bake cook-1"}},
             {personasFile, R"("cook-1": "calm", )", "", {"Make cook-1 calm"}},
             {personasFile, R"("cook-1": "calm")", R"("cook-1": "bold")", {"Rebalance with 1 change"}},
             {personasFile,
              R"("count": 1)",
              R"("count": 2)",
              {"Rebalance with 1 change", "Set the target of shy to 1"}}}) {
        for (std::size_t chosen = 0; chosen < titles.size(); ++chosen) {
            OpenPack pack;
            from.empty() ? pack.remove(file) : pack.replace(file, from, to);
            if (from.empty() && file != cook)
                pack.remove("sprites/characters/cook-1.png");
            const Problems problems = pack.check();
            INFO(titles[chosen] << " for " << printed(problems));
            REQUIRE_FALSE(problems.empty());
            const std::vector<Fix> fixes = fixesFor(pack.working, problems.front());
            Strings offered;
            std::ranges::transform(fixes, std::back_inserter(offered), &Fix::title);
            REQUIRE(offered == titles);
            pack.apply(fixes[chosen].make(pack.working));
            pack.save();
            CHECK(printed(pack.check()) == noProblems);
        }
    }
}

} // namespace maeul::test
