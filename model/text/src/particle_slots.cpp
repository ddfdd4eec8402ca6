#include "particle_slots.hpp"

#include "unicode.hpp"

#include <unicode/messagepattern.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

namespace maeul::text {
namespace {

constexpr char16_t firstSlot = 0xDC00;
constexpr std::size_t slotCount = 0x400;

bool canSpellParticle(char16_t c) {
    return c == u'(' || c == u')' || u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE) != U_HST_NOT_APPLICABLE;
}

} // namespace

icu::UnicodeString ParticleSlots::cutFrom(const icu::UnicodeString& pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composition = icu::Normalizer2::getNFCInstance(status);
    const icu::MessagePattern parsed(pattern, nullptr, status);
    icu::UnicodeString cut = pattern;
    // From the end, so that the positions still to come stay true.
    for (int i = parsed.countParts() - 1; U_SUCCESS(status) && i >= 0 && mParticles.size() < slotCount; --i) {
        const icu::MessagePattern::Part& part = parsed.getPart(i);
        if (part.getType() != UMSGPAT_PART_TYPE_ARG_LIMIT && part.getType() != UMSGPAT_PART_TYPE_REPLACE_NUMBER)
            continue;
        int begin = part.getLimit();
        while (isClosingMark(cut[begin]) || cut[begin] == u'*')
            ++begin;
        int end = begin;
        while (canSpellParticle(cut[end]))
            ++end;
        icu::UnicodeString word = composition->normalize(cut.tempSubStringBetween(begin, end), status);
        if (auto particle = leadingParticle(toUtf8(word))) {
            word.replace(0, icu::UnicodeString::fromUTF8(particle->spelling).length(),
                         char16_t(firstSlot + mParticles.size()));
            cut.replaceBetween(begin, end, word);
            mParticles.push_back(std::move(*particle));
        }
    }
    return cut;
}

void ParticleSlots::fill(icu::UnicodeString& formatted) const {
    if (mParticles.empty())
        return;
    for (int i = 0; i < formatted.length();) {
        if (!U16_IS_TRAIL(formatted[i])) {
            i = formatted.moveIndex32(i, 1);
            continue;
        }
        const Sound sound = finalSound(toUtf8(formatted.tempSubString(0, i)));
        formatted.replace(i, 1, icu::UnicodeString::fromUTF8(mParticles[formatted[i] - firstSlot].after(sound)));
    }
}

} // namespace maeul::text
