#include <maeul/content/economy.hpp>

namespace maeul {
namespace {

/// Each price is the one before times the growth, rounded up so that a small one still grows.
Amount grown(Amount price, Fixed growth) {
    const bool hasRemainder = price % Fixed::one * growth.thousandths % Fixed::one != 0;
    return plus(times(price, growth), hasRemainder ? 1 : 0);
}

} // namespace

Amount Curve::at(std::int64_t step) const {
    Amount price = first;
    for (; step > 0 && grown(price, growth) != price; --step)
        price = grown(price, growth);
    return price;
}

Amount Curve::sum(std::int64_t from, std::int64_t to) const {
    Amount total = 0;
    for (Amount price = at(from); from < to; ++from, price = grown(price, growth))
        total = plus(total, price);
    return total;
}

} // namespace maeul
