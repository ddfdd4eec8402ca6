#include "stroke.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace maeul::artgen::scenes {
namespace {

constexpr std::array<std::string_view, 9> shapeNames{"all",   "at",    "box",  "oval", "poly",
                                                     "below", "above", "line", "rods"};
/// Shapes that run off the stage end this far outside it, where their edges cannot be seen.
constexpr int overhang = 8;
constexpr int largestNumber = 500;

/// What a line says about its shape.
struct Figure {
    std::string name;
    std::vector<Point> points;
    Point widths{1, 1};
    int roughness = 0;
};

std::pair<std::string, std::string> split(const std::string& word, char separator) {
    const std::size_t place = word.find(separator);
    return {word.substr(0, place), place == std::string::npos ? "" : word.substr(place + 1)};
}

int numberOf(const std::string& word, int least, int most = largestNumber) {
    int number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw std::runtime_error(fmt::format("'{}' is not a number from {} to {}", word, least, most));
    return number;
}

/// Two numbers, or one that stands for both.
Point pairOf(const std::string& word, char separator, int least, int most = largestNumber) {
    const auto [first, second] = split(word, separator);
    return {numberOf(first, least, most), numberOf(second.empty() ? first : second, least, most)};
}

Point scaled(Point size, const Placement& placement) {
    return {std::max(1, (size.x * placement.percent + 50) / 100), std::max(1, (size.y * placement.percent + 50) / 100)};
}

Point placed(Point point, const Placement& placement) {
    return placement.origin +
           Point{(placement.flipped ? -point.x : point.x) * placement.percent / 100, point.y * placement.percent / 100};
}

void readOption(const std::string& word, Stroke& stroke, Figure& figure, const Sources& sources) {
    const auto [name, value] = split(word, '=');
    if (word == "outline")
        stroke.outlined = true;
    else if (word == "flip")
        stroke.placement.flipped = !stroke.placement.flipped;
    else if (name == "size")
        stroke.size = pairOf(value, ',', 1);
    else if (name == "width")
        figure.widths = pairOf(value, ',', 1);
    else if (name == "rough")
        figure.roughness = numberOf(value, 0);
    else if (name == "count")
        stroke.count = numberOf(value, 1);
    else if (name == "amount")
        stroke.amount = numberOf(value, 1, 100);
    else if (name == "scale")
        stroke.placement.percent = stroke.placement.percent * numberOf(value, 1, 200) / 100;
    else if (name == "on")
        stroke.onto = stroke.placement.swapped(sceneRamp(value, sources));
    else if (name == "swap") {
        const auto [from, to] = split(value, ':');
        stroke.placement.swaps[sceneRamp(from, sources)] = stroke.placement.swapped(sceneRamp(to, sources));
    } else
        throw std::runtime_error(fmt::format("'{}' is neither a point nor an option", word));
}

/// The shapes that take their points two by two.
std::vector<Mask> pairedShapes(const Figure& figure, const Placement& placement) {
    if (figure.points.size() % 2 != 0)
        throw std::runtime_error(fmt::format("'{}' takes its points in pairs", figure.name));
    std::vector<Mask> shapes;
    for (std::size_t index = 0; index < figure.points.size(); index += 2) {
        const Point first = placed(figure.points[index], placement);
        const Point second = figure.points[index + 1];
        if (figure.name == "oval")
            shapes.push_back(Mask::oval(first, scaled(second, placement)));
        else if (figure.name == "box")
            shapes.push_back(Mask::box(first, placed(second, placement)));
        else
            shapes.push_back(
                Mask::line(std::array{first, placed(second, placement)}, scaled(figure.widths, placement)));
    }
    return shapes;
}

void layOut(const Figure& figure, const Placement& placement, Stroke& stroke) {
    std::vector<Point> points;
    points.reserve(figure.points.size());
    for (const Point point : figure.points)
        points.push_back(placed(point, placement));
    if (figure.name == "all")
        points = {{0, 0}, {stage.width - 1, stage.height - 1}};
    if (points.size() < (figure.name == "at" ? 1U : 2U))
        throw std::runtime_error(fmt::format("'{}' needs more points", figure.name));

    if (figure.name == "below" || figure.name == "above") {
        const int edge = figure.name == "below" ? stage.height + overhang : -overhang;
        points.insert(points.end(), {{points.back().x, edge}, {points.front().x, edge}});
    }
    if (figure.name == "at")
        stroke.spots = points;
    else if (figure.name == "all")
        stroke.shapes = {Mask::box(points.front(), points.back())};
    else if (figure.name == "line")
        stroke.shapes = {Mask::line(points, scaled(figure.widths, placement))};
    else if (figure.name == "box" || figure.name == "oval" || figure.name == "rods")
        stroke.shapes = pairedShapes(figure, placement);
    else
        stroke.shapes = {Mask::polygon(points)};

    if (figure.roughness > 0)
        for (Mask& shape : stroke.shapes)
            shape = shape.roughened(figure.roughness, stroke.seed);
}

} // namespace

const Ramp* sceneRamp(const std::string& name, const Sources& sources) {
    return &sources.ramp("scene." + name);
}

Stroke parseStroke(const std::string& line, const Placement& placement, const Sources& sources) {
    std::istringstream stream(line);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    const auto shapeWord = std::ranges::find_first_of(words, shapeNames);
    if (shapeWord == words.end() || shapeWord == words.begin() || shapeWord - words.begin() > 2)
        throw std::runtime_error("expected 'brush subject shape points... options...'");

    Stroke stroke;
    stroke.brush = words.front();
    stroke.placement = placement;
    if (shapeWord - words.begin() == 2) {
        const auto [subject, shades] = split(words[1], ':');
        stroke.subject = subject;
        if (!shades.empty()) {
            const Point range = pairOf(shades, '-', 0, 5);
            stroke.ramp = placement.swapped(sceneRamp(subject, sources));
            stroke.firstShade = range.x;
            stroke.lastShade = range.y;
        }
    }

    Figure figure{*shapeWord, {}};
    for (const std::string& word : std::span(shapeWord + 1, words.end()))
        if (word.contains(',') && !word.contains('='))
            figure.points.push_back(pairOf(word, ',', -largestNumber));
        else
            readOption(word, stroke, figure, sources);

    // Seeding by place means that editing one line never disturbs another.
    stroke.seed = Seed(scramble(placed(figure.points.empty() ? Point{} : figure.points.front(), placement), 1));
    stroke.size = scaled(stroke.size, placement);
    layOut(figure, placement, stroke);
    return stroke;
}

} // namespace maeul::artgen::scenes
