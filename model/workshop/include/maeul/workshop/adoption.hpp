#pragma once

#include <maeul/workshop/working_copy.hpp>

namespace maeul::workshop {

/// A proposed `maeul.json` for a game's own repository, and what the repository looks like through it.
struct Adoption {
    struct Finding {
        /// A table's name, "texts" or "saves".
        std::string part;
        /// A file and a pointer, or a folder; empty if nothing was found.
        std::string place{};
        /// Of records, languages or saves.
        std::size_t count = 0;
    };

    std::string settings;
    std::vector<Finding> findings{};
    /// The pointers, in `settings`, of what the files could not tell and a person should confirm.
    std::vector<std::string> guesses{};
    /// Those that the checks would find, pictures aside.
    Problems problems{};
    /// Why each file that was passed over could not be read.
    Problems unreadable{};
    /// It writes `maeul.json`, and nothing else.
    Edit edit{};
};

/// Refuses a folder that has a `maeul.json`, or no roster.
Result<Adoption> proposeAdoption(const WorkingCopy& repository);

} // namespace maeul::workshop
