#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maeul::text {

struct Decoded {
    /// UTF-8 without a byte order mark; only up to the first bad byte, if there is one.
    std::string text;
    bool isWhole = true;
};

/// A byte order mark overrules the name. Empty if there is no such encoding.
std::optional<Decoded> decode(std::string_view bytes, std::string_view encoding);

/// NFC: Hangul that macOS stored as separate letters becomes syllables.
std::string composed(std::string_view utf8);
/// NFKC: full-width digits and no-break spaces become the ordinary ones.
std::string withoutWidth(std::string_view utf8);
/// Without white space of any script at either end.
std::string trimmed(std::string_view utf8);
/// For comparing names that people typed: without case, width, spaces or punctuation.
std::string skeletonOf(std::string_view utf8);

} // namespace maeul::text
