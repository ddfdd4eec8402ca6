#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <artgen/artwork.hpp>
#include <maeul/art/pictures.hpp>
#include <maeul/workshop/baking.hpp>

using namespace maeul;
namespace fs = std::filesystem;

TEST_CASE("the committed layers, backgrounds, icons and creatures are what the generator draws") {
    const DiskFiles sprites(test::shippedPack() / "sprites");
    const artgen::Artwork artwork = artgen::drawEverything(artgen::Sources(sprites.pathOf("source")));
    std::vector<std::string> different;
    for (const auto& [path, image] : artwork.pictures)
        if (art::readPicture(sprites, path) != image)
            different.push_back(path);
    for (const auto& [path, text] : artwork.texts)
        if (sprites.read(path).bytes != text)
            different.push_back(path);
    CHECK(different == test::none);

    std::vector<std::string> notGenerated;
    for (const auto* folder : {"layers", "backgrounds", "icons", "creatures"})
        for (const auto& entry : fs::recursive_directory_iterator(sprites.pathOf(folder))) {
            const std::string path = toUtf8(entry.path().lexically_relative(sprites.root()));
            const bool isArt = path.ends_with(".png") || path.ends_with(".json");
            if (isArt && !artwork.pictures.contains(path) && !artwork.texts.contains(path))
                notGenerated.push_back(path);
        }
    CHECK(notGenerated == test::none);
}

TEST_CASE("the committed sheets are what the baker makes") {
    const DiskFiles pack(test::shippedPack());
    const DiskFiles committed(pack.pathOf("sprites"));
    const test::Scratch scratch;
    const auto report = workshop::bakeCharacters(loadPack(pack), pack, {.out = scratch.path() / "characters"});
    REQUIRE(report.problems.empty());
    CHECK(report.baked.size() == 78);

    const auto names = scratch.files().list("characters");
    CHECK(names == committed.list("characters"));
    std::vector<std::string> different;
    for (const std::string& name : *names) {
        const std::string path = "characters/" + name;
        // The stamp hashes the bytes of the pictures, which depend on the version of zlib.
        const auto textOf = [&](const DiskFiles& files) {
            const std::string text = files.read(path).bytes;
            return text.substr(0, text.find("\"pictures\""));
        };
        if (name.ends_with(".png") ? art::readPicture(scratch.files(), path) != art::readPicture(committed, path)
                                   : textOf(scratch.files()) != textOf(committed))
            different.push_back(name);
    }
    CHECK(different == test::none);
}
