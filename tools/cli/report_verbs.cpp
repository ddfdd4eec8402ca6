#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/content/yields.hpp>
#include <maeul/display/views.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/persona_table.hpp>
#include <maeul/workshop/report.hpp>
#include <maeul/workshop/roster_filter.hpp>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

template <class Record>
std::string nameOrBlank(const Display& display, const Table<Record>& table, Id<Record> id) {
    return std::string(id ? display.name(table[id]) : "");
}

std::string joined(const Row& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

Json toJson(const Display& display, const Candidate& candidate) {
    return Json::parse(views::candidate(display, candidate).text());
}

std::string priceOf(const Candidate& candidate) {
    return candidate.price.isSet() ? concat(candidate.price.amount(), ' ', nameOf(candidate.price.currency())) : "";
}

std::string traitsOf(const Pack& pack, const Candidate& candidate) {
    Row traits;
    if (candidate.role)
        for (const auto& [key, value] : traitViews(pack, pack.roles[candidate.role], candidate.traits))
            traits.push_back(concat(key, ' ', value));
    return joined(traits);
}

void check(Invocation& run) {
    const bool pictures = !run.arguments.noPictures;
    const Pack& pack = run.load({.sheets = pictures});
    run.problemsAreTheAnswer = true;
    run.problems =
        pictures ? workshop::checkEverything(run.loaded(), run.files(), workshop::cacheFileFor(run.files().root()))
                 : workshop::checkRules(run.loaded());
    run.text =
        concat("Checked ", counted(pack.roles.size(), "role"), ", ", counted(pack.candidates.size(), "candidate"), ", ",
               counted(pack.characters.size(), "character"), " and ", counted(pack.texts.languages.size(), "language"),
               pictures ? "" : ", without pictures", ": ", workshop::summaryOf(run.problems), ".\n");
    if (run.files().read(pack.settings.paths.roster).isMissing() &&
        run.files().read(std::string(settingsFile)).isMissing())
        run.text += "If this is a game's own repository, start with maeul init --adopt.\n";
}

void report(Invocation& run) {
    run.load({});
    run.protectInputs();
    const Problems problems =
        workshop::checkEverything(run.loaded(), run.files(), workshop::cacheFileFor(run.files().root()));
    run.writeOut(workshop::reportPage(run.display(), run.files(), problems));
    run.json()["summary"] = workshop::summaryOf(problems);
    run.text += concat("It lists ", workshop::summaryOf(problems), ".\n");
}

void roster(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = run.loadToShow({.characters = false, .sheets = arguments.json});
    const Display display = run.display();
    workshop::RosterFilter filter{.search = arguments.search};
    if (!arguments.role.empty())
        filter.role = run.find(pack.roles, arguments.role);
    if (!arguments.persona.empty())
        filter.persona = run.find(pack.personas, arguments.persona);
    if (!arguments.currency.empty())
        filter.currency = arguments.currency == nameOf(Currency::Gold) ? Currency::Gold : Currency::Seals;

    Json& list = run.json()["candidates"] = Json::array();
    std::vector<Row> rows{{"ID", "NAME", "ROLE", "PERSONA", "PRICE", "TRAITS"}};
    for (const Id<Candidate> id : workshop::RosterSearch(run.loaded().pack).find(filter)) {
        const Candidate& candidate = pack.candidates[id];
        if (arguments.json)
            list.push_back(toJson(display, candidate));
        else
            rows.push_back(
                {candidate.id, std::string(display.name(candidate)), nameOrBlank(display, pack.roles, candidate.role),
                 std::string(display.personaName(candidate)), priceOf(candidate), traitsOf(pack, candidate)});
    }
    run.text = rows.size() > 1 ? aligned(std::move(rows)) : "No candidates.\n";
}

void show(Invocation& run) {
    const Pack& pack = run.loadToShow({.characters = false});
    const Display display = run.display();
    const Id<Candidate> id = run.find(pack.candidates, run.arguments.id);
    const Candidate& candidate = pack.candidates[id];
    run.json() = toJson(display, candidate);

    Row yields;
    for (const Id<Item> item : villagerYields(pack, id))
        yields.emplace_back(display.name(pack.items[item]));
    Row projects;
    for (const Work& work : candidate.traits.repertoire)
        if (work.project)
            projects.emplace_back(display.name(work));
    std::vector<Row> rows{{"id", candidate.id},
                          {"name", std::string(display.name(candidate))},
                          {"role", nameOrBlank(display, pack.roles, candidate.role)},
                          {"persona", std::string(display.personaName(candidate))},
                          {"price", priceOf(candidate)},
                          {"traits", traitsOf(pack, candidate)},
                          {"yields", joined(yields)},
                          {"projects", joined(projects)},
                          {"face", std::string(characterIdOf(pack, candidate))},
                          {"intro", std::string(display.intro(candidate))}};
    for (const Situation situation : situations)
        rows.push_back({std::string(nameOf(situation)), std::string(display.say(candidate, situation))});
    std::erase_if(rows, [](const Row& row) { return row.back().empty(); });
    run.text = aligned(std::move(rows));
}

void personas(Invocation& run) {
    const Pack& pack = run.load({.characters = false, .sheets = false});
    const Display display = run.display();
    const workshop::PersonaTable table(pack);
    run.problemsAreTheAnswer = true;
    run.problems = workshop::checkPersonas(run.loaded());

    // Plain objects, since adding to an ordered one takes longer the larger it is.
    nlohmann::json counts = nlohmann::json::object(), targets = counts, distinct = counts;
    std::vector<Row> rows{{""}};
    Row heads{"heads"}, wanted{"target"};
    for (const Persona& persona : pack.personas) {
        const auto [count, missesTarget] = table.personas[pack.personas.idOf(persona).index];
        counts[persona.id] = count;
        if (persona.count)
            targets[persona.id] = *persona.count;
        rows.front().emplace_back(display.name(persona));
        heads.push_back(concat(count, missesTarget ? " !" : ""));
        wanted.push_back(persona.count ? std::to_string(*persona.count) : "-");
    }
    rows.front().emplace_back("different");
    for (const Role& role : pack.roles) {
        const auto& cast = table.roles[pack.roles.idOf(role).index];
        distinct[role.id] = cast.distinct();
        Row& row = rows.emplace_back(pack.personas.size() + 1, ".");
        row.front() = display.name(role);
        for (const auto& [persona, candidates] : cast.cells)
            row[persona.index + 1] = std::to_string(candidates.size());
        row.push_back(concat(cast.distinct(), cast.lacksVariety ? " !" : ""));
    }
    rows.insert(rows.end(), {heads, wanted});
    run.json() = {{"counts", counts},
                  {"targets", targets},
                  {"distinctByRole", distinct},
                  {"minDistinctPerRole", pack.minDistinctPerRole}};
    if (pack.personas.isLoaded())
        run.text =
            concat(aligned(std::move(rows)), "Each role needs ", counted(pack.minDistinctPerRole, "different persona"),
                   ": ", workshop::summaryOf(run.problems), ".\n");
}

void catalogue(Invocation& run) {
    const Pack& pack = run.loadToShow({.characters = false, .sheets = false});
    const Display display = run.display();
    const text::Query query(run.arguments.search);
    Json& list = run.json()["entries"] = Json::array();
    for (const workshop::CatalogueEntry& entry : workshop::catalogueOf(pack)) {
        if (!query.matches(text::Searchable(wordsOf(pack, entry.record))))
            continue;
        Json json{{"table", nameOf(entry.record.table)},
                  {"id", idOf(pack, entry.record)},
                  {"name", nameOf(display, entry.record)}};
        std::vector<Row> rows{{std::string(nounOf(entry.record.table)),
                               concat(idOf(pack, entry.record), ": ", nameOf(display, entry.record))}};
        for (std::size_t i = 0; i < entry.links.size(); ++i) {
            const std::string_view relation = nameOf(workshop::Relation(i));
            Row names;
            for (const auto& [to, amount] : entry.links[i]) {
                json[relation].push_back({{"table", nameOf(to.table)}, {"id", idOf(pack, to)}});
                if (amount > 0)
                    json[relation].back()["amount"] = amount;
                names.push_back(concat(nameOf(display, to), amount > 0 ? concat(" x", amount) : ""));
            }
            if (!names.empty())
                rows.push_back({concat("  ", relation), joined(names)});
        }
        list.push_back(std::move(json));
        run.text += aligned(std::move(rows));
    }
}

} // namespace

