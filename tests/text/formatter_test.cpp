#include "one_text.hpp"
#include "support/catch.hpp"

#include <unicode/locid.h>

#include <limits>

namespace maeul::text {

using test::formatted;
using test::oneText;

TEST_CASE("Numbers in a message follow its language") {
    constexpr auto loaves = "{x, plural, =0 {no bread} one {# loaf} other {# loaves}}";
    CHECK(formatted("en", loaves, 0) == "no bread");
    CHECK(formatted("en", loaves, 1) == "1 loaf");
    CHECK(formatted("en", loaves, Fixed{1500}) == "1.5 loaves");
    CHECK(formatted("en", loaves, (std::int64_t(1) << 53) - 1) == "9,007,199,254,740,991 loaves");
    CHECK(formatted("ru", "{x, plural, one {a} few {b} many {c} other {d}}", 22) == "b");
    CHECK(formatted("pt_BR", "{x}", Fixed{-1234567}) == "-1.234,567");
    CHECK(formatted("en", "{x, number, percent}", Fixed{850}) == "85%");
    CHECK(Formatter().number(oneText("ko"), std::numeric_limits<std::int64_t>::max()) == "9,223,372,036,854,775,807");
}

TEST_CASE("A duration shows its two largest units, and is zero only when it is over") {
    Formatter formatter;
    for (const auto& [ms, words] : {std::pair(-5, "0초"),
                                    {0, "0초"},
                                    {1, "1초"},
                                    {1000, "1초"},
                                    {59'001, "1분"},
                                    {61'000, "1분 1초"},
                                    {3'659'000, "1시간"},
                                    {7'559'000, "2시간 5분"},
                                    {90'000'000, "1일 1시간"}})
        CHECK(formatter.duration(oneText("ko"), {ms}) == words);
    CHECK(formatter.duration(oneText("ko"), {std::numeric_limits<std::int64_t>::max()}) == "106,751,991,167일 7시간");
    CHECK(formatted("en", "{x} left", Duration{7'500'000}) == "2 hr, 5 min left");
}

TEST_CASE("A text that cannot be formatted is still shown") {
    CHECK(Formatter().format(oneText("en"), {"no.such.key"}) == "no.such.key");
    CHECK(formatted("en", "It''s '{x}'", 1) == "It's {x}");
    CHECK(formatted("en", "{x} and {y}", 1) == "1 and {y}");
    for (const char* pattern : {"{x", "{x, numbr}이(가)", "{x, plural, one {#}}", "{x, plural, other {#}}"})
        CHECK(formatted("ko", pattern, "보리") == pattern);
}

TEST_CASE("An argument is shown as it was typed") {
    for (const std::string name : {"{level}", "{x}", "이(가)", "보리이(가)", "it''s '{", "#", "🐄"})
        CHECK(formatted("ko", "{x, select, other {<{x}>}}", name) == '<' + name + '>');
}

TEST_CASE("One formatter serves any pack and language") {
    Formatter formatter;
    const Message message{"text", {{"x", 1234}}};
    for (int round = 0; round < 2; ++round) {
        CHECK(formatter.format(oneText("en", "{x}"), message) == "1,234");
        CHECK(formatter.format(oneText("de", "{x}"), message) == "1.234");
        CHECK(formatter.format(oneText("en", "{x}!"), message) == "1,234!");
    }
}

TEST_CASE("A fallback text keeps the rules of its own language") {
    const auto pack = std::make_shared<Pack>(oneText("en", "{x, plural, one {# day} other {# days}}").pack());
    pack->texts.languages.emplace_back("ko");
    CHECK(Formatter().format(Display(pack, "ko"), {"text", {{"x", 1}}}) == "1 day");
}

TEST_CASE("The locale of the process changes no message") {
    const icu::Locale before;
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale::setDefault(icu::Locale::getGermany(), status);
    for (const char* locale : {"en", "en-XA", "qps-ploc", ""}) {
        INFO(locale);
        CHECK(formatted(locale, "{x}", Fixed{1234500}) == "1,234.5");
        CHECK(formatted(locale, "{x}", Duration{300'000}) == "5 min");
    }
    icu::Locale::setDefault(before, status);
}

} // namespace maeul::text
