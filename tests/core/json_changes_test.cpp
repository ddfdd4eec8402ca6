#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/words.hpp"

#include <maeul/base/limits.hpp>
#include <maeul/json/equality.hpp>
#include <maeul/json/pointer.hpp>
#include <maeul/json/writer.hpp>

namespace maeul::test {

using json::Document;
using json::Tree;

TEST_CASE("A changed document keeps its values and their lines") {
    Document document("d", {"{\"a\": 1,\n\"b\": {\"c\": \"x\"},\n\"l\": [1, 2, 3]}"});
    const json::Value root = document.root(), a = root["a"], c = root["b"]["c"];
    const std::string_view text = c.string();
    document.rename(a, "");
    document.replace(a, Tree::parse(R"({"n": [1.50, "\n"]})"));
    document.detach(c);
    document.attach(c, a, "c/d");
    const json::Value last = document.add(root["l"], "", Tree(true));
    document.detach(*root["l"].begin());
    document.replace(root["b"], Tree());
    CHECK(json::onOneLine(root) == R"({"": {"n": [1.50, "\n"], "c/d": "x"}, "b": null, "l": [2, 3, true]})");
    CHECK(text == "x");
    CHECK(c.location() == Location{"d", 2, 12, "//c~1d"});
    CHECK(last.location() == Location{"d", 3, 6, "/l/2"});
    CHECK(document.text().starts_with("{\"a\": 1,"));
}

TEST_CASE("The writer keeps only short plain containers on one line") {
    const Document document("d", {R"({"a":[],"b":{"\u00e9\"":"\u0001\\"},"c":[1,2,3,4,5,6,7e0],"d":[{}]})"});
    const std::string expected = "{\n  \"a\": [],\n  \"b\": {\"é\\\"\": \"\\u0001\\\\\"},\n  \"c\": [\n    1,\n    2,\n"
                                 "    3,\n    4,\n    5,\n    6,\n    7e0\n  ],\n  \"d\": [\n    {}\n  ]\n}\n";
    CHECK(json::textOf(document.root()) == expected);
    CHECK(Tree(document.root()).text() == expected);
    CHECK(json::onOneLine({}).empty());

    json::Writer writer;
    writer.open(json::Type::Array, true);
    writer.number(std::numeric_limits<std::int64_t>::min());
    for (const char* text : {"cut \xED\x95", "\xED\xA0\x80", "\xC0\x80", "한\x7F🌾", "한\n"})
        writer.string(text);
    writer.close();
    CHECK(writer.finish() == "[-9223372036854775808, \"cut �\", \"���\", \"��\", \"한\x7F🌾\", \"한\\n\"]\n");
}

TEST_CASE("Values are equal by meaning and every digit counts") {
    const auto equal = [](const char* a, const char* b) {
        return json::equal(Document("a", {a}).root(), Document("b", {b}).root());
    };
    for (const auto& [a, b] : {std::pair("1.50", "15e-1"),
                               {"100", "1E+2"},
                               {"0", "-0.0e5"},
                               {"0.05", "5e-2"},
                               {"1e999", "10e998"},
                               {R"("\u0041")", R"("A")"},
                               {R"({"a": 1, "b": [2]})", R"({"b": [2.0], "a": 1})"}}) {
        INFO(a);
        CHECK((equal(a, b) && equal(b, a)));
    }
    for (const auto& [a, b] : {std::pair("1", "-1"),
                               {"1", "10"},
                               {"1", R"("1")"},
                               {"0", "false"},
                               {"true", "false"},
                               {"9007199254740993", "9007199254740992"},
                               {"[]", "{}"},
                               {"[1, 2]", "[2, 1]"},
                               {R"({"a": 1})", R"({"b": 1})"},
                               {R"({"a": 1})", R"({"a": 1, "a": 1})"},
                               {"", ""}}) {
        INFO(a);
        CHECK_FALSE((equal(a, b) || equal(b, a)));
    }
}

TEST_CASE("Pointers follow RFC 6901") {
    CHECK(json::parsePointer("").value() == none);
    CHECK(json::parsePointer("/a~1b//~01").value() == Strings{"a/b", "", "~1"});
    CHECK(json::pointerOf(Strings{"a/b", "", "~1"}) == "/a~1b//~01");
    for (const char* bad : {"a", "/~", "/~2"})
        CHECK_FALSE(json::parsePointer(bad).has_value());
    CHECK(json::generalised("/villagers/12/queue/0/a1") == "/villagers/*/queue/*/a1");
}

TEST_CASE("Numbers that no double holds are kept up to their limit") {
    std::string list = "[1e999";
    for (int count = 1; count < limits::hugeNumbersInFile; ++count)
        list += ", -1.5E+400";
    CHECK(json::onOneLine(Document("d", {list + ']'}).root()) == list + ']');
    CHECK(codesOf(Document("d", {list + ", 1e999]"}).problems()) == Strings{"limit"});
}

} // namespace maeul::test
