#include "open_pack.hpp"

#include <maeul/base/random.hpp>

#include <nlohmann/json.hpp>

namespace maeul::test {
namespace {

using namespace workshop;
using Json = nlohmann::ordered_json;
using json::Tree;
using json::Value;

/// `set /a 1`, `remove /a`, `rename /a b`, or `last`, `first` and `after` with a value that they add under the key "n".
std::string edited(const std::string& text, const Strings& operations) {
    const json::DocumentPtr original = documentOf("a.json", text);
    REQUIRE(original->root());
    JsonEditor editor(original);
    for (const std::string& operation : operations) {
        const std::size_t first = operation.find(' '),
                          second = std::min(operation.find(' ', first + 1), operation.size());
        const std::string verb = operation.substr(0, first),
                          rest = operation.substr(second + (second < operation.size()));
        const Value value =
            valueAt(original->root(), *json::parsePointer(operation.substr(first + 1, second - first - 1)));
        if (verb == "set")
            editor.assign(value, Tree::parse(rest));
        else if (verb == "remove")
            editor.remove(value);
        else if (verb == "rename")
            editor.renameKey(value, rest);
        else
            editor.add(verb == "after" ? value.parent() : value, "n", Tree::parse(rest),
                       verb == "last" ? Value() : value);
    }
    return editor.text();
}

/// A document with filler of any kind in every gap, and random changes to it that are mirrored in nlohmann's tree.
class Trial {
public:
    explicit Trial(std::uint64_t seed) : mRandom(seed), mLineEnd(mRandom.pick(Strings{"\n", "\r\n", "\r"})) {}

    Json value(int depth) {
        if (depth == 0 || (depth < 3 && mRandom.below(3) == 0))
            return mRandom.pick(std::array<Json, 5>{nullptr, true, mRandom.below(100), "보리", "a // b, ]"});
        Json container = mRandom.below(2) == 0 ? Json::array() : Json::object();
        for (auto count = mRandom.below(5); count > 0; --count)
            (container.is_array() ? container.emplace_back() : container[name()]) = value(depth - 1);
        return container;
    }

    std::string untidy(const Json& content) {
        if (!content.is_structured())
            return content.dump();
        std::string text = content.is_array() ? "[" : "{";
        for (const auto& member : content.items()) {
            text += text.size() == 1 ? "" : filler(true) + ',';
            text += filler(false);
            text += content.is_array() ? "" : concat('"', member.key(), '"', filler(true), ':', filler(true));
            text += untidy(member.value());
        }
        return concat(text, filler(false), content.is_array() ? ']' : '}');
    }

    /// One change at or below this container. False if it may have dropped comments along with a value.
    bool change(JsonEditor& editor, Value container, Json& mirror) {
        const auto index = std::ptrdiff_t(mRandom.below(mirror.size() + 1));
        const Value member = *std::ranges::next(container.begin(), index);
        const auto operation = member ? mRandom.below(7) : 0;
        const Json fresh = value(int(mRandom.below(3)));
        const Tree tree = Tree::parse(fresh.dump());
        const std::string key = name();
        if (operation >= 4 && member.isContainer())
            return change(editor, member, *std::next(mirror.begin(), index));

        const bool keepsComments = operation == 0 || (operation > 1 && !member.isContainer());
        std::vector<std::pair<std::string, Json>> members;
        for (const auto& entry : mirror.items())
            members.emplace_back(entry.key(), entry.value());
        const auto at = members.begin() + index;
        if (operation == 0) {
            editor.add(container, key, tree,
                       !member      ? Value()
                       : index == 0 ? container
                                    : *std::ranges::next(container.begin(), index - 1));
            members.emplace(at, key, fresh);
        } else if (operation == 1) {
            editor.remove(member);
            members.erase(at);
        } else if (operation == 2 && mirror.is_object()) {
            editor.renameKey(member, at->first = key);
        } else {
            editor.assign(member, tree);
            at->second = fresh;
        }
        mirror.clear();
        for (const auto& [own, content] : members)
            (mirror.is_array() ? mirror.emplace_back() : mirror[own]) = content;
        return keepsComments;
    }

    Strings comments;

private:
    std::string name() { return concat('k', ++mNames); }

    std::string filler(bool isRare) {
        std::string text;
        for (auto count = isRare && mRandom.below(8) > 0 ? 0 : mRandom.below(3); count > 0; --count) {
            const std::string words = concat('<', name(), '>');
            const auto kind = std::size_t(mRandom.below(7));
            text += Strings{" ",
                            mLineEnd + "  ",
                            mLineEnd + '\t',
                            concat("// /* ", words, mLineEnd),
                            concat("/* // ", words, ", */"),
                            concat("/*", mLineEnd, words, mLineEnd, " */"),
                            mLineEnd}[kind];
            if (kind >= 3 && kind <= 5)
                comments.push_back(words);
        }
        return text;
    }

