#include "unicode.hpp"

#include <unicode/ures.h>

namespace maeul::text {

bool isKnownLocale(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUResourceBundlePointer data(ures_open(nullptr, icu::Locale(tag.c_str()).getName(), &status));
    return !tag.empty() && U_SUCCESS(status) && status != U_USING_DEFAULT_WARNING;
}

icu::Locale knownLocale(const std::string& tag) {
    return isKnownLocale(tag) ? icu::Locale(tag.c_str()) : icu::Locale::getEnglish();
}

} // namespace maeul::text
