#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/art/gif.hpp>
#include <maeul/art/pictures.hpp>
#include <maeul/art/png.hpp>
#include <maeul/art/vignette_player.hpp>

#include <gif_lib.h>

namespace maeul::art {
namespace {

struct GifFrame {
    Image image;
    int startMs;
    int endMs;
};

std::vector<GifFrame> decodeGif(std::string_view bytes) {
    const auto read = [](GifFileType* file, GifByteType* into, int size) {
        auto& rest = *static_cast<std::string_view*>(file->UserData);
        const std::size_t count = rest.copy(reinterpret_cast<char*>(into), size);
        rest.remove_prefix(count);
        return int(count);
    };
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&bytes, read, nullptr));
    REQUIRE((file && DGifSlurp(file.get()) == GIF_OK));

    std::vector<GifFrame> frames;
    Image screen(file->SWidth, file->SHeight);
    for (int i = 0, ms = 0; i < file->ImageCount; ms = frames.back().endMs, ++i) {
        const GifImageDesc& part = file->SavedImages[i].ImageDesc;
        for (int pixel = 0; pixel < part.Width * part.Height; ++pixel) {
            const GifColorType color = part.ColorMap->Colors[file->SavedImages[i].RasterBits[pixel]];
            screen.at(part.Left + pixel % part.Width, part.Top + pixel / part.Width) = {color.Red, color.Green,
                                                                                        color.Blue, 255};
        }
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), i, &control);
        frames.push_back({screen, ms, ms + 10 * control.DelayTime});
    }
    return frames;
}

Image manyColors(int count) {
    Image image(count, 2, {9, 9, 9, 255});
    for (int x = 0; x < count; ++x)
        image.at(x, 0) = {std::uint8_t(x), std::uint8_t(x / 256), 200, 255};
    return image;
}

} // namespace

TEST_CASE("A PNG comes back as it was written and no prefix of it is taken for a picture") {
    Image image = manyColors(GENERATE(3, 255, 300));
    image.at(0, 0) = {1, 2, 3, 77};
    const std::string png = encodePng(image);
    CHECK((decodePng(png).value() == image));
    for (const std::size_t size : {std::size_t(0), std::size_t(20), png.size() / 2, png.size() - 24})
        CHECK_FALSE(decodePng(png.substr(0, size)));
    CHECK_FALSE(decodePng(encodePng(Image(maxPictureSide + 1, 1))));
}

TEST_CASE("A PNG with any byte of its pixels' chunk changed is refused") {
    const std::string png = encodePng(manyColors(GENERATE(3, 300)));
    // From the chunk's type to the end of its checksum, which the length of IEND follows.
    for (std::size_t at = png.find("IDAT"); at < png.rfind("IEND") - 4; ++at) {
        std::string damaged = png;
        damaged[at] ^= 1;
        INFO(at);
        CHECK_FALSE(decodePng(damaged));
    }
}

