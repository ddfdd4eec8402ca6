#pragma once

#include <maeul/content/load.hpp>
#include <maeul/save/save.hpp>

namespace maeul::workshop {

/// One running game, taken through every language with its cards open.
struct SwitchTest {
    struct Shown {
        /// "name", "role", "persona", "intro", a situation, or "card" for a line of the card's foot.
        std::string_view what;
        std::string text;
        /// Some of it is in another language.
        bool isWrong = false;
    };

    struct Villager {
        std::string id;
        /// Otherwise the name is the saved one, and must stay.
        bool isRecruited;
        /// By language; the name is first.
        std::vector<std::vector<Shown>> shown{};
    };

    std::vector<std::string> locales{};
    std::vector<Villager> villagers{};
    bool isSaveUnchanged = true;
    /// Each text once, in the language file that should have it.
    Problems problems{};
};

SwitchTest runSwitchTest(const LoadedPack& loaded, const Save& save);

} // namespace maeul::workshop
