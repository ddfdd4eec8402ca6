#include "mutation.hpp"
#include "support/catch.hpp"
#include "targets.hpp"

namespace maeul::fuzz {

TEST_CASE("Every fuzz target accepts its seeds and survives some changes to them") {
    Random random(10);
    for (const Target& target : allTargets()) {
        const std::vector<std::string> seeds = target.seeds();
        for (const std::string& seed : seeds) {
            INFO(target.name << ": " << seed);
            CHECK(target.run(seed));
        }
        for (int round = 0; round < 40; ++round) {
            const std::string& seed = random.pick(seeds);
            const std::string input = mutatedJson(seed, random).value_or(seed.substr(0, random.below(seed.size())));
            INFO(target.name << ": " << input);
            CHECK_NOTHROW(target.run(input));
        }
    }
}

} // namespace maeul::fuzz
