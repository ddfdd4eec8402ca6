#include "locale_formats.hpp"

#include "unicode.hpp"

#include <maeul/base/words.hpp>

#include <unicode/measure.h>

#include <array>

namespace maeul::text {
namespace {

/// An editor makes a new pattern with every keystroke.
constexpr std::size_t mostPatternsKept = 4096;

std::vector<icu::Measure> largestUnits(Duration duration, UErrorCode& status) {
    constexpr std::array createUnit{icu::MeasureUnit::createDay, icu::MeasureUnit::createHour,
                                    icu::MeasureUnit::createMinute, icu::MeasureUnit::createSecond};
    std::vector<icu::Measure> measures;
    for (const auto& [unit, count] : largestPartsOf(duration))
        measures.emplace_back(icu::Formattable(count), createUnit[std::size_t(unit)](status), status);
    return measures;
}

Message::Value asJavaScriptPrints(const Message::Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return std::to_string(*whole);
    const auto* fixed = std::get_if<Fixed>(&value);
    return fixed ? toString(*fixed) : value;
}

} // namespace

LocaleFormats::Compiled::Compiled(std::string_view pattern, const icu::Locale& locale, bool picksParticles)
    : format(picksParticles ? particles.cutFrom(icu::UnicodeString::fromUTF8(pattern))
                            : icu::UnicodeString::fromUTF8(pattern),
             locale, status) {}

LocaleFormats::LocaleFormats(const std::string& tag)
    : mLocale(knownLocale(tag)),
      mNumbers(icu::number::NumberFormatter::withLocale(mLocale)),
      mCompact(mNumbers.notation(icu::number::Notation::compactShort()).roundingMode(UNUM_ROUND_DOWN)) {}

std::optional<icu::UnicodeString> LocaleFormats::message(std::string_view pattern,
                                                         std::span<const Message::Argument> arguments,
                                                         const TextSettings& settings) {
    mNames.clear();
    mValues.clear();
    for (const auto& [name, value] : arguments) {
        mNames.push_back(icu::UnicodeString::fromUTF8(name));
        const bool isBare = settings.format == TextFormat::I18next && !pattern.contains(concat('{', name, ','));
        mValues.push_back(isBare ? formattable(asJavaScriptPrints(value)) : formattable(value));
    }
    const Compiled& kept = compiled(pattern, settings.particles);
    UErrorCode status = kept.status;
    icu::UnicodeString text;
    kept.format.format(mNames.data(), mValues.data(), int(arguments.size()), text, status);
    if (U_FAILURE(status))
        return std::nullopt;
    kept.particles.fill(text);
    return text;
}

icu::UnicodeString LocaleFormats::duration(Duration duration) {
    UErrorCode status = U_ZERO_ERROR;
    if (!mDurations)
        mDurations = std::make_unique<icu::MeasureFormat>(mLocale, UMEASFMT_WIDTH_SHORT, status);
    const std::vector<icu::Measure> measures = largestUnits(duration, status);
    icu::UnicodeString text;
    icu::FieldPosition anywhere;
    mDurations->formatMeasures(measures.data(), int(measures.size()), text, anywhere, status);
    return text;
}

icu::UnicodeString LocaleFormats::number(std::int64_t number) const {
    UErrorCode status = U_ZERO_ERROR;
    return mNumbers.formatInt(number, status).toString(status);
}

icu::UnicodeString LocaleFormats::compact(std::int64_t number) const {
    UErrorCode status = U_ZERO_ERROR;
    return mCompact.formatInt(number, status).toString(status);
}

icu::UnicodeString LocaleFormats::list(std::span<const std::string> items) {
    UErrorCode status = U_ZERO_ERROR;
    if (!mLists)
        mLists.reset(icu::ListFormatter::createInstance(mLocale, status));
    std::vector<icu::UnicodeString> words;
    for (const std::string& item : items)
        words.push_back(icu::UnicodeString::fromUTF8(item));
    icu::UnicodeString text;
    return mLists->format(words.data(), int(words.size()), text, status);
}

const LocaleFormats::Compiled& LocaleFormats::compiled(std::string_view pattern, bool picksParticles) {
    auto& kept = mPatterns[picksParticles ? 1 : 0];
    if (const auto found = kept.find(pattern); found != kept.end())
        return found->second;
    if (kept.size() == mostPatternsKept)
        kept.clear();
    return kept.try_emplace(std::string(pattern), pattern, mLocale, picksParticles).first->second;
}

icu::Formattable LocaleFormats::formattable(const Message::Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return {*whole};
    if (const auto* fixed = std::get_if<Fixed>(&value))
        return {double(fixed->thousandths) / Fixed::one};
    if (const auto* time = std::get_if<Duration>(&value))
        return {duration(*time)};
    if (const auto* items = std::get_if<std::vector<std::string>>(&value))
        return {list(*items)};
    return {icu::UnicodeString::fromUTF8(std::get<std::string>(value))};
}

} // namespace maeul::text
