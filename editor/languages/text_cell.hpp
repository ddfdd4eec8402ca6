#pragma once

#include <maeul/base/problem.hpp>

#include <functional>

namespace maeul::editor {

/// A text of one language, by names, which outlast changes to the pack.
struct TextCell {
    std::string key;
    std::string locale;
    /// What the proof or the switch test found there, which the pack's own checks do not know of.
    Problems flaws{};
};

using GoToText = std::function<void(const TextCell&)>;

} // namespace maeul::editor
