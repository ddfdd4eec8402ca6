#include "open_pack.hpp"

#include <maeul/display/villager.hpp>

using namespace maeul;
using namespace maeul::c;

namespace {

/// A text that was found is sound, so the others alone are examined.
maeul_status giveFound(std::string_view found, const char* wanted, std::string_view parameter, maeul_string* result) {
    *result = stringOf(found);
    return found.empty() ? checkText(wanted, parameter) : MAEUL_OK;
}

maeul_status checkIfGiven(const char* text, std::string_view parameter) {
    return text ? checkText(text, parameter) : MAEUL_OK;
}

} // namespace

maeul_status maeul_set_locale(maeul_pack* pack, const char* locale) {
    return packs.with(pack, [&](OpenPack& open) -> maeul_status {
        if (const maeul_status status = checkText(locale, "locale"))
            return status;
        Display& display = open.shared->display;
        open.shared->locale = locale;
        if (display.setLocale(locale))
            return MAEUL_OK;
        return fail(MAEUL_NOT_FOUND,
                    concat("the pack has no language ", inQuotes(locale), ", so ", display.locale(), " is shown"));
    });
}

maeul_status maeul_roster_name(maeul_pack* pack, const char* roster_id, maeul_string* name) {
    const auto find = [&](const OpenPack& open) {
        return giveFound(open.shared->display.rosterName(viewOf(roster_id)), roster_id, "roster_id", name);
    };
    return packs.with(pack, find, name);
}

maeul_status maeul_villager_name(maeul_pack* pack, const char* roster_id, const char* saved_name, maeul_string* name) {
    const auto find = [&](const OpenPack& open) -> maeul_status {
        const Identity identity{.rosterId = viewOf(roster_id), .savedName = viewOf(saved_name)};
        const std::string_view found = open.shared->display.nameOf(identity);
        if (found.data() == identity.savedName.data())
            for (const auto& [text, parameter] : {std::pair(roster_id, "roster_id"), {saved_name, "saved_name"}})
                if (const maeul_status status = checkIfGiven(text, parameter))
                    return status;
        *name = stringOf(found);
        return MAEUL_OK;
    };
    return packs.with(pack, find, name);
}

maeul_status maeul_villager_character_id(maeul_pack* pack, const char* roster_id, const char* role,
                                         maeul_string* character_id) {
    const auto find = [&](const OpenPack& open) -> maeul_status {
        for (const auto& [text, parameter] : {std::pair(roster_id, "roster_id"), {role, "role"}})
            if (const maeul_status status = checkIfGiven(text, parameter))
                return status;
        *character_id = stringOf(characterIdOf(*open.shared->pack, Identity{viewOf(roster_id), viewOf(role)}));
        return MAEUL_OK;
    };
    return packs.with(pack, find, character_id);
}

maeul_status maeul_text(maeul_pack* pack, const char* key, maeul_string* text) {
    const auto find = [&](const OpenPack& open) {
        return giveFound(open.shared->display.text(viewOf(key)), key, "key", text);
    };
    return packs.with(pack, find, text);
}

maeul_status maeul_portrait_of(maeul_pack* pack, const char* character_id, maeul_portrait* portrait) {
    const auto find = [&](const OpenPack& open) -> maeul_status {
        const SharedPack& shared = *open.shared;
        const Id<Sheet> sheet = shared.pack->sheets.find(viewOf(character_id));
        if (!sheet) {
            const maeul_status status = checkText(character_id, "character_id");
            // A host may ask on every frame, so this message is not put together.
            return status != MAEUL_OK ? status : fail(MAEUL_NOT_FOUND, "that character has no sheet");
        }
        *portrait = {stringOf(shared.sheetPaths[sheet.index]), rectOf(*portraitRect(*shared.pack, character_id))};
        return MAEUL_OK;
    };
    return packs.with(pack, find, portrait);
}
