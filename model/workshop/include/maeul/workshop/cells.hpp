#pragma once

#include <maeul/art/result.hpp>
#include <maeul/content/field.hpp>
#include <maeul/content/pack.hpp>

/// A field's value as people type it: `120`, `bread; stew`, `wheat: 3; potato: 1`, or JSON for anything deeper.
namespace maeul::workshop {

/// Empty for an absent value. One of the wrong type is given as JSON.
std::string cellText(const Field& field, json::Value value);

struct Typing {
    /// The spreadsheet is from a country where `1,200` may be a little over one.
    bool hasDecimalCommas = false;
    /// If there is one, `*1.1`, `+=5` and `-=5` are worked out on it.
    std::optional<std::string> currentNumber{};
};

/// No Tree for an empty cell. A failure's sentence says what to write instead. References must be in the pack.
Result<std::optional<json::Tree>> parseCell(const Field& field, std::string_view text, const Pack& pack,
                                            const Typing& typing = {});

/// The words or ids that one value, or one entry, of the field can be. Empty if it can be anything.
std::vector<std::string_view> choicesOf(const Field& field, const Pack& pack);

} // namespace maeul::workshop
