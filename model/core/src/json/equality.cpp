#include <maeul/json/equality.hpp>

#include <algorithm>
#include <charconv>

namespace maeul::json {
namespace {

/// The sign and digits without zeros at either end, and the power of ten of the last.
std::pair<std::string, std::int64_t> canonical(std::string_view number) {
    const std::size_t exponentAt = std::min(number.find_first_of("eE"), number.size());
    std::string_view exponentText = number.substr(std::min(exponentAt + 1, number.size()));
    exponentText.remove_prefix(exponentText.starts_with('+') ? 1 : 0);
    std::int32_t exponent = 0;
    if (std::from_chars(exponentText.data(), exponentText.data() + exponentText.size(), exponent).ec ==
        std::errc::result_out_of_range)
        return {std::string(number), 0};

    const bool isNegative = number.starts_with('-');
    std::string digits(number.substr(0, exponentAt).substr(isNegative ? 1 : 0));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    digits.erase(digits.find_last_not_of('0') + 1);
    const std::int64_t power = exponent + std::int64_t(point) - std::ssize(digits);
    digits.erase(0, digits.find_first_not_of('0'));
    return digits.empty() ? std::pair<std::string, std::int64_t>() : std::pair((isNegative ? "-" : "") + digits, power);
}

std::vector<Value> membersOf(Value container) {
    std::vector<Value> members;
    for (Value member = container.firstChild(); member; member = member.nextSibling())
        members.push_back(member);
    if (container.is(Type::Object))
        std::ranges::stable_sort(members, {}, &Value::key);
    return members;
}

} // namespace

bool equal(Value a, Value b) {
    if (!a || !b.is(a.type()))
        return false;
    if (a.isContainer())
        return std::ranges::equal(membersOf(a), membersOf(b),
                                  [](Value x, Value y) { return x.key() == y.key() && equal(x, y); });
    if (a.is(Type::String))
        return a.string() == b.string();
    return a.raw() == b.raw() || (a.is(Type::Number) && canonical(a.raw()) == canonical(b.raw()));
}

} // namespace maeul::json
