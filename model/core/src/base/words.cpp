#include <maeul/base/words.hpp>

#include <maeul/base/limits.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace maeul {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}

/// Edits that turn one word into the other. Case is free, and a swap of neighbours is one edit.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string quoted = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool startsCharacter = (byte & 0xC0) != 0x80;
        if (quoted.size() > longest && startsCharacter)
            return quoted + "...\"";
        quoted += byte < ' ' || byte == 0x7F ? '?' : c;
    }
    return quoted + '"';
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.size(), text.find_first_of(separators, begin));
        if (end > begin)
            parts.emplace_back(text.substr(begin, end - begin));
    }
    return parts;
}

std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

void NearestName::consider(std::string_view known) {
    const std::size_t longer = std::max(known.size(), mMisspelt.size());
    const std::size_t shorter = std::min(known.size(), mMisspelt.size());
    if (longer > 2 * limits::idLength || longer - shorter >= mDistance)
        return;
    const std::size_t distance = editDistance(mMisspelt, known);
    if (distance < mDistance && distance < shorter) {
        mDistance = distance;
        mName = known;
    }
}

std::string NearestName::advice(std::string_view otherwise) const {
    return mName.empty() ? concat("; ", otherwise) : concat("; did you mean ", inQuotes(mName), '?');
}

} // namespace maeul
