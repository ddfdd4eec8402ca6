#pragma once

// Where the small pack keeps its files.
namespace maeul::test {

constexpr auto settings = "maeul.json";
constexpr auto roles = "data/roles.json";
constexpr auto roster = "data/roster.json";
constexpr auto personas = "data/villager-persona.json";
constexpr auto items = "data/items.json";
constexpr auto worksites = "data/worksites.json";
constexpr auto mines = "data/mines.json";
constexpr auto recipes = "data/recipes.json";
constexpr auto projects = "data/projects.json";
constexpr auto dungeons = "data/dungeons.json";
constexpr auto economy = "data/economy.json";
constexpr auto migrations = "data/migrations.json";
constexpr auto translations = "data/translations.json";
constexpr auto screens = "data/screens.json";
constexpr auto village = "data/village.json";
constexpr auto overlay = "data/overlays/fair.json";
constexpr auto tale = "data/stories/tale.json";
constexpr auto save = "save.json";
constexpr auto korean = "i18n/ko.json";
constexpr auto english = "i18n/en.json";
constexpr auto cook = "data/characters/cook-1.json";
constexpr auto farmerLook = "data/characters/farmer-1.json";
constexpr auto cookSheet = "sprites/characters/cook-1.json";
constexpr auto cookPicture = "sprites/characters/cook-1.png";
constexpr auto field = "sprites/backgrounds/field.png";
constexpr auto credits = "sprites/characters/CREDITS.csv";
constexpr auto hoe = "sprites/layers/sheet_definitions/hoe.json";
constexpr auto substitutes = "sprites/substitutes.json";

} // namespace maeul::test
