#include <maeul/story/world.hpp>

#include "codecs.hpp"

namespace maeul::story {

constexpr std::size_t mostInWorld = 100'000;
constexpr std::size_t deepestPlace = 32;

static const Shape& shapeOf(std::type_identity<Place>) {
    static const Shape shape{"place",
                             {field<&Place::id>("id", "its id", text(120, needed)),
                              field<&Place::parent>("parent", "the place that it is inside", text(120)),
                              field<&Place::cells>("cells", "its map in rows, with . where one can walk", text(256))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Person>) {
    static const Shape shape{
        "person",
        {field<&Person::id>("id", "their id", text(40, needed)),
         field<&Person::name>("name", "their full name, or its key", text(80, needed)),
         field<&Person::companion>("companion", "whether they can join the party"),
         field<&Person::noncombatant>("noncombatant", "whether the party's size leaves them out")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Battlefield>) {
    static const Shape shape{"battlefield",
                             {field<&Battlefield::id>("id", "b and a number", {needed}),
                              field<&Battlefield::props>("props", "what can be broken there", text(40))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Creature>) {
    static const Shape shape{"creature",
                             {field<&Creature::id>("id", "its id", text(200, needed)),
                              field<&Creature::name>("name", "its name", text(200))}};
    return shape;
}

namespace {

struct WorldFile {
    Several<Place, 0, mostInWorld> places;
    Several<Person, 0, mostInWorld> people;
    Several<Battlefield, 0, mostInWorld> battlefields;
    Several<Creature, 0, mostInWorld> creatures;
    std::vector<std::string> groups, tracks, items;
    std::vector<Family> switchedOff;
    std::optional<int> seasonDays;
};

/// A later one of an id takes the earlier one's place.
template <class Record>
void put(Table<Record>& table, Record record) {
    const auto [index, isNew] = table.ids.add(record.id);
    (isNew ? table.records.emplace_back() : table.records[index]) = std::move(record);
}

} // namespace

bool readWorld(const json::Document& document, World& world, Problems& problems) {
    static const Shape shape{
        "world",
        {field<&WorldFile::places>("places", "where the party can be"),
         field<&WorldFile::people>("people", "who can be named"),
         field<&WorldFile::groups>("groups", "the names of the groups", text(80)),
         field<&WorldFile::battlefields>("battlefields", "the boards"),
         field<&WorldFile::creatures>("creatures", "what can be fought"),
         field<&WorldFile::items>("items", "the ids of the items", text(120)),
         field<&WorldFile::tracks>("tracks", "the ids of the music", text(120)),
         field<&WorldFile::switchedOff>("switchedOff", "the families of deeds that change nothing"),
         field<&WorldFile::seasonDays>("seasonDays", "the days in a season", {.min = 1, .max = 1000})}};
    append(problems, document.problems());
    Reader reader(problems);
    WorldFile file;
    if (!document.problems().empty() || !reader.exactRecord(document.root(), shape, &file))
        return false;
    // One that the pack has already keeps whatever the file leaves out.
    const auto putAll = [&]<class Record>(Table<Record>& table, std::string_view key) {
        for (const json::Value entry : document.root()[key]) {
            const Record* known = table.get(entry["id"].string());
            Record record = known ? *known : Record();
            Codec<Record>::read(reader, entry, {}, record);
            put(table, std::move(record));
        }
    };
    putAll(world.places, "places");
    putAll(world.people, "people");
    putAll(world.battlefields, "battlefields");
    putAll(world.creatures, "creatures");
    for (const std::string& group : file.groups)
        world.groups.add(folded(group));
    for (const std::string& track : file.tracks)
        world.tracks.add(track);
    for (const std::string& item : file.items)
        world.items.add(item);
    world.switchedOff = file.switchedOff;
    world.seasonDays = file.seasonDays.value_or(world.seasonDays);
    for (const json::Value place : document.root()["places"])
        if (const json::Value parent = place["parent"]; !parent.string().empty() && !world.places.find(parent.string()))
            reader.report(codes::unknownReference, parent.location(),
                          concat("there is no place ", inQuotes(parent.string()), "; correct it, or add it"));
    return reader.failures() == 0;
}

World worldOf(const Pack& pack) {
    World world;
    for (const TableKind table : {TableKind::Worksites, TableKind::Mines, TableKind::Dungeons})
        for (std::uint32_t i = 0; i < pack.table(table).size(); ++i)
            put(world.places, {std::string(pack.table(table).ids[i])});
    for (const auto& part : pack.parts)
        for (const auto& [id, parent] : part->places)
            put(world.places, {id, parent});
    put(world.people, {std::string(stewardId), std::string(stewardKey)});
    for (const Candidate& candidate : pack.candidates)
        put(world.people,
            {candidate.id, std::string(candidate.name ? pack.texts.keys[candidate.name.index] : candidate.id),
             bool(candidate.role)});
    for (const Role& role : pack.roles)
        world.groups.add(folded(role.id));
    world.items = pack.items.ids;
    for (const Dungeon& dungeon : pack.dungeons) {
        const Id<Item> loot = dungeon.loot.empty() ? Id<Item>() : dungeon.loot.front();
        put(world.battlefields, {concat('b', world.battlefields.size() + 1)});
        for (const Creature& creature : {Creature{dungeon.creature, {}, dungeon.foes.hp, dungeon.foes.atk, loot},
                                         {dungeon.boss.creature, {}, dungeon.boss.hp, dungeon.boss.atk, loot}})
            if (!creature.id.empty() && !world.creatures.find(creature.id))
                put(world.creatures, creature);
    }
    return world;
}

void World::finish(const Texts& texts) {
    for (Place& place : places.records)
        place.outer = places.find(place.parent).index;
    // A place that is inside itself would never be left.
    for (Place& place : places.records) {
        std::size_t depth = 0;
        for (std::uint32_t outer = place.outer; outer != none && depth <= deepestPlace; ++depth)
            outer = places.records[outer].outer;
        place.outer = depth > deepestPlace ? none : place.outer;
    }
    for (const Person& person : people)
        if (person.noncombatant)
            noncombatants.push_back(person.id);
    constexpr std::size_t longestNameInBytes = 320;
    for (const Person& person : people)
        for (const std::string_view name : wordingsOf(texts, person.name))
            if (name.size() <= longestNameInBytes)
                mBearers.emplace_back(mNames.add(name), people.idOf(person).index);
    std::ranges::sort(mBearers);
}

bool World::isInside(std::uint32_t place, std::uint32_t outer) const {
    while (place != none && place != outer)
        place = places.records[place].outer;
    return place != none;
}

const Creature* World::creature(std::string_view idOrName) const {
    if (const Creature* byId = creatures.get(idOrName))
        return byId;
    const std::string name = folded(idOrName);
    const auto byName = std::ranges::find_if(
        creatures, [&](const Creature& one) { return one.name.size() == name.size() && folded(one.name) == name; });
    return byName == creatures.end() ? nullptr : &*byName;
}

std::vector<std::uint32_t> World::peopleIn(std::string_view words) const {
    std::set<std::uint32_t> found;
    for (const std::uint32_t name : mNames.phrasesIn(words))
        for (const auto& bearer :
             std::ranges::equal_range(mBearers, name, {}, [](const auto& one) { return one.first; }))
            found.insert(bearer.second);
    return {found.begin(), found.end()};
}

std::vector<std::string_view> wordingsOf(const Texts& texts, std::string_view words) {
    std::vector<std::string_view> wordings;
    for (const Id<Text> key = texts.find(words); const Language& language : texts.languages)
        if (!language.find(key).empty())
            wordings.push_back(language.find(key));
    return wordings.empty() ? std::vector{words} : wordings;
}

} // namespace maeul::story
