#pragma once

#include <compare>
#include <cstdint>

namespace sandtable {

/// A fixed-point number with a unit. The rules use no floating point, so that every compiler gives the same battle.
template <class Unit>
struct Quantity {
    std::int32_t count = 0;

    /// The quantity nearest to an amount in everyday units: metres, seconds or health points.
    [[nodiscard]] static constexpr Quantity from(double amount) {
        const double scaled = amount * Unit::per_whole;
        return {static_cast<std::int32_t>(scaled < 0 ? scaled - 0.5 : scaled + 0.5)};
    }
    /// The amount in everyday units. For display only.
    [[nodiscard]] constexpr double amount() const { return static_cast<double>(count) / Unit::per_whole; }

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    // Written out, because GCC does not always optimise the three-way comparison away.
    friend constexpr bool operator<(Quantity a, Quantity b) { return a.count < b.count; }
    friend constexpr bool operator>(Quantity a, Quantity b) { return a.count > b.count; }
    friend constexpr bool operator<=(Quantity a, Quantity b) { return a.count <= b.count; }
    friend constexpr bool operator>=(Quantity a, Quantity b) { return a.count >= b.count; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.count + b.count}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.count - b.count}; }
    friend constexpr Quantity operator-(Quantity a) { return {-a.count}; }
    friend constexpr Quantity operator*(Quantity a, int times) { return {a.count * times}; }
    friend constexpr Quantity operator/(Quantity a, int parts) { return {a.count / parts}; }
    friend constexpr Quantity abs(Quantity a) { return a.count < 0 ? -a : a; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

/// The unit of `Length`.
struct Millimetres {
    static constexpr int per_whole = 1000;
};
/// The unit of `Ticks`.
struct TenthsOfASecond {
    static constexpr int per_whole = 10;
};
/// The unit of `Ratio`.
struct Thousandths {
    static constexpr int per_whole = 1000;
};

/// A distance or a coordinate, in millimetres.
using Length = Quantity<Millimetres>;
/// Game time. The battle steps once a tick.
using Ticks = Quantity<TenthsOfASecond>;
/// A factor or a fraction. Multiplying by `100_percent` changes nothing.
using Ratio = Quantity<Thousandths>;

inline constexpr int ticks_per_second = TenthsOfASecond::per_whole;

/// `value × numerator ÷ denominator`, with no intermediate overflow. Rounds towards zero, so that mirrored positions
/// give mirrored results.
template <class Unit>
[[nodiscard]] constexpr Quantity<Unit> scaled(Quantity<Unit> value, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<std::int32_t>(value.count * numerator / denominator)};
}

template <class Unit>
[[nodiscard]] constexpr Quantity<Unit> operator*(Quantity<Unit> value, Ratio factor) {
    return scaled(value, factor.count, Thousandths::per_whole);
}

template <class Unit>
[[nodiscard]] constexpr Quantity<Unit> operator/(Quantity<Unit> value, Ratio factor) {
    return scaled(value, Thousandths::per_whole, factor.count);
}

template <class Unit>
[[nodiscard]] constexpr Ratio share(Quantity<Unit> part, Quantity<Unit> whole) {
    return scaled(Ratio{Thousandths::per_whole}, part.count, whole.count);
}

consteval Length operator""_m(unsigned long long metres) {
    return {static_cast<std::int32_t>(metres * 1000)};
}
consteval Length operator""_cm(unsigned long long centimetres) {
    return {static_cast<std::int32_t>(centimetres * 10)};
}
consteval Ticks operator""_s(unsigned long long seconds) {
    return {static_cast<std::int32_t>(seconds * 10)};
}
consteval Ticks operator""_ticks(unsigned long long ticks) {
    return {static_cast<std::int32_t>(ticks)};
}
consteval Ratio operator""_percent(unsigned long long percent) {
    return {static_cast<std::int32_t>(percent * 10)};
}

}  // namespace sandtable
