#pragma once

#include "support/catch.hpp"
#include "support/small_pack.hpp"
#include "support/village.hpp"

#include <maeul/base/words.hpp>

namespace maeul::test {

/// The village's pack with this as its data/migrations.json.
LoadedPack loadWith(const std::string& migrations);
/// The same, but throws if the file has an error.
PackPtr packWith(const std::string& migrations);
/// At version 12. Each step is written without its braces and version.
PackPtr packWithSteps(const Strings& steps, const std::string& aliases = "{}");

struct Migrated {
    /// On one line.
    std::string text;
    /// Such as "renamed /a -> /b".
    Strings ledger;
    Strings kept;
    Problems problems;
    /// What the independent comparison finds.
    Problems losses;
};

enum class Defaults { LeftOut, SpeltOut };

Migrated migrated(const std::string& save, const Pack& pack, Defaults defaults = Defaults::SpeltOut);

/// Each problem's code and pointer.
Strings placesOf(const Problems& problems);

/// Every plain value and empty container as "pointer=value", sorted, with numbers as they are spelt.
using Leaves = Strings;
Leaves leavesOf(json::Value value);
Leaves leavesOf(const std::string& text);

} // namespace maeul::test
