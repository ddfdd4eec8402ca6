#include <maeul/content/economy.hpp>

#include <utility>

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
    for (Amount before = -1; step > 0 && price != before; --step)
        before = std::exchange(price, grown(price, growth));
    return price;
}

Amount Curve::sum(std::int64_t from, std::int64_t to) const {
    Amount total = 0;
    for (Amount price = at(from); from < to; ++from, price = grown(price, growth))
        total = plus(total, price);
    return total;
}

} // namespace maeul
