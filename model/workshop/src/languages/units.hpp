#pragma once

#include "../tables/sheet_text.hpp"

namespace maeul::workshop {

/// What a translator gets and gives back, whatever the file's format.
struct Units {
    enum class State { New, Stale, Translated };

    struct Unit {
        std::string key;
        /// Empty if the file does not give it.
        std::optional<std::string> source;
        std::string target;
        State state = State::New;
        std::string note{};
        int line = 1;
    };

    std::string sourceLocale{};
    std::string locale{};
    std::vector<Unit> units{};
};

std::string toXliff(const Units& units);
std::string toCsv(const Units& units);

/// Empty, with an error, if the file cannot be read.
std::optional<Units> fromXliff(const std::string& name, std::string_view bytes, Problems& problems);
/// The translation is the column headed `target` or `translation`, with or without its language in parentheses.
std::optional<Units> fromCsv(const SheetFile& file, Problems& problems);

} // namespace maeul::workshop
