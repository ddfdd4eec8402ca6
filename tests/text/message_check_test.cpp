#include "support/catch.hpp"

#include <maeul/text/message_check.hpp>

namespace maeul::text {

TEST_CASE("A pattern's arguments are listed once each, at any depth") {
    const PatternFacts facts =
        examinePattern("{who}이(가) {n, plural, one {{item}} other {# {item}}} '{not}' {0, number}");
    CHECK_FALSE(facts.syntaxError);
    CHECK(facts.arguments == std::vector<std::string>{"0", "item", "n", "who"});
    CHECK(examinePattern("").arguments.empty());
}

TEST_CASE("A pattern that ICU refuses says why") {
    for (const auto& [pattern, why] : {std::pair("Hi {name", "a brace is not closed"),
                                       {"{n, plural, one {#}}", "a plural or select has no \"other\" case"},
                                       {"Hi {first name}", "an argument is malformed at \"first name}\""},
                                       {"{n, numbr}", "an argument has an unknown type or style"}})
        CHECK(examinePattern(pattern).syntaxError.value_or("") == why);
}

} // namespace maeul::text
