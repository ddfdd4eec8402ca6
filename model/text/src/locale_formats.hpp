#pragma once

#include "particle_slots.hpp"

#include <maeul/content/settings.hpp>
#include <maeul/display/message.hpp>

#include <unicode/listformatter.h>
#include <unicode/measfmt.h>
#include <unicode/msgfmt.h>
#include <unicode/numberformatter.h>

#include <memory>
#include <span>
#include <unordered_map>

namespace maeul::text {

/// ICU's formatters for one locale, each made when it is first needed.
class LocaleFormats {
public:
    explicit LocaleFormats(const std::string& tag);

    /// Empty if the pattern is invalid, or asks of an argument what it cannot give, such as the plural of a name.
    std::optional<icu::UnicodeString> message(std::string_view pattern, std::span<const Message::Argument> arguments,
                                              const TextSettings& settings);
    icu::UnicodeString duration(Duration duration);
    icu::UnicodeString number(std::int64_t number) const;
    icu::UnicodeString compact(std::int64_t number) const;
    icu::UnicodeString list(std::span<const std::string> items);

private:
    struct Compiled {
        Compiled(std::string_view pattern, const icu::Locale& locale, bool picksParticles);

        UErrorCode status = U_ZERO_ERROR;
        ParticleSlots particles;
        icu::MessageFormat format;
    };
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    const Compiled& compiled(std::string_view pattern, bool picksParticles);
    icu::Formattable formattable(const Message::Value& value);

    icu::Locale mLocale;
    icu::number::LocalizedNumberFormatter mNumbers;
    icu::number::LocalizedNumberFormatter mCompact;
    std::unique_ptr<icu::MeasureFormat> mDurations;
    std::unique_ptr<icu::ListFormatter> mLists;
    /// Without particles, and with them.
    std::array<std::unordered_map<std::string, Compiled, TextHash, std::equal_to<>>, 2> mPatterns;
    /// Kept between messages for their memory.
    std::vector<icu::UnicodeString> mNames;
    std::vector<icu::Formattable> mValues;
};

} // namespace maeul::text
