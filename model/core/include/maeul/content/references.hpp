#pragma once

#include <maeul/content/field.hpp>

namespace maeul {

/// An id in some JSON: a string, or the key that `place` stands under.
struct Reference {
    json::Value place;
    bool isKey;
    /// The tables that it may name.
    std::span<const TableKind> targets;

    std::string_view id() const { return isKey ? place.key() : place.string(); }
};

/// Every id that the shape's fields hold, at any depth. Whatever has another type than its field is passed over.
std::vector<Reference> referencesIn(json::Value record, const Shape& shape);

} // namespace maeul
