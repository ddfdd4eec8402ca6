#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/base/random.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/display.hpp>

namespace maeul::test {
namespace {

/// Writes a value again as some other tool might: with its keys in another order, comments, and `12.0` for `12`.
struct Respeller {
    Random random;
    std::string lineEnd = random.pick(Strings{"\n", "\r\n", "\r"});

    std::string gap() {
        return random.pick(Strings{"", " ", "\t", lineEnd, "/* \"주석\", ] */", "// } \" /*" + lineEnd, "/***/"});
    }

    std::string spell(json::Value value) {
        const bool isObject = value.is(json::Type::Object);
        if (value.is(json::Type::Number))
            return concat(value.raw(), !value.raw().contains('.') ? random.pick(Strings{"", ".0", "e0"})
                                                                  : random.pick(Strings{"", "0"}));
        if (!isObject && !value.is(json::Type::Array))
            return std::string(value.raw());
        Strings parts;
        for (const json::Value member : value) {
            std::string part = gap();
            if (isObject)
                part += concat('"', member.key(), '"', gap(), ':', gap());
            part += spell(member);
            parts.insert(isObject ? parts.begin() + int(random.below(parts.size() + 1)) : parts.end(), part + gap());
        }
        std::string text = isObject ? "{" : "[";
        for (const std::string& part : parts)
            text += (text.size() > 1 ? "," : "") + part;
        return text + (isObject ? '}' : ']');
    }
};

} // namespace

TEST_CASE("Marks and line ends and comments and the order of keys change nothing") {
    const SmallPack pack;
    const auto original = pack.contents();
    const PackPtr expected = pack.load().pack;
    const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6);
    INFO("seed " << seed);
    for (const auto& [file, text] : original)
        if (Respeller respeller{Random(seed, file)}; file.ends_with(".json"))
            pack.write(file, (respeller.random.below(2) ? "\xEF\xBB\xBF" : "") +
                                 respeller.spell(json::Document(file, {text}).root()));
    REQUIRE(pack.read("data/roster.json") != original.at("data/roster.json"));

    CHECK(printed(pack.check()) == noProblems);
    const PackPtr found = pack.load().pack;
    CHECK((found->characters.records == expected->characters.records));
    REQUIRE((found->displayOrder == expected->displayOrder));
    for (const Id<Candidate> id : found->displayOrder) {
        const Candidate& is = found->candidates[id];
        const Candidate& was = expected->candidates[id];
        CHECK((is.traits == was.traits && is.price.amount() == was.price.amount() && is.persona == was.persona));
        CHECK(Display(found, "ko").name(is) == Display(expected, "ko").name(was));
    }
}

} // namespace maeul::test
