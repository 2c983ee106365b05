#pragma once

#include <vector>

#include "app/games/hex/scene/hex_layout.hpp"
#include "app/games/hex/scene/turn_animation.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/unit_style.hpp"

namespace sandtable::app {

/// A hex as it is drawn.
struct HexTile {
    /// The centre of its top face.
    glm::vec3 centre{};
    /// Alpha runs from 0 for a neutral hex to 1 for an owned hex.
    Colour army_colour = black.faded(0);
};

/// A miniature on the board. A hex has one for each point of power.
struct HexFigure {
    glm::vec3 foot{};
    float facing = 0;
    Seat seat;
    UnitShape shape = UnitShape::spear;
    float size = 1;
    float leg_swing = 0;
    float weapon_swing = 0;
};

/// The `Scene` of HexWar: one viewer's tiles and figures.
class HexScene final : public Scene {
public:
    /// Heights, as shares of a hex's size.
    static constexpr float neutral_height = 0.12F;
    static constexpr float height_for_power = 0.21F;

    /// Starts at rest, with the last tick's animation finished.
    explicit HexScene(std::shared_ptr<const hex::View> view);

    /// A new tick's animation replaces an unfinished one, so the picture is never more than a tick behind.
    void advance(const std::any& view, float seconds, float speed) override;

    [[nodiscard]] std::string_view game() const override { return hex::game_name; }
    [[nodiscard]] Viewer viewer() const override { return view_->viewer; }
    [[nodiscard]] bool is_moving() const override { return animation_.step().has_value(); }
    [[nodiscard]] bool has_fog() const override { return false; }
    /// Smoothed from one tile's top to the next, so that a line does not jump at their edges.
    [[nodiscard]] float height_at(glm::vec2 place) const override;
    [[nodiscard]] glm::vec2 place_of(Point point) const override { return layout_.place_of(to_metres(point)); }
    [[nodiscard]] float metres_of(Length length) const override { return to_float(length) * layout_.pitch(); }

    [[nodiscard]] const hex::View& view() const { return *view_; }
    [[nodiscard]] const HexLayout& layout() const { return layout_; }
    [[nodiscard]] const TurnAnimation& animation() const { return animation_; }
    /// One for each cell.
    [[nodiscard]] const std::vector<HexTile>& tiles() const { return tiles_; }
    [[nodiscard]] std::vector<HexFigure> figures() const;
    /// The seat's action, if the step that is being animated is the one that resolves it. Otherwise null.
    [[nodiscard]] const hex::ResolvedAction* animated_action(Seat seat) const;

private:
    void update_tiles();
    void add_hex_figures(std::vector<HexFigure>& figures, hex::Cell cell) const;
    void add_expanding_figure(std::vector<HexFigure>& figures, Seat seat, const hex::ResolvedAction& resolved) const;
    [[nodiscard]] HexFigure figure_at(hex::Cell cell, Seat seat, int rank, float ranks) const;

    std::shared_ptr<const hex::View> view_;
    HexLayout layout_;
    TurnAnimation animation_;
    std::vector<HexTile> tiles_;
};

/// The scene must be of HexWar.
[[nodiscard]] inline const HexScene& hex_scene(const Scene& scene) {
    return dynamic_cast<const HexScene&>(scene);
}

}  // namespace sandtable::app
