#include <maeul/base/problem.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>
#include <iterator>

namespace maeul {

void append(Problems& problems, Problems more) {
    std::ranges::move(more, std::back_inserter(problems));
}

std::size_t countOf(const Problems& problems, Severity severity) {
    return std::size_t(std::ranges::count(problems, severity, &Problem::severity));
}

std::string toString(const Problem& problem) {
    const Location& at = problem.location;
    return concat(at.file, ':', at.line, ':', at.column, ": ", nameOf(problem.severity), ": ", problem.message, " [",
                  problem.code, ']');
}

} // namespace maeul
