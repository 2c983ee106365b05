#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "sim/core/geometry.hpp"

namespace sandtable {

/// An FNV-1a hash of values rather than of memory, so that padding and byte order do not affect it.
class Hasher {
public:
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add_one(Number number) {
        const auto bits = static_cast<std::uint64_t>(number);
        for (unsigned shift = 0; shift < 64; shift += 8) value_ = (value_ ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
    }
    template <class Unit>
    void add_one(Quantity<Unit> quantity) {
        add(quantity.count);
    }
    void add_one(std::string_view text) {
        add(text.size());
        for (const char letter : text) value_ = (value_ ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    }
    void add_one(Angle angle) { add(angle.raw); }
    void add_one(Point point) { add(point.x, point.y); }
    template <class Value>
    void add_one(const std::optional<Value>& maybe) {
        add(maybe.has_value());
        if (maybe) add(*maybe);
    }

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

}  // namespace sandtable