void declareReportVerbs(Grammar& grammar) {
    const std::string searchHelp = "Words in any language, or Korean initial consonants";
    const Syntax rules = grammar.verb("check", check, "Run every rule on the pack", "--pack my-game --strict");
    rules.flag("--no-pictures", &Arguments::noPictures, "Leave out sheets, backgrounds, icons and layers");
    rules.text("--format", &Arguments::format, "", "Print SARIF, or annotations for GitHub Actions")
        .oneOf({"sarif", "github"})
        .excludes("--json");

    const Syntax list =
        grammar.verb("roster", roster, "List the candidates, in display order", "--role farmer --locale ko");
    list.text("--role", &Arguments::role, "ID", "Only this role");
    list.text("--persona", &Arguments::persona, "ID", "Only this persona");
    list.text("--currency", &Arguments::currency, "", "Only those who cost this").oneOf({"gold", "seals"});
    list.words("--search", &Arguments::search, searchHelp);

    grammar.verb("show", show, "Show one candidate", "farmer-1 --json")
        .text("ID", &Arguments::id, "", "A candidate")
        .required();
    grammar.verb("personas", personas, "Show the role-by-persona table and its rules", "--locale ko");
    grammar
        .verb("catalogue", catalogue, "List items, places and recipes, with who yields or uses each", "--search wheat")
        .words("--search", &Arguments::search, searchHelp);
    grammar
        .verb("report", report, "Write one web page of the roster, personas, vignettes and problems",
              "--out report.html")
        .text("--out", &Arguments::out, "FILE", "The page to write")
        .required()
        .endingIn({".html"});
}

} // namespace maeul::cli
