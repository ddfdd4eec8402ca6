#include <maeul/village/memory.hpp>

#include "stop_codec.hpp"

#include <maeul/json/building.hpp>

namespace maeul::village {

constexpr Rule anyText{.spelling = Spelling::Free};
constexpr Rule neededText{.presence = Presence::Required, .spelling = Spelling::Free};
constexpr Rule keptMinute{.max = lastMinute};
constexpr Rule date{.min = 1};

static const Shape& shapeOf(std::type_identity<Clock>) {
    static const Shape shape{
        "clock",
        {field<&Clock::day>("day", "the date", date), field<&Clock::mornings>("mornings", "how many have come"),
         field<&Clock::minute>("minute", "the time", {.presence = Presence::Required, .max = lastMinute}),
         field<&Clock::ms>("ms", "how far into that minute", {.max = 59'999}),
         field<&Clock::metAt>("metAt", "today's last meeting", keptMinute),
         field<&Clock::dayStart>("dayStart", "the host's own", {.max = minutesInDay - 1}),
         field<&Clock::dayEnd>("dayEnd", "the host's own", keptMinute),
         field<&Clock::weather>("weather", "the host's own, for today"),
         field<&Clock::atDayEnd>("atDayEnd", "what happens then"),
         field<&Clock::utcOffset>("utcOffset", "set while it follows the wall",
                                  {.min = -minutesInDay, .max = minutesInDay}),
         field<&Clock::wallDay>("wallDay", "the wall's day")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Who>) {
    static const Shape shape{"person",
                             {field<&Who::id>("id", "their id", neededText),
                              field<&Who::rosterId>("rosterId", "their candidate", anyText),
                              field<&Who::savedName>("savedName", "their name otherwise", anyText)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<News>) {
    static const Shape shape{"news",
                             {field<&News::number>("number", "what memories call it", {Presence::Required}),
                              field<&News::deed>("deed", "what was done", {Presence::Required}),
                              field<&News::about>("about", "to or for whom", {Presence::Required}),
                              field<&News::morning>("morning", "after how many mornings")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Recollection>) {
    static const Shape shape{"recollection",
                             {field<&Recollection::news>("news", "its number", {Presence::Required}),
                              field<&Recollection::from>("from", "who told them, unless they saw it", anyText)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Talk>) {
    static const Shape shape{"talk",
                             {field<&Talk::day>("day", "the date", date),
                              field<&Talk::morning>("morning", "after how many mornings"),
                              field<&Talk::minute>("minute", "the time", keptMinute),
                              field<&Talk::text>("text", "the key of their answer", anyText)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Gift>) {
    static const Shape shape{"gift",
                             {field<&Gift::item>("item", "what it was", neededText),
                              field<&Gift::day>("day", "the date", date),
                              field<&Gift::morning>("morning", "after how many mornings")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Memory>) {
    static const Shape shape{"memory",
                             {field<&Memory::id>("id", "whose it is", anyText),
                              field<&Memory::affinity>("affinity", "towards the player", {.max = mostAffinity}),
                              field<&Memory::news>("news", "what they saw and heard"),
                              field<&Memory::lastTalk>("lastTalk", "with the player"),
                              field<&Memory::gifts>("gifts", "those that they remember"),
                              field<&Memory::fulfilledOn>("fulfilledOn", "the morning of the last fulfilled request"),
                              field<&Memory::said>("said", "lately, to the player", anyText),
                              field<&Memory::saidToday>("saidToday", "among themselves", anyText)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Resident>) {
    static const Shape shape{
        "resident",
        {field<&Resident::id>("id", "their id", {Presence::Required}),
         field<&Resident::name>("name", "a text key or a text", neededText),
         field<&Resident::look>("look", "the candidate whom they take after", {Presence::Required}),
         field<&Resident::home>("home", "their own"), field<&Resident::schedule>("schedule", "their own"),
         field<&Resident::rain>("rain", "their own")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Kept>) {
    static const Shape shape{"village",
                             {field<&Kept::clock>("clock", "its time", {Presence::Required}),
                              field<&Kept::savePolicy>("savePolicy", "when a save is due"),
                              field<&Kept::player>("player", "the place that the player is visiting"),
                              field<&Kept::places>("places", "those that the host added or moved"),
                              field<&Kept::removedPlots>("removedPlots", "those that the host removed"),
                              field<&Kept::residents>("residents", "those whom the host added"),
                              field<&Kept::newsCount>("newsCount", "how much news there has ever been"),
                              field<&Kept::news>("news", "what is not yet forgotten"),
                              field<&Kept::memories>("memories", "of those who have any")}};
    return shape;
}

namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

/// Leaves out the members that say nothing.
Tree sparse(std::initializer_list<Tree::Member> members) {
    Tree object = Tree::object();
    for (const auto& [key, value] : members) {
        const bool isEmpty = value.isContainer() ? value.members().empty() : value.plain().empty();
        if (!isEmpty && value.type() != json::Type::Null)
            object.add(key, value);
    }
    return object;
}

Tree treeOf(const Clock& clock) {
    return sparse({{"day", clock.day},
                   {"mornings", clock.mornings},
                   {"minute", clock.minute},
                   {"ms", clock.ms},
                   {"metAt", orNull(clock.metAt)},
                   {"dayStart", orNull(clock.dayStart)},
                   {"dayEnd", orNull(clock.dayEnd)},
                   {"weather", orNull(clock.weather, maeul::nameOf<Weather>)},
                   {"atDayEnd", nameOf(clock.atDayEnd)},
                   {"utcOffset", orNull(clock.utcOffset)},
                   {"wallDay", clock.utcOffset ? Tree(clock.wallDay) : Tree()}});
}

Tree treeOf(const Place& place) {
    return sparse({{"x", place.x},
                   {"y", place.y},
                   {"radius", place.radius},
                   {"parent", place.parent},
                   {"plot", place.plot},
                   {"indoors", place.indoors},
                   {"chatter", place.chatter},
                   {"name", place.name}});
}

Tree treeOf(const Resident& resident) {
    Tree tree = objectOf({{"id", resident.id}, {"name", resident.name}, {"look", resident.look}});
    if (resident.home)
        tree.add("home", *resident.home);
    if (resident.schedule)
        tree.add("schedule", listOf(*resident.schedule, [](const Stop& stop) {
                     return listOf(std::array{Tree(stop.minute), Tree(stop.place)});
                 }));
    if (resident.rain)
        tree.add("rain", *resident.rain);
    return tree;
}

Tree treeOf(const News& news) {
    return objectOf(
        {{"number", news.number}, {"deed", news.deed}, {"about", toJson(news.about)}, {"morning", news.morning}});
}

Tree treeOf(const Memory& memory) {
    const auto recollection = [](const Recollection& one) { return sparse({{"news", one.news}, {"from", one.from}}); };
    const auto talk = [](const Talk& one) {
        return sparse({{"day", one.day}, {"morning", one.morning}, {"minute", one.minute}, {"text", one.text}});
    };
    const auto gift = [](const Gift& one) {
        return objectOf({{"item", one.item}, {"day", one.day}, {"morning", one.morning}});
    };
    return sparse({{"id", memory.id},
                   {"affinity", memory.affinity > 0 ? Tree(memory.affinity) : Tree()},
                   {"news", listOf(memory.news, recollection)},
                   {"lastTalk", orNull(memory.lastTalk, talk)},
                   {"gifts", listOf(memory.gifts, gift)},
                   {"fulfilledOn", orNull(memory.fulfilledOn)},
                   {"said", listOf(memory.said)},
                   {"saidToday", listOf(memory.saidToday)}});
}

} // namespace

Tree toJson(const Kept& kept) {
    const auto each = [](const auto& record) { return treeOf(record); };
    Tree places = Tree::object(), memories = Tree::array();
    for (const auto& [id, place] : kept.places)
        places.add(id, treeOf(place));
    for (const Memory& memory : kept.memories)
        if (Tree tree = treeOf(memory); tree.members().size() > 1)
            memories.add(std::move(tree));
    Tree tree = sparse({{"clock", treeOf(kept.clock)},
                        {"savePolicy", nameOf(kept.savePolicy)},
                        {"player", kept.player},
                        {"places", places},
                        {"removedPlots", listOf(kept.removedPlots)},
                        {"residents", listOf(kept.residents, each)},
                        {"newsCount", kept.newsCount},
                        {"news", listOf(kept.news, each)}});
    tree.add("memories", std::move(memories));
    return tree;
}

} // namespace maeul::village
