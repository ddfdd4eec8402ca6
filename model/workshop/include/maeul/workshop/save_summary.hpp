#pragma once

#include <maeul/workshop/save_review.hpp>

namespace maeul::workshop {

/// Problems of many saves that come from one thing: one unknown id, one field, or one way of being unreadable.
struct Cause {
    Problem example;
    /// The field, with `*` for each index; empty if the message says all.
    std::string field;
    /// Indices of the reviews that have it.
    std::vector<std::size_t> saves;
};

/// Errors first, then by the number of saves.
std::vector<Cause> causesOf(std::span<const SaveReview> reviews);

std::size_t countOf(std::span<const SaveReview> reviews, Verdict verdict);
/// "1000 saves: 950 fine, 40 with warnings, 10 refused".
std::string summaryOf(std::span<const SaveReview> reviews);

/// A test case for each save, which fails if it has a problem of at least this severity.
std::string junitOf(std::span<const SaveReview> reviews, Severity failsFrom);

/// Entries of a ledger that did the same to one field of many villagers.
struct LedgerLine {
    Fate fate;
    /// With `*` for each index.
    std::string field;
    std::optional<Stage> stage;
    /// Such as `"nap" -> "resting"`, or the default, or where it came from; empty if the entries differ in that.
    std::string detail;
    std::size_t count = 0;
};

/// In the order in which each first appears.
std::vector<LedgerLine> linesOf(const Ledger& ledger);

} // namespace maeul::workshop