TEST_CASE("An indexed PNG is read whether or not its rows are filtered") {
    using namespace std::string_view_literals;
    // Red then blue above blue then red. The first has its pixels in two chunks; the second has the filter Up.
    const std::string_view png = GENERATE(
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x02\x08\x03"
        "\x00\x00\x00\x45\x68\xfd\x16\x00\x00\x00\x06\x50\x4c\x54\x45\xff\x00\x00\x00\x00\xff\x6c\xa1\xfd\x8e\x00"
        "\x00\x00\x05\x49\x44\x41\x54\x78\x9c\x63\x60\x60\x10\x66\xd3\x5d\x00\x00\x00\x07\x49\x44\x41\x54\x04\x42"
        "\x00\x00\x0c\x00\x03\x6f\x9a\xfc\x8e\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv,
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x02\x08\x03"
        "\x00\x00\x00\x45\x68\xfd\x16\x00\x00\x00\x06\x50\x4c\x54\x45\xff\x00\x00\x00\x00\xff\x6c\xa1\xfd\x8e\x00"
        "\x00\x00\x0e\x49\x44\x41\x54\x78\x9c\x63\x60\x60\x64\x62\xfc\x0f\x00\x01\x11\x01\x04\x7c\xd1\x76\x58\x00"
        "\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv);
    Image expected(2, 2, {255, 0, 0, 255});
    expected.at(1, 0) = expected.at(0, 1) = {0, 0, 255, 255};
    CHECK((decodePng(png).value() == expected));
}

TEST_CASE("A portrait is the metadata's window and is never smoothed") {
    const test::SmallPack folder;
    const PackPtr pack = folder.load().pack;
    const Image bust = test::readImage(folder, "sprites/characters/cook.png").cropped({8, 6 * 64 + 6, 48, 48});
    CHECK((drawPortrait(*pack, folder.files(), "cook", 48).value() == bust));
    CHECK((drawPortrait(*pack, folder.files(), "cook", 96).value() == bust.enlarged(2)));

    const Image card = drawPortrait(*pack, folder.files(), "cook", 36).value();
    REQUIRE((card.bounds() == Rect{0, 0, 36, 36}));
    int others = 0;
    for (int y = 0; y < 36; ++y)
        for (int x = 0; x < 36; ++x)
            others += card.at(x, y) != bust.at((4 * x + 2) / 3, (4 * y + 2) / 3);
    CHECK(others == 0);
    CHECK_FALSE(drawPortrait(*pack, folder.files(), "nobody", 48));
}

TEST_CASE("A vignette's frame has the actor on the background and the icon after the cue") {
    const test::SmallPack folder;
    const PackPtr pack = folder.load().pack;
    const auto open = [&] { return VignettePlayer::open(*pack, folder.files(), {pack->roles.find("farmer")}); };
    const VignettePlayer player = open().value();
    const Color ground = test::readImage(folder, "sprites/backgrounds/field.png").at(0, 0);
    const Color icon = test::readImage(folder, "sprites/icons/items/wheat.png").at(0, 0);
    const Image before = player.frame(699, 1);
    CHECK((before.bounds() == Rect{0, 0, 224, 120}));
    CHECK((before.at(88, 104) == Color{0xf0, 0xc0, 0xa0, 255}));
    CHECK((before.at(88, 108) == ground));
    CHECK((before.at(116, 68) == ground));
    CHECK((player.frame(700, 1).at(116, 68) == icon));
    CHECK((player.frame(699 + 2000, 1) == before));

    folder.remove("sprites/backgrounds/field.png");
    const auto broken = open();
    REQUIRE_FALSE(broken);
    CHECK(broken.error().starts_with("sprites/backgrounds/field.png"));
}

TEST_CASE("A GIF shows the frames of the PNG and lasts the cycle") {
    const test::SmallPack folder;
    const PackPtr pack = folder.load().pack;
    const auto [role, zoom] = GENERATE(std::pair("farmer", 2), std::pair("miner", 1), std::pair("warrior", 1));
    const VignetteChoice choice{.role = pack->roles.find(role), .dungeon = pack->dungeons.find("den")};
    const VignettePlayer player = VignettePlayer::open(*pack, folder.files(), choice).value();
    const std::string gif = player.gif(zoom);
    const std::vector<GifFrame> frames = decodeGif(gif);
    CHECK(gif.contains("NETSCAPE2.0"));
    REQUIRE(int(frames.size()) > player.timeline().steps());
    CHECK(frames.back().endMs == player.timeline().cycleMs());
    for (const auto& [image, startMs, endMs] : frames) {
        INFO(role << " at " << startMs);
        CHECK(endMs - startMs >= 20);
        CHECK((image == player.frame(startMs, zoom)));
        CHECK((player.momentAt(endMs - 20, zoom) == player.momentAt(startMs, zoom)));
    }
}

TEST_CASE("A GIF of too many colours gives each its nearest") {
    const Image image = manyColors(300);
    const Image shown = decodeGif(encodeGif(std::array{10}, [&](std::size_t) { return manyColors(300); })).at(0).image;
    int worst = 0;
    for (int x = 0; x < image.width(); ++x)
        worst = std::max(worst, std::abs(shown.at(x, 0).r - image.at(x, 0).r));
    CHECK(worst <= 1);
    CHECK((shown.at(0, 1) == image.at(0, 1)));
}

} // namespace maeul::art
