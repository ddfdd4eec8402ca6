#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace maeul::cli {

/// The options of every verb. An empty string was not given.
struct Arguments {
    std::string pack;
    std::string locale;
    bool json = false;
    bool strict = false;

    std::string id;
    std::vector<std::string> ids;
    std::string file;
    std::string other;
    std::vector<std::string> paths;
    std::string out;
    std::string layers;

    std::string role;
    std::string persona;
    std::string currency;
    std::string search;
    std::string mine;
    std::string dungeon;

    std::string table;
    std::string pointer;
    std::string value;
    std::vector<std::string> cells;
    std::string encoding = "UTF-8";
    std::string format;
    bool remove = false;
    bool duplicate = false;
    bool targets = false;

    std::string policy;
    std::string spending;
    std::optional<int> everyMinutes;
    std::optional<int> level;
    int days = 30;
    bool csv = false;
    bool boss = false;

    std::optional<int> minute;
    std::optional<std::int64_t> day;
    std::string weather;
    std::string world;
    std::string turns;

    std::optional<int> version;
    std::optional<int> count;
    int villagers = 12;
    bool inPlace = false;
    std::string intended;
    bool adopt = false;

    std::string dir;
    std::string source;
    std::string kind = "pseudo";
    bool pseudo = false;
    bool all = false;
    bool needed = false;

    std::string languages;
    std::string verify;

    int size = 48;
    int zoom = 1;
    std::optional<std::int64_t> at;
    std::optional<std::int64_t> seed;
    bool noPictures = false;
    bool force = false;
    bool dryRun = false;
};

} // namespace maeul::cli
