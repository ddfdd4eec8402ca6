#include "plural_forms.hpp"

#include "unicode.hpp"

#include <maeul/base/words.hpp>

#include <unicode/plurrule.h>

#include <memory>

namespace maeul::text {

PluralForms::PluralForms(const std::string& locale, bool isOrdinal) {
    // Every form has appeared by here, except the one for round millions in French and its kin, which few write.
    constexpr int largestCount = 111;
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
        knownLocale(locale), isOrdinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
    for (int number = 0; number <= largestCount && rules; ++number)
        mNumbers[toUtf8(rules->select(number))].push_back(number);
}

std::vector<int> PluralForms::numbersOf(const std::string& keyword, const std::set<int>& exact) const {
    std::vector<int> numbers = mNumbers.contains(keyword) ? mNumbers.at(keyword) : std::vector<int>();
    std::erase_if(numbers, [&](int number) { return exact.contains(number); });
    return numbers;
}

std::vector<std::string> PluralForms::lackedBy(const std::set<std::string>& keywords,
                                               const std::set<int>& exact) const {
    std::vector<std::string> lacked;
    for (const auto& [keyword, all] : mNumbers) {
        std::vector<int> numbers = numbersOf(keyword, exact);
        // French counts 0 with 1, but a text that says "=1" has 0 in mind as a plural or not at all.
        if (keyword == "one")
            std::erase(numbers, 0);
        // In Russian and Polish no whole number takes "other", so translators rightly write "many" there.
        const bool isInOther = keyword == "many" && !mNumbers.contains("other");
        if (!keywords.contains(keyword) && !numbers.empty() && !isInOther)
            lacked.push_back(concat(keyword, " (as for ", numbers[numbers.size() > 1 && numbers[0] == 0], ')'));
    }
    return lacked;
}

} // namespace maeul::text
