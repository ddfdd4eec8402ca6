#include <maeul/text/encoding.hpp>

#include "unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <cstdint>

namespace maeul::text {
namespace {

icu::UnicodeString normalised(std::string_view utf8, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    return form(status)->normalize(icu::UnicodeString::fromUTF8(utf8), status);
}

} // namespace

std::optional<Decoded> decode(std::string_view bytes, std::string_view encoding) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markSize = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), std::int32_t(bytes.size()), &markSize, &status);
    // ICU's converters of these two names lack syllables that Korean Windows writes.
    const std::string skeleton = skeletonOf(encoding);
    const std::string name = marked                                       ? marked
                             : skeleton == "cp949" || skeleton == "euckr" ? "windows-949"
                                                                          : std::string(encoding);
    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status))
        return std::nullopt;

    std::u16string units(2 * bytes.size() + 1, u'\0');
    char16_t* written = units.data();
    const char* read = bytes.data() + markSize;
    ucnv_toUnicode(converter.getAlias(), &written, units.data() + units.size(), &read, bytes.data() + bytes.size(),
                   nullptr, true, &status);
    return Decoded{toUtf8({units.data(), std::int32_t(written - units.data())}), bool(U_SUCCESS(status))};
}

std::string composed(std::string_view utf8) {
    return toUtf8(normalised(utf8, icu::Normalizer2::getNFCInstance));
}

std::string withoutWidth(std::string_view utf8) {
    return toUtf8(normalised(utf8, icu::Normalizer2::getNFKCInstance));
}

std::string trimmed(std::string_view utf8) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    const auto isBlank = [&](int at) {
        return u_isUWhiteSpace(text[at]) || text[at] == u'\u200B' || text[at] == u'\uFEFF';
    };
    int begin = 0, end = text.length();
    while (begin < end && isBlank(begin))
        ++begin;
    while (begin < end && isBlank(end - 1))
        --end;
    return toUtf8(text.tempSubStringBetween(begin, end));
}

std::string skeletonOf(std::string_view utf8) {
    const icu::UnicodeString text = normalised(utf8, icu::Normalizer2::getNFKCCasefoldInstance);
    icu::UnicodeString letters;
    for (int i = 0; i < text.length(); i = text.moveIndex32(i, 1))
        if (u_isalnum(text.char32At(i)))
            letters.append(text.char32At(i));
    return toUtf8(letters);
}

} // namespace maeul::text
