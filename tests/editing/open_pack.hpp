#pragma once

#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/records.hpp>

namespace maeul::test {

inline constexpr auto rosterFile = "data/roster.json";
inline constexpr auto personasFile = "data/villager-persona.json";

/// The small pack with a working copy, which reads each file when it is first needed.
struct OpenPack : SmallPack {
    workshop::WorkingCopy working{path()};

    /// The edit must not have been refused.
    workshop::WorkingCopy::Step apply(const Result<workshop::Edit>& edit);
    workshop::WorkingCopy::Step set(std::string_view grid, const workshop::CellChange& change);
    void save();
    /// As the editor does when it sees that files changed.
    void rescan();

    /// These have the unsaved changes.
    std::string text(const std::string& file) const { return working.files().read(file).bytes; }
    std::string cell(std::string_view grid, std::string_view id, std::string_view column) const;
};

/// With each occurrence replaced. There must be one.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Empty if it was not refused.
template <class Value>
std::string refusalOf(const Result<Value>& result) {
    return result ? "" : result.error();
}

} // namespace maeul::test
