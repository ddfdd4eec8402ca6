#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/content/table.hpp>

/// The pack's records. Their field tables, in shapes.cpp, say what each member means.
/// A reference that did not resolve is none, and a list leaves it out.
namespace maeul {

struct Text;
struct Role;
struct Persona;
struct Item;
struct Recipe;
struct Project;

enum class RoleKind { Gatherer, Forager, Crafter, Fighter, Builder };
enum class Workplace { Worksite, Mine, Net, Kitchen, Forge, Dungeon, Buildings, Furniture };
enum class Situation { Greet, Work, Collect, LevelUp };
enum class Currency { Gold, Seals };
enum class Slot { Weapon, Armor, Charm };
enum class BodyType { Male, Female, Teen, Child, Muscular, Pregnant };

constexpr auto namesOf(RoleKind) {
    return std::to_array<std::string_view>({"gatherer", "forager", "crafter", "fighter", "builder"});
}
constexpr auto namesOf(Workplace) {
    return std::to_array<std::string_view>(
        {"worksite", "mine", "net", "kitchen", "forge", "dungeon", "buildings", "furniture"});
}
constexpr auto namesOf(Situation) {
    return std::to_array<std::string_view>({"greet", "work", "collect", "levelup"});
}
constexpr auto namesOf(Currency) {
    return std::to_array<std::string_view>({"gold", "seals"});
}
constexpr auto namesOf(Slot) {
    return std::to_array<std::string_view>({"weapon", "armor", "charm"});
}
constexpr auto namesOf(BodyType) {
    return std::to_array<std::string_view>({"male", "female", "teen", "child", "muscular", "pregnant"});
}

inline constexpr std::array equipmentSlots{Slot::Weapon, Slot::Armor, Slot::Charm};
inline constexpr std::array situations{Situation::Greet, Situation::Work, Situation::Collect, Situation::LevelUp};

/// An object's members, sorted by key so that their order in the file makes no difference.
template <class Key, class Value>
using Entries = std::vector<std::pair<Key, Value>>;

/// Null if there is no such key.
template <class Key, class Value, class Wanted>
const Value* lookUp(const Entries<Key, Value>& entries, const Wanted& wanted) {
    for (const auto& [key, value] : entries)
        if (key == wanted)
            return &value;
    return nullptr;
}

using Ingredients = Entries<Id<Item>, std::int64_t>;

/// An entry of a repertoire: one of the two is set.
struct Work {
    Id<Recipe> recipe{};
    Id<Project> project{};

    auto operator<=>(const Work&) const = default;
};

struct Traits {
    Fixed gather{Fixed::one};
    Fixed pouch{Fixed::one};
    Fixed atk{Fixed::one};
    int level = 1;
    std::vector<Work> repertoire;

    bool operator==(const Traits&) const = default;
};

struct Vignette {
    std::string animation;
    std::string tool;
    std::string background;
    bool placeholder = false;
    int cycleMs = 1500;
    std::optional<int> contactFrame;
    /// The pack has no vignettes of its own, so this only shows the sheet at work, on an empty stage.
    bool isGuessed = false;
};

struct Role {
    static constexpr TableKind table = TableKind::Roles;
    std::string id;
    RoleKind kind = RoleKind::Gatherer;
    std::optional<Workplace> worksAt;
    std::string character;
    std::optional<Vignette> vignette;
    Id<Text> name;

    const std::string& characterId() const { return character.empty() ? id : character; }
    bool usesMines() const { return worksAt == Workplace::Mine; }
    bool hasPouch() const { return kind == RoleKind::Gatherer || kind == RoleKind::Forager; }
    bool hasRepertoire() const { return kind == RoleKind::Crafter || kind == RoleKind::Builder; }
    bool usesTrait(std::string_view key) const {
        if (key == "gather" || key == "pouch")
            return hasPouch();
        if (key == "level" || key == "repertoire")
            return hasRepertoire();
        return key != "atk" || kind == RoleKind::Fighter;
    }
};

struct Price {
    std::optional<std::int64_t> gold;
    std::optional<std::int64_t> seals;

