#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/roster_filter.hpp>

namespace maeul::test {

TEST_CASE("The roster is searched in every language and filtered in display order") {
    const PackPtr pack = SmallPack().load().pack;
    workshop::RosterSearch search(pack);
    const auto found = [&](const workshop::RosterFilter& filter) {
        Strings ids;
        for (const Id<Candidate> id : search.find(filter))
            ids.push_back(pack->candidates[id].id);
        return ids;
    };
    CHECK(found({}).size() == 11);
    CHECK(found({.role = pack->roles.find("farmer")}) == Strings{"farmer-1", "farmer-2", "farmer-3"});
    CHECK(found({.currency = Currency::Seals}) == Strings{"farmer-2", "miner-2"});
    CHECK(found({.role = pack->roles.find("cook"), .persona = pack->personas.find("bold")}) == Strings{"cook-2"});
    CHECK(found({.search = "ㅂㄹ"}) == Strings{"farmer-1"});
    CHECK(found({.search = "zoe"}) == Strings{"farmer-3"});
    CHECK(found({.search = "miner bold"}) == Strings{"miner-2"});
    CHECK(found({.currency = Currency::Seals, .search = "보리"}) == none);
}

TEST_CASE("The catalogue says who yields and uses each thing") {
    const PackPtr pack = SmallPack().load().pack;
    const auto catalogue = workshop::catalogueOf(*pack);
    const auto linksOf = [&](auto id) {
        const auto entry = std::ranges::find(catalogue, workshop::refTo(id), &workshop::CatalogueEntry::record);
        REQUIRE(entry != catalogue.end());
        Strings lines;
        for (std::size_t relation = 0; relation < entry->links.size(); ++relation)
            for (const auto& [to, amount] : entry->links[relation])
                lines.push_back(concat(nameOf(workshop::Relation(relation)), ' ', idOf(*pack, to),
                                       amount > 0 ? concat(" x", amount) : ""));
        return lines;
    };
    CHECK(linksOf(pack->items.find("wheat")) ==
          Strings{"comesFrom wheat_field", "usedIn bread x3", "yieldedBy farmer-1", "yieldedBy farmer-3"});
    CHECK(linksOf(pack->mines.find("deep_vein")) == Strings{"yields mithril", "workedBy miner-2"});
    CHECK(linksOf(pack->recipes.find("cake")) == Strings{"yields cake", "workedBy cook-2"});
    CHECK(linksOf(pack->projects.find("well")) == Strings{"needs stone x20", "workedBy mason-1", "workedBy mason-2"});
    CHECK(linksOf(pack->dungeons.find("hollow")) ==
          Strings{"yields jelly", "workedBy warrior-1", "workedBy warrior-2"});
}

} // namespace maeul::test
