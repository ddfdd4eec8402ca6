#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/words.hpp"

#include <maeul/base/fixed.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/base/random.hpp>
#include <maeul/base/words.hpp>
#include <maeul/json/document.hpp>

namespace maeul::test {
namespace {

using namespace std::string_view_literals;

json::Document parsed(std::string_view text) {
    return {"a.json", {std::string(text)}};
}

std::string positionOf(const Location& location) {
    return concat(location.line, ':', location.column);
}

} // namespace

TEST_CASE("A value knows its line and column") {
    const auto [text, position] = GENERATE(table<std::string_view, std::string>({
        {R"({"a": 1})", "1:7"},
        {"\xEF\xBB\xBF{\"a\": 1}", "1:7"},
        {R"({"이름": "보리", "a": 1})", "1:19"},
        {R"({"😀": "\"\\\u0061", "a": 1})", "1:26"},
        {"{\n\n\t\"a\": 1}", "3:7"},
        {"{\r\n\r\n \"a\": 1}", "3:7"},
        {"{\r\r \"a\": 1}", "3:7"},
        {"// \"a\": 2\r{/* 한\n글 */ \"a\" /**/ : // :\n  1}", "4:3"},
        {R"({"b": [{"a": [true, null, -1.5E+3]}], "a": 1})", "1:44"},
    }));
    INFO(text);
    const json::Document document = parsed(text);
    REQUIRE(document.problems().empty());
    CHECK(document.root()["a"].raw() == "1");
    CHECK(positionOf(document.root()["a"].location()) == position);
}

TEST_CASE("Places far into a file are right in whatever order they are asked for") {
    std::string text = "[";
    for (int line = 0; line < 700; ++line)
        text += "\"가\", 1,\r\n";
    const json::Document document = parsed(text + "\"끝\", 1]");
    std::vector<json::Value> numbers;
    for (const json::Value value : document.root())
        if (value.is(json::Type::Number))
            numbers.push_back(value);
    std::string wrong;
    for (std::size_t line = numbers.size(); line > 1; --line)
        if (numbers[line - 1].location() != Location{"a.json", int(line), 6, concat('/', 2 * line - 1)})
            wrong += concat(line, ' ');
    CHECK(numbers.size() == 701);
    CHECK(wrong.empty());
}

TEST_CASE("Strings are unescaped and pointers are escaped") {
    const json::Document document = parsed(R"({"a/b": {"~\u0063": "\uBCF4\ub9ac\n"}})");
    const json::Value value = document.root()["a/b"]["~c"];
    CHECK(value.string() == "보리\n");
    CHECK(value.location().pointer == "/a~1b/~0c");
    CHECK(positionOf(value.keyLocation()) == "1:10");
}

TEST_CASE("A repeated key is an error with both lines and the first value counts") {
    const json::Document document = parsed("{\"a\": 1,\n\"b\": {\"a\": 0},\n\"\\u0061\": {\"c\": 2},\n\"d\": 3}");
    REQUIRE(codesOf(document.problems()) == Strings{"duplicate-key"});
    CHECK(positionOf(document.problems()[0].location) == "3:1");
    CHECK(document.problems()[0].message.contains("line 1 and again on line 3"));
    std::string keys;
    for (const json::Value member : document.root())
        keys += member.key();
    CHECK(keys == "abd");
    CHECK(document.root()["a"].raw() == "1");
}

TEST_CASE("A file that is not JSON is refused with its cause and place") {
    const auto [text, code, position, says] = GENERATE(table<std::string_view, std::string, std::string, std::string>({
        {"", "empty-file", "1:1", "empty"},
        {"\xEF\xBB\xBF \r\n// nothing\n", "empty-file", "1:1", "empty"},
        {"{\"a\": [1, 2,\n]}", "syntax", "1:12", "delete the comma"},
        {"{\"a\": 1 /* b, c */,\n}", "syntax", "1:19", "delete the comma"},
        {"{\"a\": 1\n \"b\": 2}", "syntax", "2:2", "comma"},
        {"{\"a\": 1 // one, two\n \"b\": 2}", "syntax", "2:2", "comma"},
        {"{'a': 1}", "syntax", "1:2", "double quotes"},
        {"{\"이름\": “보리”}", "syntax", "1:8", "double quotes"},
        {"{\n<<<<<<< HEAD\n}", "syntax", "2:1", "merge conflict"},
        {"{\"a\": \"one\ntwo\"}", "syntax", "1:11", "escaped"},
        {"{\"a\": NaN}", "syntax", "1:7", "\"NaN\" is not JSON"},
        {"{name: 1}", "syntax", "1:2", "\"name\" is not JSON"},
        {"```json\n{}", "syntax", "1:1", "\"```json\" is not JSON"},
        {"{\"a\" 1}", "syntax", "1:6", "expected ':'"},
        {"{\"a\": 1} {", "syntax", "1:10", "end of input"},
        {"{\"a\": 1}\0\0"sv, "syntax", "1:9", "zero byte"},
        {"[1e999x]", "syntax", "1:7", "not valid JSON"},
        {"[1e999.5]", "syntax", "1:7", "not valid JSON"},
        {"\xFF\xFE{\0}\0"sv, "not-utf8", "1:1", "UTF-16"},
        {"\xFE\xFF\0{\0}"sv, "not-utf8", "1:1", "UTF-16"},
        {"{\0}\0"sv, "not-utf8", "1:1", "UTF-16"},
        {"\r\0\n\0{\0}\0"sv, "not-utf8", "1:1", "UTF-16"},
        {"{\n\"a\": \"\xBA\xB8\xB8\xAE\"}", "not-utf8", "2:7", "UTF-8"},
    }));
    const json::Document document = parsed(text);
    INFO(inQuotes(text) << '\n' << printed(document.problems()));
    CHECK_FALSE(document.root());
    REQUIRE(codesOf(document.problems()) == Strings{code});
    CHECK(positionOf(document.problems()[0].location) == position);
    CHECK(document.problems()[0].message.contains(says));
}

