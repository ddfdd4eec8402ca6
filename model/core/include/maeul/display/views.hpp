#pragma once

#include <maeul/display/display.hpp>
#include <maeul/display/message.hpp>

/// What screens show, as JSON, for the command line and for hosts in other languages. docs/c-api.md gives each shape.
namespace maeul::views {

/// Its languages, roles and currencies.
json::Tree pack(const Display& display);
json::Tree candidate(const Display& display, const Candidate& candidate);
/// Only the display rules, so it needs no economy.
json::Tree villager(const Display& display, const VillagerState& villager);
json::Tree item(const Display& display, const Item& item);
json::Tree yields(const Pack& pack, std::span<const Id<Item>> items);
json::Tree problem(const Problem& problem);

/// All that any ICU MessageFormat library needs to word it. Korean particles after a name or number are chosen already.
json::Tree message(const Display& display, const Message& message);

} // namespace maeul::views
