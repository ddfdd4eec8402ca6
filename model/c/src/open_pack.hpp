#pragma once

#include "handles.hpp"

#include <maeul/content/bundle.hpp>
#include <maeul/display/display.hpp>
#include <maeul/display/vignette.hpp>

namespace maeul::c {

/// What a pack's handle and its games share. Paths and scripts are made ahead, so that a frame allocates nothing.
struct SharedPack {
    SharedPack(LoadedPack loaded, std::optional<Bundle> from);

    PackPtr pack;
    Display display;
    /// As the host spelt it, for games to follow.
    std::string locale;
    /// Without its files.
    std::optional<Bundle> bundle;
    Problems problems;

    std::vector<std::string> sheetPaths;
    std::vector<std::string> itemIcons;
    std::map<VignetteChoice, std::optional<VignetteScript>> scripts;
};

struct OpenPack {
    std::shared_ptr<SharedPack> shared;
    std::string json{};
};

inline Handles<maeul_pack, OpenPack> packs(0, "pack");

/// Keeps the JSON in `owner`, and points `result` at it.
inline maeul_status give(std::string json, std::string& owner, maeul_string* result) {
    *result = stringOf(owner = std::move(json));
    return MAEUL_OK;
}

inline maeul_rect rectOf(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// One of the views that a name can ask for.
template <class Subject>
struct View {
    std::string_view name;
    /// What its argument is, if it takes one.
    std::string_view takes;
    maeul_status (*show)(Subject& subject, std::string_view argument, json::Tree& shown);
};

template <class Subject, std::size_t count>
maeul_status showView(const std::array<View<Subject>, count>& views, Subject& subject, const char* name,
                      const char* argument, std::string& owner, maeul_string* result) {
    if (const maeul_status status = checkText(name, "view"))
        return status;
    const auto view = std::ranges::find(views, std::string_view(name), &View<Subject>::name);
    if (view == views.end()) {
        std::array<std::string_view, count> names;
        std::ranges::transform(views, names.begin(), &View<Subject>::name);
        return fail(MAEUL_NOT_FOUND, concat("there is no view ", inQuotes(name), "; there are ", listed(names)));
    }
    json::Tree shown;
    maeul_status status = view->takes.empty() ? MAEUL_OK : checkText(argument, view->takes);
    status = status != MAEUL_OK ? status : view->show(subject, viewOf(argument), shown);
    return status != MAEUL_OK ? status : give(shown.text(), owner, result);
}

/// Why `Game::start` or `Game::resume` gave no game.
inline maeul_status noEconomy(const Pack& pack) {
    return fail(MAEUL_NO_ECONOMY,
                pack.economy ? "the save keeps its purse or bag in the game's own shape, so it cannot be played"
                             : "the pack has no economy, so it has only the display rules");
}

inline maeul_status notFound(std::string_view noun, std::string_view id) {
    return fail(MAEUL_NOT_FOUND, concat("there is no ", noun, ' ', inQuotes(id)));
}

} // namespace maeul::c
