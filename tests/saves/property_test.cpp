#include "history.hpp"

#include <maeul/workshop/save_maker.hpp>

namespace maeul::test {
namespace {

/// Writes JSON by hand, so that nothing under test has a part in the input.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : mRandom(seed, "saves") {}

    bool oneIn(std::uint64_t odds) { return mRandom.below(odds) == 0; }
    std::string oneOf(const Strings& options) { return mRandom.pick(options); }

    std::string listOf(const auto& element) {
        Strings elements(mRandom.below(4));
        std::ranges::generate(elements, element);
        return concat('[', joined(elements), ']');
    }

    std::string objectOf(Strings members) {
        for (std::size_t left = members.size(); left > 1; --left)
            std::swap(members[left - 1], members[mRandom.below(left)]);
        return concat('{', joined(members), '}');
    }

    std::string plain() {
        return oneOf({"null", "true", "0", "-0", "1.50", "1E+2", "1e-999", "18446744073709551617", R"("")",
                      R"("한\n\u0000")", R"("\ud83c\udf3e\\")", R"("idle")"});
    }

    std::string anything(int depth) {
        if (depth == 0 || oneIn(3))
            return plain();
        return oneIn(2) ? listOf([&] { return anything(depth - 1); }) : objectOf(strangers(depth - 1));
    }

    /// Any of the shape's fields, now and then of a wrong type if `mayBreak`, and keys that nobody knows.
    std::string record(const Shape& shape, bool mayBreak) {
        Strings members = strangers(2);
        for (const Field& field : shape.fields)
            if (field.rule.presence == Presence::Required || oneIn(2))
                members.push_back(
                    concat('"', field.key, "\": ", mayBreak && oneIn(60) ? broken() : valueOf(field, mayBreak)));
        return objectOf(members);
    }

    std::string key() { return oneOf({"a", "b", "c"}); }

    /// Of few keys, so that steps find something. Each number is there only once.
    std::string tree(int depth) {
        Strings members;
        for (const char* name : {"a", "b", "c"})
            if (!oneIn(3))
                members.push_back(concat('"', name, "\": ",
                                         oneIn(8)                ? "null"
                                         : depth > 0 && oneIn(2) ? tree(depth - 1)
                                                                 : std::to_string(++mCount)));
        return objectOf(members);
    }

