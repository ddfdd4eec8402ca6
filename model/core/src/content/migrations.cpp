#include <maeul/content/migrations.hpp>

#include <algorithm>

namespace maeul {
namespace {

template <class Value>
const Value* findSorted(const Entries<std::string, Value>& entries, std::string_view key) {
    const auto found = std::ranges::lower_bound(entries, key, std::less(), &std::pair<std::string, Value>::first);
    return found != entries.end() && found->first == key ? &found->second : nullptr;
}

} // namespace

const json::Tree* MigrationStep::mapped(json::Value old) const {
    if (old.isContainer())
        return nullptr;
    const json::Tree* found = findSorted(values, old.is(json::Type::String) ? old.string() : old.raw());
    const auto whole = !found && old.is(json::Type::Number) ? parseWhole(old.raw()) : std::nullopt;
    return whole ? findSorted(values, std::to_string(*whole)) : found;
}

std::span<const MigrationStep> Migrations::stepsFrom(std::int64_t savedVersion) const {
    return {std::ranges::upper_bound(steps, savedVersion, std::less(), &MigrationStep::version), steps.end()};
}

bool Migrations::isOurLayout() const {
    const Migrations ours;
    return !areTheGames && versionPath == ours.versionPath && villagersPath == ours.villagersPath;
}

json::Value Migrations::stateIn(json::Value save) const {
    return json::valueAt(save, std::span(villagersPath).first(villagersPath.size() - 1));
}

bool Migrations::hasAliases() const {
    return std::ranges::any_of(aliases, [](const auto& ofTable) { return !ofTable.empty(); });
}

const std::string* Migrations::renamed(TableKind table, std::string_view id) const {
    return findSorted(aliases[std::size_t(table)], id);
}

} // namespace maeul
