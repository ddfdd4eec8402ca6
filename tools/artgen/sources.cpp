#include "sources.hpp"

#include <fmt/core.h>

#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace maeul::artgen {
namespace {

/// Six letters for each ramp that a sprite's heading names, darkest first.
constexpr std::string_view shadeLetters = "012345abcdefABCDEFghijklGHIJKLmnopqrMNOPQR";
constexpr std::size_t shadesInRamp = 6;
constexpr Color castShadow{40, 16, 48, 72};

struct Line {
    std::string place;
    std::vector<std::string> words;

    std::runtime_error mistake(std::string_view what) const {
        return std::runtime_error(fmt::format("{}: {}", place, what));
    }
};

/// The lines that are neither empty nor comments, split at white space.
std::vector<Line> linesOf(const std::map<std::string, std::string>& texts) {
    std::vector<Line> lines;
    for (const auto& [file, text] : texts) {
        std::istringstream stream(text);
        int number = 0;
        for (std::string line; std::getline(stream, line);) {
            ++number;
            std::istringstream words(line);
            Line split{fmt::format("{}:{}", file, number), {std::istream_iterator<std::string>(words), {}}};
            if (!split.words.empty() && split.words.front() != "#")
                lines.push_back(std::move(split));
        }
    }
    return lines;
}

Color colorOf(char letter, const std::vector<const Ramp*>& ramps, const Line& row) {
    if (letter == '.')
        return {};
    if (letter == '~')
        return castShadow;
    const std::size_t index = shadeLetters.find(letter);
    if (index / shadesInRamp >= ramps.size() || index % shadesInRamp >= ramps[index / shadesInRamp]->size())
        throw row.mistake(fmt::format("'{}' is not a shade of this sprite's ramps", letter));
    return (*ramps[index / shadesInRamp])[index % shadesInRamp];
}

Sprite spriteOf(const Line& heading, std::span<const Line> rows, const Sources& sources) {
    Sprite sprite;
    char comma = 0;
    if (heading.words.size() < 4 || rows.empty() ||
        !(std::istringstream(heading.words[2]) >> sprite.at.x >> comma >> sprite.at.y))
        throw heading.mistake("expected '== name x,y ramp...' and rows of pixels");
    std::vector<const Ramp*> ramps;
    for (const std::string& name : std::span(heading.words).subspan(3))
        ramps.push_back(&sources.ramp(name));

    sprite.image = Image(int(rows.front().words.front().size()), int(rows.size()));
    for (int y = 0; y < sprite.image.height(); ++y) {
        const std::string& letters = rows[y].words.front();
        if (rows[y].words.size() != 1 || int(letters.size()) != sprite.image.width())
            throw rows[y].mistake(fmt::format("expected a row of {} pixels", sprite.image.width()));
        for (int x = 0; x < sprite.image.width(); ++x)
            sprite.image.at(x, y) = colorOf(letters[x], ramps, rows[y]);
    }
    return sprite;
}

} // namespace

Sources::Sources(std::filesystem::path folder) : mFolder(std::move(folder)) {
    for (const Line& line : linesOf(texts("palettes", ".txt"))) {
        Ramp ramp;
        for (const std::string& hex : std::span(line.words).subspan(1)) {
            const auto color = art::parseColor(hex);
            if (!color)
                throw line.mistake(fmt::format("'{}' is not a #rrggbb colour", hex));
            ramp.push_back(*color);
        }
        if (!mRamps.emplace(line.words.front(), std::move(ramp)).second)
            throw line.mistake("this ramp is defined twice");
    }
}

const Ramp& Sources::ramp(const std::string& name) const {
    const auto found = mRamps.find(name);
    if (found == mRamps.end())
        throw std::runtime_error(fmt::format("no ramp is called '{}'", name));
    return found->second;
}

std::map<std::string, Sprite> Sources::sprites(const std::string& subfolder) const {
    const std::vector<Line> lines = linesOf(texts(subfolder, ".pix"));
    std::map<std::string, Sprite> sprites;
    for (auto heading = lines.begin(); heading != lines.end();) {
        auto end = heading + 1;
        while (end != lines.end() && end->words.front() != "==")
            ++end;
        Sprite sprite = spriteOf(*heading, {heading + 1, end}, *this);
        if (!sprites.emplace(heading->words[1], std::move(sprite)).second)
            throw heading->mistake("this sprite is defined twice");
        heading = end;
    }
    return sprites;
}

std::map<std::string, std::string> Sources::texts(const std::string& subfolder, const std::string& extension) const {
    std::map<std::string, std::string> texts;
    for (const auto& entry : std::filesystem::directory_iterator(mFolder / subfolder))
        if (entry.path().extension() == extension) {
            std::ifstream file(entry.path());
            texts[entry.path().stem().string()] = {std::istreambuf_iterator<char>(file), {}};
        }
    return texts;
}

} // namespace maeul::artgen
