// What designers and translators bring: spreadsheets, XLIFF, messages, layer definitions and pictures.

#include "samples.hpp"
#include "support/small_pack.hpp"
#include "targets.hpp"

#include <maeul/art/baker.hpp>
#include <maeul/art/credits.hpp>
#include <maeul/art/lpc_export.hpp>
#include <maeul/art/png.hpp>
#include <maeul/content/i18next.hpp>
#include <maeul/display/views.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/text/message_check.hpp>
#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/exchange.hpp>

#include <zlib.h>

namespace maeul::fuzz {
namespace {

const workshop::WorkingCopy& working() {
    static const test::Scratch folder;
    static const workshop::WorkingCopy copy = [] {
        for (const auto& [path, text] : village().contents)
            folder.write(path, text);
        return workshop::WorkingCopy(folder.path());
    }();
    return copy;
}

/// The first line names a table, or else it is a translator's file.
bool tables(std::string_view input) {
    const std::string name(input.substr(0, input.find('\n')));
    input.remove_prefix(std::min(input.size(), name.size() + 1));
    workshop::fromClipboard(input);
    const workshop::Import import = workshop::Grid::open(working().loaded(), name)
                                        ? workshop::importGrid(working(), name, "table.csv", input)
                                        : workshop::importTranslations(working(), "file", input);
    require(import.edit || !import.problems.empty(), "a refusal has a cause");
    for (const workshop::FileEdit& file : import.edit.value_or(workshop::Edit()).files) {
        const workshop::Content before = workshop::contentOf(*working().files().parse(file.path));
        const workshop::Content after = file.appliedTo(before);
        require(!after || documentOf(*after).problems().empty(), "an import writes good JSON");
        require(file.inverse().appliedTo(after) == before, "an import can be undone");
    }
    return import.edit.has_value();
}

Seeds tableSeeds() {
    Seeds seeds{"roster\nid;role;price.gold;name.ko\r\nfarmer-9;farmer;1200;'=새싹\r\n"};
    for (const std::string_view name : workshop::Grid::namesIn(*working().loaded()))
        seeds.push_back(
            concat(name, '\n', workshop::exportGrid(workshop::Grid::open(working().loaded(), name).value())));
    for (const auto format : {workshop::ExchangeFormat::Csv, workshop::ExchangeFormat::Xliff})
        seeds.push_back('\n' + workshop::exportTranslations(*working().loaded(), {"ko", format}));
    return seeds;
}

/// The input is one text, which is read as ICU's and as i18next's.
bool messages(std::string_view input) {
    static text::Formatter formatter;
    static std::array examiners{text::PatternExaminer("ko"), text::PatternExaminer("ru")};
    const Message message{"key", {{"name", "보리"}, {"n", 21}, {"rate", Fixed{1500}}, {"time", Duration{61'000}}}};
    bool isReadable = false;
    for (const char* format : {"icu", "i18next"}) {
        MemoryFiles files;
        files.contents["i18n/ko.json"] = concat(R"({"key": )", json::Tree(input).text(), R"(, "other": "x"})");
        Settings settings;
        settings.texts.format = format[1] == 'c' ? TextFormat::Icu : TextFormat::I18next;
        const Display display(loadTexts(files, settings, {}).pack, "ko");
        formatter.format(display, message);
        views::message(display, message);
        const std::string_view pattern = display.text("key");
        for (text::PatternExaminer& examiner : examiners)
            isReadable |= examiner.examine(pattern).isReadable;
        for (const auto kind : {text::Pseudo::Long, text::Pseudo::RightToLeft, text::Pseudo::Keys})
            text::pseudoPattern(kind, "key", pattern);
    }
    return isReadable;
}

Seeds messageSeeds() {
    return {"‘{name}’이(가) {n, number}(으)로 {time}을 <b>{rate, number, ::.0#}</b>", "l''{name} it's '{'1'}' %s ${n}",
            "{n, plural, offset:1 =0 {no} one {# {name, select, a {x} other {y}}} other {#이(가)}}",
            "{n, selectordinal, one {#st} other {#th}} {n, date, short} {n, spellout} {rate, number, percent}",
            "{{name}} $t(other, {\"count\": 2}) {{n, number}} {{- a.b}}"};
}

const test::SmallPack& library() {
    static const test::SmallPack pack;
    return pack;
}

/// The input is {"definition": ..., "palette": ..., "export": ...}.
bool layers(std::string_view input) {
    const json::Document document = documentOf(input);
    if (!document.root())
        return false;
    library().write("sprites/layers/sheet_definitions/new.json", document.root()["definition"].raw());
    library().write("sprites/layers/palette_definitions/cloth/cloth_new.json", document.root()["palette"].raw());
    const auto opened = art::LayerLibrary::open(library().path() / "sprites/layers").value();
    Character character{
        "x", "", "", BodyType::Female, {"walk", "thrust", "slash_128"}, {{"body", "light"}, {"new", "dye1"}}};
    if (const auto exported = art::characterFromExport(document.root()["export"], *opened))
        character.layers = exported->layers;
    const art::BakePlan plan = art::planBake(character, *opened, {});
    plan.layersHash();
    if (!plan.outfit.hasErrors() && art::bake(plan))
        art::findGaps(plan);
    return opened->item("new") != nullptr;
}

Seeds layerSeeds() {
    Seeds seeds;
    const std::string folder = "sprites/layers/sheet_definitions";
    const Seeds names = library().files().list(folder).value();
    for (const std::string& name : names)
        seeds.push_back(concat(R"({"definition": )", library().read(concat(folder, '/', name)),
                               R"(, "palette": {"dye1": ["#102030", "#ffffff"]}, "export": )",
                               seeds.size() % 2
                                   ? R"({"version": 1, "url": "https://x/#?sex=teen&body=body_light&a=new_dye%31"})"
                                   : R"({"version": 2, "bodyType": "male", "selections": {"body": {"itemId": "new",
                                                     "variant": "", "recolor": "dye1", "subId": 1, "name": "New x"}}})",
                               '}'));
    return seeds;
}

/// Mends each chunk's checksum, which would otherwise turn away nearly every change.
std::string withChecksums(std::string png) {
    const auto bytes = reinterpret_cast<unsigned char*>(png.data());
    for (std::size_t at = 8; at + 12 <= png.size();) {
        std::size_t size = 0;
        for (int i = 0; i < 4; ++i)
            size = size << 8 | bytes[at + i];
        if (size > png.size() - at - 12)
            break;
        const uLong checksum = crc32(0, bytes + at + 4, uInt(size + 4));
        for (int i = 0; i < 4; ++i)
            bytes[at + 8 + size + i] = static_cast<unsigned char>(checksum >> (24 - 8 * i));
        at += size + 12;
    }
    return png;
}

bool pictures(std::string_view input) {
    const std::string png = withChecksums(std::string(input));
    const auto image = art::decodePng(png);
    std::ignore = art::LayerPicture::decode(png, png.size() % 2 == 0);
    if (image && image->width() * image->height() < 10'000)
        require(art::decodePng(art::encodePng(*image)).has_value(), "what is written reads back");
    return image.has_value();
}

Seeds pictureSeeds() {
    art::Image colourful(20, 20);
    for (int i = 0; i < 400; ++i)
        colourful.at(i % 20, i / 20) = {std::uint8_t(i), std::uint8_t(i / 2), 0, 255};
    return {art::encodePng(colourful), art::encodePng(art::Image(3, 2, {1, 2, 3, 4})),
            art::encodePng(test::boxes(1, {2, 2, 9, 9}, {9, 9, 9, 255}))};
}

} // namespace

std::span<const Target> fileTargets() {
    static const std::array targets{Target{"tables", tables, tableSeeds}, Target{"messages", messages, messageSeeds},
                                    Target{"layers", layers, layerSeeds}, Target{"pictures", pictures, pictureSeeds}};
    return targets;
}

} // namespace maeul::fuzz