    Random mRandom;
    std::string mLineEnd;
    int mNames = 0;
};

} // namespace

TEST_CASE("What is added is laid out in the house style of its file") {
    const std::string record = R"(last /l {"id": "b", "t": [1, 2]})";
    for (const auto& [before, after] : std::initializer_list<std::pair<std::string, std::string>>{
             {"{\n\t\"l\": [\n\t\t{\"id\": \"a\"}\n\t]\n}\n",
              "{\n\t\"l\": [\n\t\t{\"id\": \"a\"},\n\t\t{\"id\": \"b\", \"t\": [1, 2]}\n\t]\n}\n"},
             {"\xEF\xBB\xBF{\"l\": [\r\n  {\"id\": \"a\"}\r\n]}",
              "\xEF\xBB\xBF{\"l\": [\r\n  {\"id\": \"a\"},\r\n  {\"id\": \"b\", \"t\": [1, 2]}\r\n]}"},
             {"{\"l\": [\r {\"id\": \"a\"}\r]}\r",
              "{\"l\": [\r {\"id\": \"a\"},\r {\"id\": \"b\", \"t\": [1, 2]}\r]}\r"},
             {R"({"l":[{"id":"a"}]})", R"({"l":[{"id":"a"},{"id":"b","t":[1,2]}]})"},
             {R"({ "l": [{ "id": "a" }] })", R"({ "l": [{ "id": "a" }, { "id": "b", "t": [1, 2] }] })"},
             {"{\n \"l\": [\n  {\n   \"id\": \"a\"\n  }\n ]\n}",
              "{\n \"l\": [\n  {\n   \"id\": \"a\"\n  },\n  {\n   \"id\": \"b\",\n   \"t\": [\n    1,\n    2\n   ]\n  "
              "}\n ]\n}"},
             {R"({"l":[]})", R"({"l":[{"id":"b","t":[1,2]}]})"}})
        CHECK(edited(before, {record}) == after);
    CHECK(edited("{}\n", {"last  1"}) == "{\n  \"n\": 1\n}\n");
    CHECK(edited("{\n  \"l\": [],\n  \"m\": [1]\n}", {"last /l 2"}) == "{\n  \"l\": [2],\n  \"m\": [1]\n}");
}

TEST_CASE("Comments stay with what they are about") {
    const std::string text =
        "// top\n{ // head\n  // above\n  \"a\": 1, // after a\n  \"b\": /* in */ 2 // after b\n  // foot\n} // end";
    CHECK(edited(text, {"set /b 3"}) == replaced(text, "2", "3"));
    CHECK(edited(text, {"rename /b 한"}) == replaced(text, "\"b\"", "\"한\""));
    CHECK(edited(text, {"first  0"}) == replaced(text, "head\n", "head\n  \"n\": 0,\n"));
    CHECK(edited(text, {"after /a 0"}) == replaced(text, "after a\n", "after a\n  \"n\": 0,\n"));
    CHECK(edited(text, {"last  0"}) == replaced(text, "2 // after b\n", "2, // after b\n  \"n\": 0\n"));
    CHECK(edited(text, {"remove /a"}) == replaced(text, "  \"a\": 1, // after a\n", ""));
    CHECK(edited(text, {"remove /b"}) == "// top\n{ // head\n  // above\n  \"a\": 1 // after a\n  // foot\n} // end");
    CHECK(edited(text, {"remove /a", "remove /b"}) == "// top\n{ // head\n  // above\n  // foot\n} // end");
    CHECK(edited("[1, /* two\n lines */ 2, 3]", {"remove /1"}) == "[1, 3]");
    CHECK(edited("[1, // one\n 2]", {"remove /1"}) == "[1 // one\n]");
    CHECK(edited("[ /* none */ ]", {"last  1"}).ends_with("/* none */ ]"));
}

TEST_CASE("Removing closes the gap and assigning changes only what differs") {
    CHECK(edited("[ 1, 2, 3 ]", {"remove /0"}) == "[ 2, 3 ]");
    CHECK(edited("[ 1, 2, 3 ]", {"remove /2"}) == "[ 1, 2 ]");
    CHECK(edited("[1, 2,\n 3, 4]", {"remove /1", "remove /2"}) == "[1,\n 4]");
    CHECK(edited("[\n  1\n]", {"remove /0"}) == "[]");
    CHECK(edited(R"({"b": 1.50, "a": ["\uD55C", 2]})", {R"(set  {"a": ["한", 3, 2], "b": 1.5})"}) ==
          R"({"b": 1.50, "a": ["\uD55C", 3, 2]})");
}

TEST_CASE("Any changes to any document mean what they do to an independent tree") {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Trial trial(seed);
        Json mirror = trial.value(3);
        const std::string before = trial.untidy(mirror);
        JsonEditor editor(documentOf("a.json", before));
        bool keepsComments = true;
        for (std::uint64_t count = 0; count <= seed % 6; ++count)
            keepsComments &= trial.change(editor, editor.root(), mirror);
        const std::string after = editor.text();
        CAPTURE(seed, before, after);
        REQUIRE(Json::parse(after, nullptr, false, true).dump() == mirror.dump());
        REQUIRE(FileEdit{.path = {}, .splices = editor.splices()}.inverse().appliedTo(after) == before);
        for (const std::string& comment : keepsComments ? trial.comments : none)
            REQUIRE(holds(after, comment));
    }
}

TEST_CASE("In a file with a value to a line only the lines that must change do") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Trial trial(seed);
        Json mirror = trial.value(3);
        // These show the style, in which an empty file would have nothing to go by.
        mirror = Json::array({Json::array({1}), {{"a", 1}}, mirror});
        const auto laidOut = [&] { return seed % 2 == 0 ? mirror.dump(4) : mirror.dump(1, '\t'); };
        JsonEditor editor(documentOf("a.json", laidOut()));
        for (std::uint64_t count = 0; count <= seed % 4; ++count)
            trial.change(editor, valueAt(editor.root(), json::Path{"2"}), mirror[2]);
        CAPTURE(seed);
        REQUIRE(editor.text() == laidOut());
    }
}

} // namespace maeul::test
