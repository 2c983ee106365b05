#pragma once

#include <optional>

#include "app/render/image.hpp"
#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/sweep.hpp"

// The pictures of `playtest --picture`. They need no display.

namespace sandtable::app {

/// One variant's results, to be drawn.
struct PicturedGames {
    const playtest::Variant* variant = nullptr;
    const playtest::HeatMaps* heat = nullptr;
    const playtest::Report* report = nullptr;
};

/// Each kind of heat for each seat. With `kind`, only that one, and larger.
[[nodiscard]] Result<Image> heat_picture(const PicturedGames& games, std::optional<playtest::HeatKind> kind);
/// The heat before and after a change, on the same scale.
[[nodiscard]] Result<Image> difference_picture(const PicturedGames& after, const PicturedGames& before,
                                               const playtest::Difference& difference,
                                               std::optional<playtest::HeatKind> kind);
/// Each seat's share against the swept value, with its interval.
[[nodiscard]] Result<Image> sweep_picture(const playtest::Sweep& sweep);

}  // namespace sandtable::app
