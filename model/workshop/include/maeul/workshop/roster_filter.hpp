#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/text/search.hpp>

namespace maeul::workshop {

/// Whatever is not set lets everyone through.
struct RosterFilter {
    Id<Role> role{};
    Id<Persona> persona{};
    std::optional<Currency> currency{};
    std::string search{};
};

/// Finds candidates by id, or by name, role or persona in any of the pack's languages.
class RosterSearch {
public:
    explicit RosterSearch(PackPtr pack) : mPack(std::move(pack)) {}

    /// In display order.
    std::vector<Id<Candidate>> find(const RosterFilter& filter);

private:
    PackPtr mPack;
    /// By candidate; made for the first search.
    std::vector<text::Searchable> mWords;
};

/// A text in all of the pack's languages, a line each, to search in.
std::string inEveryLanguage(const Pack& pack, Id<Text> key);

} // namespace maeul::workshop
