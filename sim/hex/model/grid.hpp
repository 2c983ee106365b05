#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sandtable::hex {

/// Axial coordinates, with (0, 0) at the centre of the board.
struct Hex {
    int q = 0;
    int r = 0;

    /// For example, "(2, -1)".
    [[nodiscard]] std::string text() const;

    friend constexpr bool operator==(Hex, Hex) = default;
};

[[nodiscard]] int distance(Hex one, Hex other);

/// A hex's index in its grid. Cells are ordered by (q, r).
using Cell = std::size_t;
inline constexpr int max_radius = 4;
inline constexpr std::size_t max_cells = 61;

/// A set of cells as a 64-bit mask, so that a bot can play thousands of ticks in a millisecond.
class CellSet {
public:
    constexpr CellSet() = default;

    constexpr void add(Cell cell) { bits_ |= std::uint64_t{1} << cell; }
    constexpr void remove(Cell cell) { bits_ &= ~(std::uint64_t{1} << cell); }
    [[nodiscard]] constexpr bool has(Cell cell) const { return (bits_ >> cell & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }

    friend constexpr CellSet operator|(CellSet a, CellSet b) { return CellSet(a.bits_ | b.bits_); }
    friend constexpr CellSet operator&(CellSet a, CellSet b) { return CellSet(a.bits_ & b.bits_); }
    friend constexpr CellSet operator-(CellSet a, CellSet b) { return CellSet(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(CellSet, CellSet) = default;

    // A set is its own iterator, from the lowest cell up.
    [[nodiscard]] constexpr CellSet begin() const { return *this; }
    [[nodiscard]] static constexpr CellSet end() { return {}; }
    constexpr Cell operator*() const { return static_cast<Cell>(std::countr_zero(bits_)); }
    constexpr void operator++() { bits_ &= bits_ - 1; }

private:
    constexpr explicit CellSet(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

/// The shape of a board: every hex within its radius of the centre.
class Grid {
public:
    /// `radius` is from 1 to `max_radius`. The grid lives as long as the program.
    [[nodiscard]] static const Grid& of_radius(int radius);

    [[nodiscard]] int radius() const { return radius_; }
    [[nodiscard]] CellSet all() const { return all_; }
    [[nodiscard]] Hex hex(Cell cell) const { return hexes_[cell]; }
    /// Empty if the hex is off the board.
    [[nodiscard]] std::optional<Cell> cell(Hex hex) const;
    [[nodiscard]] CellSet neighbours(Cell cell) const { return neighbours_[cell]; }
    /// The cells adjacent to any of `cells`, excluding `cells`.
    [[nodiscard]] CellSet around(CellSet cells) const;

private:
    explicit Grid(int radius);

    int radius_;
    CellSet all_;
    std::vector<Hex> hexes_;
    std::array<CellSet, max_cells> neighbours_{};
};

}  // namespace sandtable::hex
