#include "../artwork.hpp"
#include "brushes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace maeul::artgen {
namespace scenes {
namespace {

constexpr int deepestNesting = 8;

struct Line {
    std::string place;
    std::string text;
};

using Script = std::vector<Line>;

/// The lines that are neither empty nor comments.
Script scriptOf(const std::string& file, const std::string& text) {
    Script script;
    std::istringstream stream(text);
    int number = 0;
    for (std::string line; std::getline(stream, line);) {
        ++number;
        if (!line.empty() && !line.starts_with('#'))
            script.push_back({fmt::format("{}:{}", file, number), line});
    }
    return script;
}

std::map<std::string, Script> partsOf(const Sources& sources) {
    std::map<std::string, Script> parts;
    for (const auto& [file, text] : sources.texts("scenes", ".parts")) {
        Script* part = nullptr;
        for (const Line& line : scriptOf(file + ".parts", text))
            if (line.text.starts_with("== ") && !parts.contains(line.text.substr(3)))
                part = &parts[line.text.substr(3)];
            else if (part && !line.text.starts_with("=="))
                part->push_back(line);
            else
                throw std::runtime_error(fmt::format("{}: expected '== name' with a new name", line.place));
    }
    return parts;
}

class Painter {
public:
    explicit Painter(const Sources& sources)
        : mSources(sources), mProps(sources.sprites("scenes")), mParts(partsOf(sources)) {
        for (const auto& [name, ramp] : sources.ramps())
            if (name.starts_with("scene."))
                for (int shade = 0; shade < int(ramp.size()); ++shade)
                    mInks.emplace_back(ramp[shade], Ink{&ramp, shade});
    }

    void paint(Canvas& canvas, const Script& script, const Placement& placement, int depth) const {
        for (const Line& line : script)
            try {
                apply(canvas, parseStroke(line.text, placement, mSources), depth);
            } catch (const std::runtime_error& mistake) {
                throw std::runtime_error(fmt::format("{}: {}", line.place, mistake.what()));
            }
    }

private:
    void apply(Canvas& canvas, const Stroke& stroke, int depth) const {
        if (stroke.brush == "put") {
            for (const Point site : stroke.sites())
                put(canvas, stroke, site, depth);
        } else if (!paintLight(canvas, stroke) &&
                   !(stroke.ramp && (paintTexture(canvas, stroke) || paintCluster(canvas, stroke)))) {
            throw std::runtime_error(fmt::format("no brush called '{}' works {} 'ramp:shades'", stroke.brush,
                                                 stroke.ramp ? "with" : "without"));
        }
    }

    void put(Canvas& canvas, const Stroke& stroke, Point site, int depth) const {
        if (Canvas::contains(site) && !stroke.reaches(canvas, site))
            return;
        Placement placement = stroke.placement;
        placement.origin = site;
        if (mProps.contains(stroke.subject))
            stamp(canvas, mProps.at(stroke.subject), placement);
        else if (!mParts.contains(stroke.subject))
            throw std::runtime_error(fmt::format("no prop or part is called '{}'", stroke.subject));
        else if (depth == deepestNesting)
            throw std::runtime_error("parts are nested too deeply");
        else
            paint(canvas, mParts.at(stroke.subject), placement, depth + 1);
    }

    void stamp(Canvas& canvas, const Sprite& prop, const Placement& placement) const {
        for (int y = 0; y < prop.image.height(); ++y)
            for (int x = 0; x < prop.image.width(); ++x) {
                const Color color = prop.image.at(x, y);
                const Point place =
                    placement.origin + Point{(prop.at.x + x) * (placement.flipped ? -1 : 1), prop.at.y + y};
                if (color.a == 0 || !Canvas::contains(place))
                    continue;
                if (color.a < 255) {
                    --canvas.at(place).shade;
                    continue;
                }
                const auto known = std::ranges::find(mInks, color, &std::pair<Color, Ink>::first);
                if (known == mInks.end())
                    throw std::runtime_error("a prop may only use ramps called scene.*");
                canvas.at(place) = {placement.swapped(known->second.ramp), known->second.shade};
            }
    }

    const Sources& mSources;
    std::map<std::string, Sprite> mProps;
    std::map<std::string, Script> mParts;
    /// Turns a prop's colours back into shades of ramps.
    std::vector<std::pair<Color, Ink>> mInks;
};

} // namespace
} // namespace scenes

Artwork drawBackgrounds(const Sources& sources) {
    const scenes::Painter painter(sources);
    Artwork artwork;
    for (const auto& [id, text] : sources.texts("scenes", ".scene")) {
        scenes::Canvas canvas;
        painter.paint(canvas, scenes::scriptOf(id + ".scene", text), {}, 0);
        try {
            artwork.pictures[fmt::format("backgrounds/{}.png", id)] = canvas.picture();
        } catch (const std::runtime_error& mistake) {
            throw std::runtime_error(fmt::format("{}.scene: {}", id, mistake.what()));
        }
    }
    return artwork;
}

} // namespace maeul::artgen
