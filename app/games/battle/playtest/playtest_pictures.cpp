#include "app/games/battle/playtest/playtest_pictures.hpp"

namespace sandtable::app {

Result<Image> heat_picture(const PicturedGames& /*games*/, std::optional<playtest::HeatKind> /*kind*/) {
    return refuse(error::unavailable, "This picture is not written yet.");
}

Result<Image> difference_picture(const PicturedGames& /*after*/, const PicturedGames& /*before*/,
                                 const playtest::Difference& /*difference*/,
                                 std::optional<playtest::HeatKind> /*kind*/) {
    return refuse(error::unavailable, "This picture is not written yet.");
}

Result<Image> sweep_picture(const playtest::Sweep& /*sweep*/) {
    return refuse(error::unavailable, "This picture is not written yet.");
}

}  // namespace sandtable::app
