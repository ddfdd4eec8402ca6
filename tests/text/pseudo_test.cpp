#include "support/catch.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/text/message_check.hpp>
#include <maeul/text/pseudo.hpp>

#include <random>

namespace maeul::text {
namespace {

std::string randomPattern(std::mt19937& random, int depth) {
    constexpr std::array pieces{"word",     " ",     "it's",        "''",          " '{' ", "밭", "😀",
                                "<b>x</b>", "{who}", "{who}이(가)", "{n, number}", "#",     "%",  "a < b"};
    std::string pattern;
    for (auto count = 1 + random() % 6; count > 0; --count) {
        const std::size_t choice = random() % (pieces.size() + (depth > 0 ? 2 : 0));
        if (choice < pieces.size()) {
            pattern += pieces[choice];
            continue;
        }
        pattern += choice == pieces.size() ? "{n, plural, one {" : "{kind, select, cat {";
        pattern += randomPattern(random, depth - 1) + "} other {";
        pattern += randomPattern(random, depth - 1) + "}}";
    }
    return pattern;
}

std::string placeholdersOf(std::string_view pattern) {
    std::string names;
    for (const Placeholder& placeholder : PatternExaminer("ko").examine(pattern).placeholders)
        names += placeholder.name + ' ';
    return names;
}

} // namespace

TEST_CASE("Each pseudo-locale changes the words alone") {
    CHECK(pseudoPattern(Pseudo::Long, "k", "Hi <b>{name}</b>") == "[Ĥî <b>{name}</b> ŵŵ]");
    CHECK(pseudoPattern(Pseudo::Keys, "a.b", "Hi {name}") == "a.b {name}");
    CHECK(startsRightToLeft(pseudoPattern(Pseudo::RightToLeft, "k", "{name} is here")));
    CHECK(pseudoNamed("en_XA") == Pseudo::Long);
    CHECK(pseudoNamed("ar-XB") == Pseudo::RightToLeft);
    CHECK_FALSE(pseudoNamed("en-GB"));
}

TEST_CASE("Pseudo-locales keep every placeholder of any pattern, and still format") {
    std::mt19937 random(GENERATE(1U, 2U));
    Formatter formatter;
    const std::vector<Message::Argument> arguments{{"who", "Bori"}, {"n", std::int64_t(7)}, {"kind", "cat"}};
    for (int i = 0; i < 150; ++i) {
        const std::string pattern = randomPattern(random, 2);
        const bool showsName = formatter.format("en", pattern, arguments).value().contains("Bori");
        for (const Pseudo kind : {Pseudo::Long, Pseudo::RightToLeft, Pseudo::Keys}) {
            const std::string changed = pseudoPattern(kind, "a.key", pattern);
            CAPTURE(pattern, changed);
            const auto text = formatter.format("en", changed, arguments);
            REQUIRE(text);
            CHECK(placeholdersOf(changed) == placeholdersOf(pattern));
            CHECK((kind == Pseudo::Keys || (text->contains("Bori")) == showsName));
        }
    }
}

} // namespace maeul::text
