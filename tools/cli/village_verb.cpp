#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/economy/replay.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/workshop/day_preview.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using workshop::clockFace;
using workshop::DayPreview;

Json viewOf(const DayPreview& preview, std::string_view name, const std::string& argument = {}) {
    const auto view = preview.day().view(preview.game(), name, argument);
    if (!view)
        throw Refusal(concat("nobody in the village has the id or rosterId ", inQuotes(argument)));
    return Json::parse(view->text());
}

std::string whereaboutsOf(const DayPreview& preview) {
    const Display& display = preview.game().display();
    const village::Day& day = preview.day();
    const village::Weather weather = day.weatherOf(day.clock());
    std::vector<Row> rows{{"ID", "NAME", "PLACE", "", "X", "Y"}};
    for (const village::Person& person : day.people()) {
        const village::Whereabouts where = day.whereaboutsOf(person, day.clock(), weather);
        rows.push_back({person.who.rosterId.empty() ? person.who.id : person.who.rosterId,
                        shortened(std::string(nameOf(display, person.who))),
                        std::string(nameOf(display, day.map()[where.place])), where.isWalking ? "on the way" : "",
                        std::to_string(where.position.x), std::to_string(where.position.y)});
    }
    return concat("Day ", day.clock().day, ", ", clockFace(day.clock().minute), ", ",
                  village::nameOf(display, day.calendar()->season), ", ", nameOf(display, weather), "\n\n",
                  aligned(std::move(rows)));
}

std::string memoryOf(const Json& memory) {
    const auto text = [](const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); };
    std::vector<Row> rows{{"affinity", text(memory["affinity"])}};
    for (const Json& news : memory["news"])
        rows.push_back({news["isSeen"] == true ? "saw" : "heard",
                        concat(text(news["aboutName"]), ": ", text(news["deedName"]),
                               news["fromName"].is_null() ? "" : ", from " + text(news["fromName"]))});
    for (const Json& gift : memory["gifts"])
        rows.push_back({"was given", concat(text(gift["name"]), ", on day ", text(gift["day"]))});
    if (const Json& talk = memory["lastTalk"]; !talk.is_null())
        rows.push_back({"last talked", concat("on day ", text(talk["day"]), " at ", clockFace(talk["minute"]))});
    if (const Json& request = memory["request"]; !request.is_null())
        rows.push_back({"asks for", concat(text(request["name"]), " x", text(request["count"]))});
    return aligned(std::move(rows));
}

void showVillage(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = run.loadToShow({.characters = false, .sheets = false});
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so it cannot be played");
    DayPreview::Setup setup{arguments.file.empty() ? workshop::everyoneRecruited(pack) : run.readSave(arguments.file),
                            arguments.day};
    constexpr auto weathers = namesOf(village::Weather{});
    if (!arguments.weather.empty())
        setup.weather = village::Weather(std::ranges::find(weathers, arguments.weather) - weathers.begin());
    DayPreview preview = orRefuse(DayPreview::open(run.display(), std::move(setup)));
    const int minute = arguments.minute.value_or(preview.day().clock().minute);
    if (arguments.minute && (minute < preview.firstMinute() || minute > preview.lastMinute()))
        throw WrongUsage(concat("--minute must be from ", preview.firstMinute(), " to ", preview.lastMinute(),
                                "; after midnight, add 1440"));
    preview.seek(minute);

    const Display& display = preview.game().display();
    const Json memory = arguments.id.empty() ? Json() : viewOf(preview, "memory", arguments.id);
    text::Formatter formatter;
    Json said = Json::array();
    std::vector<Row> rows;
    for (const Event& event : preview.events()) {
        const village::Who speaker = village::whoIn(event.details["speaker"]);
        // Everyone's whole day would bury the rest, so then only the last meeting is shown.
        if (!event.is("said") || (memory.is_null() ? event.details["minute"].whole() != preview.day().clock().metAt
                                                   : memory["id"] != speaker.id))
            continue;
        const std::string words = formatter.format(display, messageOf(display, event));
        said.emplace_back(Json::parse(toJson(event, pack).text()))["words"] = words;
        rows.push_back(
            {clockFace(int(event.details["minute"].whole())), shortened(std::string(nameOf(display, speaker))), words});
    }
    if (arguments.json) {
        run.json() = viewOf(preview, "day");
        run.json().update({{"said", std::move(said)}, {"memory", memory}});
    } else {
        run.text = concat(memory.is_null() ? whereaboutsOf(preview) : memoryOf(memory), rows.empty() ? "" : "\n",
                          aligned(rows));
    }
}

} // namespace

void declareVillageVerb(Grammar& grammar) {
    const Syntax day =
        grammar.verb("village", showVillage, "Show where everyone is at a minute of the day, and what they say",
                     "saves/everyone.json --minute 770");
    day.text("FILE", &Arguments::file, "", "A save; by default every candidate lives there");
    day.number("--minute", &Arguments::minute, 0, village::lastMinute, "Since midnight; the save's own by default");
    day.number("--day", &Arguments::day, 1, limits::amount, "The date, which gives the season and the weather");
    day.text("--weather", &Arguments::weather, "", "In place of that date's")
        .oneOf({"clear", "cloudy", "rain", "snow"});
    day.text("--villager", &Arguments::id, "ID", "Instead, what one of them remembers and has said today");
}

} // namespace maeul::cli
