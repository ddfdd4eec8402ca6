#include <maeul/workshop/proof.hpp>

#include "../html.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/art/png.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/workshop/check.hpp>

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace maeul::workshop {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Proof sheet</title>
<style>
body { font: 14px/1.4 system-ui, sans-serif; margin: 20px; background: #f3f1ec; color: #26241f }
h1 { font-size: 20px; margin: 0 } h2 { font-size: 14px; margin: 18px 0 4px; color: #6b675e }
section { content-visibility: auto; contain-intrinsic-size: auto 300px }
.row { display: flex; flex-wrap: wrap; gap: 6px 10px; margin: 0 0 8px 94px; align-items: flex-start }
.row > b { width: 84px; margin-left: -94px; overflow-wrap: anywhere }
figure { margin: 0; position: relative } figcaption { font-size: 11px; color: #6b675e }
.flawed figcaption, li, .bad { color: #b3261e } figcaption { width: 0; min-width: 100% }
.words { position: absolute; inset: 0; overflow: hidden; opacity: 0 }
svg { display: block; overflow: hidden } image { image-rendering: pixelated }
.card, .bubble { fill: #fff; stroke: #c9c4b8 } .chip { fill: #dcebe4 }
.flawed .card, .flawed .bubble { stroke: #b3261e }
#only:checked ~ section:not(:has(.flawed)), #only:checked ~ section .row:not(:has(.flawed)) { display: none }
</style>
)";

/// Glyphs are drawn as their outlines, so the page shows the game's fonts, and their gaps, on any machine.
class PageWriter {
public:
    PageWriter(ProofSheet& sheet, const Files& files) : mSheet(sheet), mFiles(files) {}

    std::string run(std::span<const Id<Candidate>> candidates) {
        constexpr std::size_t mostListed = 200;
        const Problems problems = mSheet.problemsOf(candidates);
        std::string list, sections;
        for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed)))
            list += concat("<li>", escapedForHtml(toString(problem)), '\n');
        for (const Id<Candidate> candidate : candidates)
            sections += sectionOf(candidate);
        return concat(head, "<h1>Proof sheet</h1>\n<p>", counted(candidates.size(), "candidate"), " in ",
                      counted(mSheet.displays().size(), "language"), ", set in ",
                      escapedForHtml(listed(mSheet.screens().fonts)), ": <b", problems.empty() ? "" : " class=bad", '>',
                      summaryOf(problems), "</b>.\n<ul>\n", list,
                      "</ul>\n<input type=checkbox id=only> <label for=only>Only what is flagged</label>\n",
                      "<svg width=0 height=0><defs>\n", mDefinitions, "</defs></svg>\n", sections, "</html>\n");
    }

private:
    static constexpr float unitsInEm = 1000;

    std::string sectionOf(Id<Candidate> id) {
        const Candidate& candidate = mSheet.pack().candidates[id];
        if (const auto portrait =
                art::drawPortrait(mSheet.pack(), mFiles, characterIdOf(mSheet.pack(), candidate), cardPortraitSize))
            mDefinitions += fmt::format("<image id=p{0} width={1} height={1} href=\"{2}\"/>\n", id.index,
                                        cardPortraitSize, dataUrlOf("image/png", art::encodePng(*portrait)));
        std::string html = concat("<section><h2>", escapedForHtml(candidate.id), "</h2>\n");
        for (std::size_t language = 0; language < mSheet.displays().size(); ++language) {
            html += concat("<div class=row><b>", escapedForHtml(mSheet.displays()[language].locale()), "</b>\n");
            for (std::size_t panel = 0; panel < namesOf(Panel{}).size(); ++panel)
                html += figureOf(mSheet.drawingOf(id, language, Panel(panel)), nameOf(Panel(panel)), id);
            html += "</div>\n";
        }
        return html + "</section>\n";
    }

    std::string figureOf(const Drawing& drawing, std::string_view title, Id<Candidate> candidate) {
        if (drawing.width == 0)
            return {};
        std::string shapes, caption(title), searchable;
        for (const auto& [style, rect] : drawing.frames) {
            constexpr auto classes = std::to_array({"card", "chip", "bubble"});
            shapes += fmt::format("<rect class={} x={}.5 y={}.5 width={} height={} rx=8 />",
                                  classes[std::size_t(style)], rect.x, rect.y, rect.width - 1, rect.height - 1);
            if (style == Drawing::Style::Bubble)
                shapes += fmt::format("<path class=bubble d=\"M{} {}l4 7l8-7\"/>", rect.x + 18, rect.height - 1);
        }
        if (drawing.portrait)
            shapes +=
                fmt::format("<use href=#p{} x={} y={} />", candidate.index, drawing.portrait->x, drawing.portrait->y);
        for (const auto& [proof, origin, room] : drawing.words) {
            const std::string use = fmt::format("<use href=#t{} x={} y={} ", numberOf(*proof), origin.x, origin.y);
            // What the game would cut off shows in red around the rest.
            if (!proof->flaws.empty())
                shapes +=
                    fmt::format("{0}fill=#d8483e /><svg x={1} y={2} width={3} height={4} viewBox=\"{1} {2} {3} {4}\">"
                                "<rect x={1} y={2} width={3} height={4} fill=#fdeeec />{0}/></svg>",
                                use, room.x, room.y, room.width, room.height);
            else
                shapes += use + "/>";
            for (const Problem& flaw : proof->flaws)
                caption += ": " + escapedForHtml(flaw.message);
            searchable += escapedForHtml(proof->text) + ' ';
        }
        return fmt::format("<figure{}><svg width={} height={} aria-hidden=true>{}</svg><span "
                           "class=words>{}</span><figcaption>{}</figcaption></figure>\n",
                           drawing.isFlawed() ? " class=flawed" : "", drawing.width, drawing.height, shapes, searchable,
                           caption);
    }

    std::size_t numberOf(const Proof& proof) {
        const auto [entry, isNew] = mNumbers.try_emplace(&proof, mNumbers.size());
        if (!isNew)
            return entry->second;
        const float scale = float(proof.box.size) / unitsInEm;
        std::string group = fmt::format("<g id=t{} transform=scale({})>", entry->second, scale);
        for (const auto& [glyph, x, y] : proof.paragraph.glyphs) {
            define(glyph);
            group += fmt::format("<use href=#g{} x={} y={} />", glyph, std::lround(x / scale), std::lround(y / scale));
        }
        mDefinitions += group + "</g>\n";
        return entry->second;
    }

    void define(std::uint32_t glyph) {
        if (!mGlyphs.insert(glyph).second)
            return;
        std::string path;
        for (const auto& [verb, points] : mSheet.outlineOf(glyph)) {
            path += verb;
            for (const float coordinate : points)
                path += concat(std::lround(coordinate * unitsInEm), ' ');
        }
        mDefinitions += fmt::format("<path id=g{} d=\"{}\"/>\n", glyph, path);
    }

    ProofSheet& mSheet;
    const Files& mFiles;
    std::string mDefinitions;
    std::set<std::uint32_t> mGlyphs;
    std::map<const Proof*, std::size_t> mNumbers;
};

} // namespace

std::string proofPage(ProofSheet& sheet, const Files& files, std::span<const Id<Candidate>> candidates) {
    return PageWriter(sheet, files).run(candidates);
}

} // namespace maeul::workshop
