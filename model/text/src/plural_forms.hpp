#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace maeul::text {

/// The plural forms that a language uses for the whole numbers of everyday counts.
class PluralForms {
public:
    PluralForms(const std::string& locale, bool isOrdinal);

    std::size_t size() const { return mNumbers.size(); }
    /// Those that a plural with these keywords and `=N` cases lacks, each with an example: "few (as for 2)".
    std::vector<std::string> lackedBy(const std::set<std::string>& keywords, const std::set<int>& exact) const;
    /// The numbers for which a form is chosen, apart from those.
    std::vector<int> numbersOf(const std::string& keyword, const std::set<int>& exact) const;

private:
    std::map<std::string, std::vector<int>> mNumbers;
};

} // namespace maeul::text
