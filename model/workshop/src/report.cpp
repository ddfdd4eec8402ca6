#include <maeul/workshop/report.hpp>

#include "html.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/art/png.hpp>
#include <maeul/art/vignette_player.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/persona_table.hpp>

namespace maeul::workshop {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Roster report</title>
<style>
:root { color-scheme: light dark; --page: #f3f1ec; --card: #fff; --ink: #26241f; --dim: #6b675e; --line: #d8d3c7;
        --bad: #b3261e; --warn: #8a5a00 }
@media (prefers-color-scheme: dark) { :root { --page: #1d1c19; --card: #292824; --ink: #ebe8df; --dim: #a8a396;
        --line: #45423a; --bad: #ff8f87; --warn: #e8b44f } }
body { font: 14px/1.45 system-ui, sans-serif; max-width: 1240px; margin: 20px auto; padding: 0 16px;
       background: var(--page); color: var(--ink); word-break: keep-all; overflow-wrap: anywhere }
h1 { font-size: 22px; margin: 0 } h2 { font-size: 17px; margin: 28px 0 8px } h3 { font-size: 15px; margin: 20px 0 6px }
a { color: inherit } small { color: var(--dim); font-size: 12px; font-weight: normal } p { margin: 2px 0 }
img { image-rendering: pixelated } .error { color: var(--bad) } .warning { color: var(--warn) }
.wide { overflow-x: auto } table { border-collapse: collapse; background: var(--card); overflow-wrap: normal }
th, td { border: 1px solid var(--line); padding: 4px 8px; text-align: left; vertical-align: top }
section { display: flex; flex-wrap: wrap; gap: 8px; align-items: flex-start }
section > img { border-radius: 8px; width: 224px; height: 120px }
.cast { flex: 1 1 300px; display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)) }
article { display: flex; gap: 10px; padding: 8px; background: var(--card); border: 1px solid var(--line); border-radius: 8px }
article:target { outline: 2px solid var(--ink) } article img { flex: none; width: 48px; height: 48px }
</style>
)";

class ReportWriter {
public:
    ReportWriter(const Display& display, const DiskFiles& files)
        : mDisplay(display), mPack(display.pack()), mFiles(files) {}

    std::string run(const Problems& problems) {
        drawPictures();
        const std::string_view verdict = countOf(problems, Severity::Error) > 0 ? " class=error" : "";
        return concat(head, "<h1>Roster report</h1>\n<p>", counted(mPack.candidates.size(), "candidate"), " in ",
                      counted(mPack.roles.size(), "role"), ": <b", verdict, '>', summaryOf(problems), "</b>.\n",
                      problemList(problems), personaGrid(), roster(), "</html>\n");
    }

private:
    void drawPictures() {
        mPortraits.resize(mPack.candidates.size());
        mVignettes.resize(mPack.roles.size());
        forEachInParallel(mVignettes.size() + mPortraits.size(), [&](std::size_t job) {
            if (job < mVignettes.size())
                return drawVignette({std::uint32_t(job)});
            const Id<Candidate> id{std::uint32_t(job - mVignettes.size())};
            if (const auto portrait =
                    art::drawPortrait(mPack, mFiles, characterIdOf(mPack, mPack.candidates[id]), detailPortraitSize))
                mPortraits[id.index] =
                    concat("<img alt=\"\" src=\"", dataUrlOf("image/png", art::encodePng(*portrait)), "\">");
        });
    }

    void drawVignette(Id<Role> role) {
        const auto first = std::ranges::find(mPack.candidates, role, &Candidate::role);
        const Id<Candidate> actor = first == mPack.candidates.end() ? Id<Candidate>() : mPack.candidates.idOf(*first);
        if (const auto player = art::VignettePlayer::open(mPack, mFiles, {role, actor}))
            mVignettes[role.index] =
                concat("<img alt=\"At work\" src=\"", dataUrlOf("image/gif", player->gif(2)), "\">");
    }

    std::string words(std::string_view text) const {
        return concat("<bdi lang=\"", escapedForHtml(mDisplay.locale()), "\">", escapedForHtml(text), "</bdi>");
    }