    std::string step(const std::string& root, const Strings& keys) {
        const auto path = [&] { return concat(root, '/', oneOf(keys), oneIn(3) ? '/' + key() : ""); };
        const std::string start = concat(R"("reason": "Why not.", "field": ")", path(), R"(", "do": )");
        return start + oneOf({R"("drop")", R"("add", "value": {"a": -1})", R"("add", "value": -1)",
                              R"("map", "values": {"1": -1, "2": {"b": -2}, "-1": "x", "null": -3})",
                              concat(R"("rename", "to": ")", oneOf(keys), '"'),
                              concat(R"("move", "to": ")", path(), '"'), concat(R"("move", "to": ")", path(), '"')});
    }

private:
    std::string joined(const Strings& parts) {
        std::string text;
        for (const std::string& part : parts)
            text += text.empty() ? part : oneOf({",", ", ", " ,\r\n\t"}) + part;
        return text;
    }

    Strings strangers(int depth) {
        Strings members;
        for (const char* name : {"assignment", "skills", "", "a/b~", "_x", "\\uD55C", "skills"})
            if (oneIn(4))
                members.push_back(concat('"', name, "\": ", anything(depth)));
        return members;
    }

    std::string broken() { return oneOf({"1.5", "-1", "[7]", "1e99"}); }

    std::string valueOf(const Field& field, bool mayBreak) {
        if (field.key == "version" || field.key == "format")
            return field.key == "version" ? "11" : "1";
        const auto one = [&] { return elementOf(field, mayBreak || field.key == "villagers"); };
        if (field.type.containers.empty())
            return field.fallback == "null\n" && oneIn(3) ? "null" : one();
        if (!field.type.keyTarget)
            return listOf(one);
        return oneIn(4) ? "{}" : objectOf({"\"wheat\": " + one(), "\"유물\": " + one()});
    }

    std::string elementOf(const Field& field, bool mayBreak) {
        switch (field.type.kind) {
        case FieldType::Kind::Record: return record(*field.type.shape, mayBreak);
        case FieldType::Kind::Flag: return oneOf({"true", "false"});
        case FieldType::Kind::Whole:
            return oneOf({std::to_string(field.rule.min), "7", std::to_string(field.rule.max)});
        case FieldType::Kind::Choice: return concat('"', mRandom.pick(field.type.choices), '"');
        default: return oneOf({R"("farmer")", R"("farmer-1")", R"("tea")", R"("")", R"("{막내}\t\"")"});
        }
    }

    Random mRandom;
    int mCount = 0;
};

/// The leaves of `part` that `whole` lacks. An empty object may have been filled with defaults.
Leaves missing(const Leaves& part, const Leaves& whole) {
    Leaves lost;
    std::ranges::set_difference(part, whole, std::back_inserter(lost));
    std::erase_if(lost, [](const std::string& leaf) {
        return leaf.ends_with("/battle={}") || leaf.ends_with("/equipment={}") || leaf.ends_with("/enchant={}");
    });
    return lost;
}

/// A pack of up to eight random steps, one a version from 12. Steps that the loader refuses are drawn again.
PackPtr randomHistory(Dice& dice, const Strings& roots, const Strings& keys, std::string& steps) {
    const std::string file = R"({"version": 20, "steps": [@]})";
    for (int version = 12; version < 20 && (steps.empty() || !dice.oneIn(6)); ++version) {
        const std::string step = concat(R"({"version": )", version, ", ", dice.step(dice.oneOf(roots), keys), '}');
        if (!loadWith(filled(file, step)).pack->migrations.isBroken)
            steps += concat(steps.empty() ? "" : ",\n", step);
    }
    return packWith(filled(file, steps));
}

} // namespace

TEST_CASE("Loading and then writing keeps every value of any save") {
    const PackPtr pack = villagePack();
    std::size_t whole = 0, damaged = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const std::string text = Dice(seed).record(saveShape(), false);
        INFO("seed " << seed << ": " << text);
        const Save save = saveFrom(text, *pack);
        const std::string written = writeSave(save);
        REQUIRE(missing(leavesOf(text), leavesOf(written)) == none);
        REQUIRE(writeSave(saveFrom(written, *pack)) == written);
        whole += save.villagers.size();
        damaged += save.damaged.size();
    }
    CHECK(whole > 300);
    CHECK(damaged > 50);
}

TEST_CASE("The migration and the comparison agree on any chain of steps") {
    std::size_t judged = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        std::string steps;
        const PackPtr pack = randomHistory(dice, {"", "", "/*", "/l/*"}, {"a", "b", "c", "d", "e"}, steps);
        for (int saves = 0; saves < 10; ++saves) {
            Dice own(seed * 10 + saves);
            std::string save = concat(R"({"version": 11, "l": )", own.listOf([&] { return own.tree(1); }));
            const std::string rest = own.tree(2);
            save += rest == "{}" ? "}" : ", " + rest.substr(1);
            const Migrated result = migrated(save, *pack, Defaults::LeftOut);
            INFO("seed " << seed << '\n' << steps << '\n' << save << '\n' << result.text);
            REQUIRE(migrated(result.text, *pack).text == result.text);
            if (!holds(steps, "drop") && !holds(steps, "map"))
                for (const std::string& leaf : leavesOf(save))
                    if (const std::string value = leaf.substr(leaf.find('=')); value[1] <= '9' && leaf != "/version=11")
                        REQUIRE(std::ranges::any_of(leavesOf(result.text),
                                                    [&](auto& kept) { return kept.ends_with(value); }));
            // After a conflict, later steps meet fields that they did not expect.
            if (result.problems.empty()) {
                REQUIRE(printed(result.losses) == noProblems);
                ++judged;
            }
        }
    }
    CHECK(judged > 1000);
}

TEST_CASE("A made save of any version migrates cleanly to the same village") {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        // Each field has its own history, which ends where the library reads it.
        Dice dice(seed);
        std::string steps;
        int version = 11;
        const auto add = [&](const std::string& root, const std::string& step) {
            steps += concat(steps.empty() ? "" : ",\n", R"({"reason": "Why not.", "version": )", ++version, ", ",
                            filled(step, root), '}');
        };
        for (const auto& [root, key] :
             {std::pair("", "gold"), {"/villagers/*", "level"}, {"/villagers/*", "equipment"}}) {
            std::string place = concat("@/", key, "0");
            for (int hop = 1; hop == 1 || (hop < 4 && dice.oneIn(2)); ++hop) {
                const std::string next =
                    dice.oneOf({place + "/inner", concat("@/", key, hop), concat("@/", key, hop, "/x")});
                add(root, concat(R"("do": "move", "field": ")", place, R"(", "to": ")", next, '"'));
                place = next;
            }
            add(root, concat(R"("do": "move", "field": ")", place, R"(", "to": "@/)", key, '"'));
            add(root, concat(R"("do": "drop", "field": ")", place.substr(0, place.find('/', 2)), '"'));
        }
        add("", R"("do": "map", "field": "/villagers/*/status", "values": {"0": "idle", "nap": "resting"})");
        const PackPtr pack = packWith(concat(R"({"version": )", version, R"(, "steps": [)", steps, "]}"));
        const Save current = saveFrom(workshop::makeSave(pack, {version, 3, seed}), *pack);
        for (int old = 11; old < version; ++old) {
            const std::string made = workshop::makeSave(pack, {old, 3, seed});
            const Migrated result = migrated(made, *pack);
            INFO(steps << '\n' << made);
            REQUIRE(printed(result.problems) + printed(result.losses) == noProblems);
            REQUIRE(missing(leavesOf(writeSave(current)), leavesOf(result.text)) == none);
            REQUIRE((old > 11 || !holds(made, R"("gold":)")));
        }
    }
}

} // namespace maeul::test
