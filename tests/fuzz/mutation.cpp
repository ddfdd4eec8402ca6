#include "mutation.hpp"

#include <maeul/base/words.hpp>
#include <maeul/json/document.hpp>

namespace maeul::fuzz {

std::optional<std::string> mutatedJson(std::string_view text, Random& random) {
    static const std::vector<std::string> odd = split(
        R"(null true false [] {} [[]] [{}] {"":{}} "" "*" "/" "/*" "/*/*" ".." "a.b" "{id}" "\u0000" "한" 0 -1 1 2 -0 0.001 )"
        "0.5 1000 65536 1000000 2147483647 2147483648 1000000000000 9007199254740991 9007199254740992 "
        "9223372036854775807 -9223372036854775808 1e18 1e999 1e-999",
        " ");
    const json::Document document({}, {std::string(text)});
    if (document.size() < 2)
        return std::nullopt;
    const auto any = [&] { return document.at(std::uint32_t(1 + random.below(document.size() - 1))); };
    const auto offsetOf = [&](std::string_view part) { return std::size_t(part.data() - document.text().data()); };
    const auto startOf = [&](json::Value member) {
        return offsetOf(member.parent().is(json::Type::Object) ? member.rawKey() : member.raw());
    };
    const json::Value value = any(), other = any();
    const std::size_t at = offsetOf(value.raw()), size = value.raw().size(), start = startOf(value);
    std::string changed(text);
    switch (random.below(8)) {
    case 0: return changed.insert(start, concat(text.substr(start, at + size - start), ','));
    case 1: return value.nextSibling() ? changed.erase(start, startOf(value.nextSibling()) - start) : changed;
    case 2:
        return start < at && startOf(other) < offsetOf(other.raw())
                   ? changed.replace(start, value.rawKey().size(), other.rawKey())
                   : changed;
    case 3: return changed.replace(at, size, concat('[', value.raw(), ']'));
    case 4:
    case 5: return changed.replace(at, size, other.raw());
    default: return changed.replace(at, size, random.pick(odd));
    }
}

} // namespace maeul::fuzz
