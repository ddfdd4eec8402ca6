#include "words.hpp"

namespace maeul::test {

std::string filled(std::string text, std::string_view value) {
    for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at + value.size()))
        text.replace(at, 1, value);
    return text;
}

Strings codesOf(const Problems& problems) {
    Strings codes;
    for (const Problem& problem : problems)
        codes.emplace_back(problem.code);
    return codes;
}

std::string printed(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems)
        lines += toString(problem) + '\n';
    return lines;
}

} // namespace maeul::test
