#include "support/catch.hpp"

#include <maeul/base/name_index.hpp>
#include <maeul/save/villager_state.hpp>

namespace maeul::test {

TEST_CASE("Names that differ in one letter or in length are told apart") {
    std::vector<std::string> names;
    for (std::size_t size = 0; size <= 40; ++size) {
        names.emplace_back(size, 'a');
        for (std::size_t at = 0; at < size; ++at)
            names.emplace_back(size, 'a')[at] = '\xEA';
    }
    NameIndex index;
    for (const std::string& name : names) {
        REQUIRE(!index.find(name));
        index.add(name);
    }
    for (std::uint32_t i = 0; i < names.size(); ++i)
        REQUIRE(index.find(names[i]) == i);
}

TEST_CASE("A product of amounts stops at the limit whatever the size of its factors") {
    constexpr Amount small = (Amount(1) << 31) - 1;
    CHECK(times(small, 1000) == small * 1000);
    CHECK(times(small, small) == limits::amount);
    CHECK(times(small + 1, 1000) == (small + 1) * 1000);
    CHECK(times(limits::amount, limits::amount) == limits::amount);
    CHECK(times(0, limits::amount) == 0);
}

TEST_CASE("A stock is in the order of its ids' bytes") {
    const std::vector<std::string> ids{"", "Z", "a", "ab", "b", "쌀", "콩"};
    for (const std::string& left : ids)
        for (const std::string& right : ids)
            CHECK(IdOrder()(left, right) == (&left < &right));
}

} // namespace maeul::test
