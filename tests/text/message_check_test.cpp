#include "one_text.hpp"
#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/text/message_check.hpp>

namespace maeul::text {
namespace {

using Kind = Flaw::Kind;

Flaw onlyFlawOf(const std::string& locale, std::string_view pattern) {
    CAPTURE(locale, pattern);
    const PatternFacts facts = PatternExaminer(locale).examine(pattern);
    REQUIRE(facts.flaws.size() == 1);
    return facts.flaws.front();
}

} // namespace

TEST_CASE("A pattern's arguments are listed once each, at any depth") {
    const PatternFacts facts =
        PatternExaminer("en").examine("<b>{who}</b>이(가) {n, plural, one {{item}} other {# {item}}} '{' {0, number}");
    test::Strings names;
    for (const Placeholder& placeholder : facts.placeholders)
        names.push_back(placeholder.name + (placeholder.needsNumber ? "#" : ""));
    CHECK(facts.flaws.empty());
    CHECK(names == test::Strings{"0#", "item", "n#", "who"});
    CHECK(facts.tags == test::Strings{"b"});
}

TEST_CASE("A pattern that ICU refuses says why") {
    for (const auto& [pattern, why] : {std::pair("Hi {name", "a brace is not closed"),
                                       {"{n, plural, one {#}}", "a plural or select has no \"other\" case"},
                                       {"{n, plural, one {{item}}}", "a plural or select has no \"other\" case"},
                                       {"Hi {first name}", "an argument is malformed at \"first name}\""},
                                       {"{n, numbr}", "an argument has an unknown type or style"}})
        CHECK(onlyFlawOf("en", pattern).message == why);
}

TEST_CASE("L1: a hidden or foreign placeholder and a fixed particle come with their mending") {
    for (const auto& [pattern, kind, mended] :
         {std::tuple("'{name}' joined", Kind::HiddenPlaceholder, "''{name}'' joined"),
          {"l'{name}", Kind::HiddenPlaceholder, "l''{name}"},
          {"'{' l'{name}", Kind::HiddenPlaceholder, "'{' l''{name}"},
          {"{g, select, f {l'{name}} other {x}}", Kind::HiddenPlaceholder, "{g, select, f {l''{name}} other {x}}"},
          {"{{ name }} and {{b}}", Kind::ForeignPlaceholder, "{name} and {b}"},
          {"{a}가 “{b}”를", Kind::FixedParticle, "{a}이(가) “{b}”을(를)"}}) {
        CAPTURE(pattern);
        const Flaw flaw = onlyFlawOf("ko", pattern);
        CHECK(flaw.kind == kind);
        CHECK(flaw.mended == mended);
        CHECK(PatternExaminer("ko").examine(flaw.mended).flaws.empty());
    }
}

TEST_CASE("A plural needs the forms of its own language") {
    for (const auto& [locale, pattern, says] :
         {std::tuple("en", "{n, plural, other {# pies}}", "lacks one (as for 1);"),
          {"ru", "{n, plural, one {# день} other {# дней}}", "lacks few (as for 2);"},
          {"ru", "{n, plural, one {день} few {# дня} other {# дней}}", "also chosen for 21"},
          {"en", "{n, selectordinal, one {#st} other {#th}}", "few (as for 3) and two (as for 2)"},
          {"en", "{n, plural, single {# pie} other {# pies}}", "\"single\" is no plural form"}})
        CHECK(onlyFlawOf(locale, pattern).message.contains(says));
}

TEST_CASE("Sound patterns have no flaws") {
    for (const auto& [locale, pattern] : {std::pair("en", "{name}'s hoe isn't ''{x}''"),
                                          {"en", "a brace: '{'"},
                                          {"en", "{n, plural, =1 {a pie} other {# pies}}"},
                                          {"fr", "{n, plural, =1 {un jour} other {# jours}}"},
                                          {"ru", "{n, plural, one {# день} few {# дня} other {# дней}}"},
                                          {"ru", "{n, plural, one {это} other {эти}}"},
                                          {"ko", "{n, plural, other {#개}}"},
                                          {"ko", "{a}이(가) {b}(으)로 {c}에게 {d}의 {e} 가게 {f}님이"}}) {
        CAPTURE(pattern);
        CHECK(PatternExaminer(locale).examine(pattern).flaws.empty());
    }
}

TEST_CASE("Any text can be written as a pattern") {
    for (const char* plain : {"it's", "{name}", "'{'", "''", "a{'b}'", "}{"})
        CHECK(Formatter().format("en", asPattern(plain), {}).value_or("refused") == plain);
}

} // namespace maeul::text