    bool isSet() const { return gold || seals; }
    Currency currency() const { return seals ? Currency::Seals : Currency::Gold; }
    std::int64_t amount() const { return seals.value_or(gold.value_or(0)); }
};

struct Candidate {
    static constexpr TableKind table = TableKind::Roster;
    std::string id;
    Id<Role> role;
    Price price;
    Traits traits;
    std::vector<std::string> look;
    Id<Persona> persona;
    Id<Text> name;
    Id<Text> intro;
    Id<Text> line;
};

struct Persona {
    static constexpr TableKind table = TableKind::Personas;
    std::string id;
    std::optional<int> count;
    Id<Text> name;
    /// By situation. Greetings are personal, so that one is none.
    std::array<Id<Text>, situations.size()> say;
};

struct Layer {
    std::string item;
    std::string color{};
    Entries<std::string, std::string> accents{};
    std::optional<int> z{};

    bool operator==(const Layer&) const = default;
};

struct Character {
    static constexpr TableKind table = TableKind::Characters;
    std::string id;
    std::string name;
    std::string description;
    BodyType bodyType = BodyType::Male;
    std::vector<std::string> animations;
    std::vector<Layer> layers;

    bool operator==(const Character&) const = default;
};

/// What food, equipment or a project adds: 0.25 is a quarter more.
struct Bonus {
    Fixed gather;
    Fixed pouch;
    Fixed craft;
    Fixed atk;
    Fixed hp;
    Fixed sell;

    bool operator==(const Bonus&) const = default;
};

struct Item {
    static constexpr TableKind table = TableKind::Items;
    std::string id;
    std::string category;
    std::int64_t sell = 0;
    Bonus bonus;
    std::optional<int> buffSeconds;
    std::optional<Slot> slot;
    Id<Text> name;
};

struct Worksite {
    static constexpr TableKind table = TableKind::Worksites;
    std::string id;
    Id<Role> role;
    Id<Item> item;
    int level = 1;
    Fixed perMinute{Fixed::one};
    int odds = 1;
    bool sealOnly = false;
    Id<Text> name;
};

struct Mine {
    static constexpr TableKind table = TableKind::Mines;
    std::string id;
    Id<Item> item;
    int level = 1;
    Fixed perMinute{Fixed::one};
    std::int64_t grantCost = 0;
    bool sealOnly = false;
    std::string background;
    Id<Text> name;
};

struct Recipe {
    static constexpr TableKind table = TableKind::Recipes;
    std::string id;
    Id<Role> role;
    Id<Item> product;
    int level = 1;
    int seconds = 60;
    Ingredients ingredients;
};

struct Project {
    static constexpr TableKind table = TableKind::Projects;
    std::string id;
    Id<Role> role;
    int level = 1;
    int seconds = 60;
    Ingredients ingredients;
    Bonus bonus;
    std::int64_t seals = 0;
    Id<Text> name;
};

struct Foes {
    int count = 5;
    int hp = 1;
    int atk = 0;
};

struct Boss {
    std::string creature;
    int hp = 1;
    int atk = 0;
    int blow = 0;
    int blowEvery = 4;
};

struct Dungeon {
    static constexpr TableKind table = TableKind::Dungeons;
    std::string id;
    int level = 1;
    std::string background;
    std::string creature;
    std::vector<Id<Item>> loot;
    Entries<Id<Item>, int> odds;
    Foes foes;
    Boss boss;
    std::int64_t seals = 0;
    Id<Text> name;
};

/// The bust window, measured inside one cell of the main sheet.
struct Portrait {
    int row = 0;
    int column = 0;
    int x = 8;
    int y = 6;
    int width = 48;
    int height = 48;

    bool operator==(const Portrait&) const = default;
};

/// Where one animation is in a character's pictures.
struct Strip {
    int row = 0;
    int rows = 4;
    int frames = 1;
    int cell = 64;
    bool ownFile = false;

    bool operator==(const Strip&) const = default;
};

/// Proof that the baker made a sheet, and of what.
struct Stamp {
    std::string definition;
    std::string layers;
    Entries<std::string, std::string> pictures;
    bool packLayers = true;
    std::vector<std::string> gaps;

    bool operator==(const Stamp&) const = default;
};

/// The metadata beside a character's pictures.
struct Sheet {
    static constexpr TableKind table = TableKind::Sheets;
    std::string id;
    Portrait portrait;
    Entries<std::string, Strip> animations;
    std::optional<Stamp> bakedByMaeul;
};

} // namespace maeul
