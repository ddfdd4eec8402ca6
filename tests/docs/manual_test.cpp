#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/art/outfit.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/save/save.hpp>
#include <maeul/story/record.hpp>
#include <maeul/village/memory.hpp>
#include <maeul/workshop/screens.hpp>
#include <maeul/workshop/wardrobe.hpp>

using namespace maeul;

namespace {

std::string pages(std::initializer_list<const char*> names) {
    std::string text;
    for (const char* name : names)
        text += DiskFiles(test::shippedPack() / "docs").read(name).bytes;
    return text;
}

void collectUndocumented(const Shape& shape, const std::string& manual, std::vector<std::string>& keys) {
    for (const Field& field : shape.fields) {
        if (!manual.contains(concat('`', field.key, '`')) && !manual.contains(concat('"', field.key, '"')))
            keys.push_back(concat(shape.noun, '.', field.key));
        if (field.type.shape)
            collectUndocumented(*field.type.shape, manual, keys);
    }
}

} // namespace

TEST_CASE("the manual names every key of every file") {
    const std::string manual = pages({"pack-format.md", "adopting.md", "pictures.md", "economy.md"});
    std::vector<std::string> undocumented;
    for (std::size_t table = 0; table < tableCount; ++table)
        collectUndocumented(fileShapeOf(TableKind(table)), manual, undocumented);
    collectUndocumented(shapeOf(std::type_identity<Settings>()), manual, undocumented);
    collectUndocumented(shapeOf(std::type_identity<Economy>()), manual, undocumented);
    collectUndocumented(shapeOf(std::type_identity<workshop::Wardrobe>()), manual, undocumented);
    collectUndocumented(shapeOf(std::type_identity<art::Substitutes>()), manual, undocumented);
    CHECK(undocumented == test::none);
}

TEST_CASE("the guide to saves names every key of a save and of the migrations") {
    std::vector<std::string> undocumented;
    for (const Shape* shape : {&saveShape(), &shapeOf(std::type_identity<Migrations>())})
        collectUndocumented(*shape, pages({"saves.md"}), undocumented);
    CHECK(undocumented == test::none);
}

TEST_CASE("the guide to languages names every key of the translations and the screens") {
    std::vector<std::string> undocumented;
    for (const Shape* shape :
         {&shapeOf(std::type_identity<Translations>()), &shapeOf(std::type_identity<workshop::Screens>())})
        collectUndocumented(*shape, pages({"languages.md"}), undocumented);
    CHECK(undocumented == test::none);
}

TEST_CASE("the guides to the village and to stories name every key of their files") {
    std::vector<std::string> undocumented;
    for (const Shape* shape :
         {&shapeOf(std::type_identity<village::Rules>()), &shapeOf(std::type_identity<village::Kept>())})
        collectUndocumented(*shape, pages({"village.md"}), undocumented);
    for (const Shape* shape :
         {&shapeOf(std::type_identity<story::Script>()), &shapeOf(std::type_identity<story::Happened>())})
        collectUndocumented(*shape, pages({"stories.md"}), undocumented);
    CHECK(undocumented == test::none);
}

TEST_CASE("the manual gives every problem code with its severity") {
    const std::string manual = pages({"checks.md"});
    for (const Code& code : codes::all) {
        CAPTURE(code.name);
        const std::size_t row = manual.find(concat('`', code.name, '`'));
        REQUIRE(row != std::string::npos);
        CHECK(manual.substr(manual.find('|', row)).starts_with(concat("| ", nameOf(code.severity), " |")));
    }
}

TEST_CASE("the code in the embedding guide is that of the examples") {
    const auto unindented = [](std::string_view text) {
        std::string lines;
        for (const std::string& line : split(text, "\n"))
            lines += line.substr(line.find_first_not_of(' ')) + '\n';
        return lines;
    };
    const std::string guide = pages({"embedding.md"});
    for (const auto& [fence, file] :
         {std::pair("```c\n", "c/village.c"), {"```cpp\n", "cpp/village.cpp"}, {"```ts\n", "web/main.ts"}}) {
        const std::string example = unindented(DiskFiles(test::shippedPack() / "examples").read(file).bytes);
        REQUIRE(test::holds(guide, fence));
        for (std::size_t at = guide.find(fence); at != std::string::npos; at = guide.find(fence, at)) {
            at = guide.find('\n', at);
            const std::string code = unindented(guide.substr(at, guide.find("```", at) - at));
            INFO(code);
            CHECK(test::holds(example, code));
        }
    }
}