TEST_CASE("A string is read only if all of it is UTF-8") {
    const auto inString = [](std::string_view bytes, std::string_view before) {
        return parsed(concat("[\"", before, bytes, "\"]"));
    };
    // An escape before them leaves the bytes to the library, which must agree.
    const auto [before, unescaped] =
        GENERATE(std::pair("한"sv, "한"sv), std::pair(""sv, ""sv), std::pair("\\n"sv, "\n"sv));
    for (const std::string_view good : {"\xC2\x80", "\xDF\xBF", "\xE0\xA0\x80", "\xED\x9F\xBF", "\xEE\x80\x80",
                                        "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF", "글 and 자"})
        CHECK(inString(good, before).root().firstChild().string() == concat(unescaped, good));
    for (const std::string_view bad :
         {"\x80", "\xC0\xA2", "\xC1\xBF", "\xC2", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xEA\xB0", "\xF0\x8F\xBF\xBF",
          "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80", "\xFF", "글\n"})
        CHECK(!inString(bad, before).root());
}

TEST_CASE("Every prefix of a file is refused as cut short") {
    const std::string text =
        "{\"이름\": \"보\\uB9AC\\ud83d\\ude00\", /* a */ \"n\": [-1.5e+3, true, null], // b\r\n \"o\": {}}";
    REQUIRE(parsed(text).problems().empty());
    for (std::size_t size = 1; size < text.size(); ++size) {
        const json::Document document = parsed(text.substr(0, size));
        INFO(size << ": " << printed(document.problems()));
        CHECK_FALSE(document.root());
        REQUIRE(codesOf(document.problems()) == Strings{"syntax"});
        CHECK(document.problems()[0].message.contains("cut short"));
    }
}

TEST_CASE("Input is read up to each limit and refused past it") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(parsed(nested(limits::nesting)).problems().empty());
    CHECK(codesOf(parsed(nested(limits::nesting + 1)).problems()) == Strings{"limit"});
    CHECK(codesOf(parsed(nested(1'000'000)).problems()) == Strings{"limit"});

    std::string zeros = "0,";
    while (zeros.size() < 2 * limits::valuesInFile)
        zeros += zeros;
    CHECK(codesOf(parsed(concat('[', zeros, "0]")).problems()) == Strings{"limit"});

    const Scratch folder;
    folder.write("big.json", "{}");
    std::filesystem::resize_file(folder.path() / "big.json", limits::fileBytes + 1);
    CHECK(codesOf(json::readDocument(folder.files(), "big.json")->problems()) == Strings{"limit"});
}

TEST_CASE("A number means the same however it is written") {
    for (const char* twelve :
         {"12", "12.0", "12.000", "1.2e1", "1.2E+1", "1200e-2", "12.000000000000002", "11.999999999999998"}) {
        INFO(twelve);
        CHECK(parseWhole(twelve) == 12);
        CHECK(parseFixed(twelve) == Fixed{12'000});
    }
    for (const char* other : {"12.5", "0.001", "1e19", "1e99999999999999999999", "1e-400"}) {
        INFO(other);
        CHECK_FALSE(parseWhole(other));
    }
    CHECK(parseWhole("9007199254740993") == 9'007'199'254'740'993);
    CHECK(parseWhole("-0.0") == 0);
    CHECK(parseFixed("0.30000000000000004") == Fixed{300});
    CHECK(toString(*parseFixed("-0.850")) == "-0.85");
    CHECK(toString(*parseFixed("1")) == "1.0");
}

TEST_CASE("Every file that a JSON parser must accept is read") {
    const auto folder = samples("json-accept");
    if (!folder)
        return;
    const DiskFiles files(*folder);
    const Strings names = files.list(".").value();
    int read = 0;
    for (const std::string& name : names) {
        if (!name.starts_with("y_"))
            continue;
        INFO(name);
        const auto document = json::readDocument(files, name);
        const std::string& text = document->text();
        const std::size_t first = text.find_first_not_of(" \n");
        CHECK(document->root().raw() == text.substr(first, text.find_last_not_of(" \n") + 1 - first));
        CHECK(codesOf(document->problems()) == Strings(name.contains("duplicated_key"), "duplicate-key"));
        ++read;
    }
    CHECK(read > 90);
}

} // namespace maeul::test
