#pragma once

#include "app/games/battle/playtest/picture_page.hpp"
#include "sim/battle/playtest/sweep.hpp"

namespace sandtable::app {

/// Each seat's share against the swept value, with its interval, the even share and the fair value.
class SweepChart final : public PictureBody {
public:
    /// The sweep must have a point, and each point a game.
    explicit SweepChart(const playtest::Sweep& sweep);

    [[nodiscard]] float height() const override { return 520; }
    void draw(const ui::Painter& painter, Rect box) override;

private:
    [[nodiscard]] glm::vec2 pixel_of(double value, double share) const;
    void draw_key(const ui::Painter& painter, Rect row) const;
    void draw_axes(const ui::Painter& painter) const;
    void draw_interval(const ui::Painter& painter, Seat seat) const;
    void draw_curve(const ui::Painter& painter, Seat seat) const;
    void draw_fair_value(const ui::Painter& painter, const arena::Estimate& fair) const;

    const playtest::Sweep* sweep_;
    std::size_t seats_;
    Rect plot_;
};

}  // namespace sandtable::app