    static std::string problemList(Problems problems) {
        constexpr std::size_t mostListed = 500;
        if (problems.empty())
            return {};
        std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
        std::string html = "<h2>Problems</h2>\n<div class=wide><table>\n";
        for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed)))
            html += concat("<tr><td class=", nameOf(problem.severity), '>', nameOf(problem.severity), "<td>",
                           escapedForHtml(problem.location.file), ':', problem.location.line, "<td>",
                           escapedForHtml(problem.message), " <small>", problem.code, "</small>\n");
        return concat(html, "</table></div>\n",
                      problems.size() > mostListed
                          ? concat("<p>maeul check lists the other ", problems.size() - mostListed, ".\n")
                          : "");
    }

    std::string linksTo(std::span<const Id<Candidate>> candidates) const {
        constexpr std::size_t mostNamed = 6;
        if (candidates.size() > mostNamed)
            return std::to_string(candidates.size());
        std::string html;
        for (const Id<Candidate> id : candidates)
            html += concat("<p><a href=#c", id.index, '>', words(mDisplay.name(mPack.candidates[id])), "</a>");
        return html;
    }

    std::string personaGrid() const {
        if (mPack.personas.size() == 0)
            return {};
        const PersonaTable table(mPack);
        const bool hasUnassigned =
            std::ranges::any_of(table.roles, [](const auto& row) { return !row.unassigned.empty(); });
        std::string html = "<h2>Personas</h2>\n<div class=wide><table>\n<tr><td>";
        for (const Persona& persona : mPack.personas) {
            const auto& [count, missesTarget] = table.personas[mPack.personas.idOf(persona).index];
            html += concat("<th>", words(mDisplay.name(persona)), "<br><small", missesTarget ? " class=error>" : ">",
                           count, persona.count ? concat(" of ", *persona.count) : "", "</small>");
        }
        html += hasUnassigned ? "<th class=error>None\n" : "\n";
        for (const Role& role : mPack.roles) {
            const PersonaTable::RoleRow& row = table.roles[mPack.roles.idOf(role).index];
            html += concat("<tr><th>", words(mDisplay.name(role)), "<br><small",
                           row.lacksVariety ? " class=error>" : ">", row.distinct(), "&nbsp;distinct</small>");
            for (const Persona& persona : mPack.personas) {
                const auto cell = row.cells.find(mPack.personas.idOf(persona));
                html += concat("<td>", cell == row.cells.end() ? "" : linksTo(cell->second));
            }
            html += concat(hasUnassigned ? "<td>" + linksTo(row.unassigned) : "", '\n');
        }
        return html + "</table></div>\n";
    }

    std::string card(Id<Candidate> id) {
        const Candidate& candidate = mPack.candidates[id];
        std::string facts = candidate.persona ? words(mDisplay.personaName(candidate)) : "";
        const auto add = [&](const auto&... parts) { facts += concat(facts.empty() ? "" : " · ", parts...); };
        if (candidate.price.isSet())
            add(mFormatter.number(mDisplay, candidate.price.amount()), "&nbsp;", nameOf(candidate.price.currency()));
        for (const auto& [key, value] : candidate.role
                                            ? traitViews(mPack, mPack.roles[candidate.role], candidate.traits)
                                            : std::vector<TraitView>())
            add(key, "&nbsp;", value);
        return concat("<article id=c", id.index, '>', mPortraits[id.index], "<div><b>", words(mDisplay.name(candidate)),
                      "</b> <small>", escapedForHtml(candidate.id), "</small><p><small>", facts, "</small><p>",
                      words(mDisplay.intro(candidate)), "</div></article>\n");
    }

    std::string roster() {
        // The last is for those whose role is unknown.
        std::vector<std::string> casts(mPack.roles.size() + 1);
        for (const Id<Candidate> id : mPack.displayOrder)
            casts[std::min<std::size_t>(mPack.candidates[id].role.index, mPack.roles.size())] += card(id);
        std::string html = "<h2>Roster</h2>\n";
        for (std::size_t i = 0; i < casts.size(); ++i)
            if (const bool isRole = i < mPack.roles.size(); isRole || !casts[i].empty())
                html += concat("<h3>", isRole ? words(mDisplay.name(mPack.roles.records[i])) : "Without a role",
                               "</h3>\n<section>", isRole ? mVignettes[i] : "", "<div class=cast>\n", casts[i],
                               "</div></section>\n");
        return html;
    }

    const Display& mDisplay;
    const Pack& mPack;
    const DiskFiles& mFiles;
    text::Formatter mFormatter;
    /// As HTML, by candidate and by role; empty where there is no picture, which the problems explain.
    std::vector<std::string> mPortraits;
    std::vector<std::string> mVignettes;
};

} // namespace

std::string reportPage(const Display& display, const DiskFiles& files, const Problems& problems) {
    return ReportWriter(display, files).run(problems);
}

} // namespace maeul::workshop
