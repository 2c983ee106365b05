#include "app/games/hex/scene/hex_scene.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/hex/scene/board_terrain.hpp"

namespace sandtable::app {
namespace {

using hex::Cell;

constexpr std::array<UnitShape, hex::max_power> shapes_by_power{UnitShape::sword, UnitShape::spear, UnitShape::axe};

Colour army_colour_of(const hex::Board& board, Cell cell, const hex::Board& otherwise) {
    const auto owner = board.owner(cell);
    return owner ? colour_of(*owner) : colour_of(otherwise.owner(cell).value_or(Seat{})).faded(0);
}

/// Moves a figure the fraction `along` of `way`, and animates its legs.
void march(HexFigure& figure, glm::vec3 way, float along, float beat) {
    figure.foot += glm::vec3(glm::vec2(way) * along, way.z * glm::smoothstep(0.25F, 0.6F, along));
    figure.facing = std::atan2(way.y, way.x);
    figure.leg_swing = 0.7F * std::sin(beat * 6 * pi);
}

}  // namespace

HexScene::HexScene(std::shared_ptr<const hex::View> view)
    : Scene(board_terrain()), view_(std::move(view)), layout_(*view_->board.grid), animation_(*view_) {
    update_tiles();
}

void HexScene::advance(const std::any& view, float seconds, float speed) {
    const auto before = std::exchange(view_, std::any_cast<std::shared_ptr<const hex::View>>(view));
    if (view_->board != before->board) {
        animation_ = TurnAnimation(*view_);
        animation_.rewind();
    } else if (is_moving()) {
        animation_.advance(seconds * speed);
    } else {
        return;
    }
    update_tiles();
}

void HexScene::update_tiles() {
    const hex::Board& before = animation_.before();
    const hex::Board& after = animation_.after();
    const float change = animation_.change();
    tiles_.clear();
    for (const Cell cell : layout_.grid().all()) {
        const float power = glm::mix<float>(before.power[cell], after.power[cell], change);
        tiles_.push_back({{layout_.centre_of(cell), (neutral_height + height_for_power * power) * layout_.size()},
                          army_colour_of(before, cell, after).mixed(army_colour_of(after, cell, before), change)});
    }
}

float HexScene::height_at(glm::vec2 place) const {
    float sum = 0;
    float weights = 0.001F;
    for (const HexTile& tile : tiles_) {
        const float weight = std::max(1 - glm::distance(place, glm::vec2(tile.centre)) / layout_.pitch(), 0.0F);
        sum += weight * tile.centre.z;
        weights += weight;
    }
    return sum / std::max(weights, 0.5F);
}

const hex::ResolvedAction* HexScene::animated_action(Seat seat) const {
    const auto step = animation_.step();
    const std::optional<hex::PastTick>& last = view_->last;
    return last && step && *step <= TickStep::expand && animation_.actors(*step).has(seat)
               ? &last->resolved_actions[seat.index]
               : nullptr;
}

std::vector<HexFigure> HexScene::figures() const {
    std::vector<HexFigure> figures;
    for (const Cell cell : animation_.before().occupied()) add_hex_figures(figures, cell);
    for (Seat seat; animation_.step() == TickStep::expand && seat.index < view_->board.seats; ++seat.index) {
        if (const hex::ResolvedAction* resolved = animated_action(seat)) add_expanding_figure(figures, seat, *resolved);
    }
    return figures;
}

HexFigure HexScene::figure_at(Cell cell, Seat seat, int rank, float ranks) const {
    const glm::vec3 centre = tiles_[cell].centre;
    const float across = (static_cast<float>(rank) - (std::max(ranks, 1.0F) - 1) / 2) * 0.46F;
    // Figures stand at the back to leave space for the number. They face the camera's home side, turned a little
    // towards the middle.
    return {centre + glm::vec3(across, 0.36F - 0.4F * std::abs(across), 0) * layout_.size(), -pi / 2 - centre.x / 110,
            seat, shapes_by_power[static_cast<std::size_t>(rank)], 0.39F * layout_.size()};
}

void HexScene::add_hex_figures(std::vector<HexFigure>& figures, Cell cell) const {
    const hex::Board& before = animation_.before();
    const hex::Board& after = animation_.after();
    const Seat seat = before.owner(cell).value_or(Seat{});
    const auto next_owner = after.owner(cell);
    const float change = animation_.change();
    // Unlike `glm::mix`, `std::lerp` never overshoots either end, which would add an extra figure.
    const float ranks = std::lerp(static_cast<float>(before.power[cell]),
                                  static_cast<float>(next_owner == seat ? after.power[cell] : 0), change);
    const hex::ResolvedAction* resolved = animated_action(seat);
    for (int rank = 0; static_cast<float>(rank) < ranks; ++rank) {
        HexFigure& figure = figures.emplace_back(figure_at(cell, seat, rank, ranks));
        figure.size *= std::min(ranks - static_cast<float>(rank), 1.0F);
        const float swell = std::sin(pi * animation_.share());
        if (resolved != nullptr && animation_.step() == TickStep::rally) figure.weapon_swing = -0.8F * swell;
        if (resolved == nullptr || animation_.step() != TickStep::attack || resolved->from != cell) continue;
        march(figure, tiles_[resolved->action.target].centre - tiles_[cell].centre, 0.62F * swell * swell,
              animation_.share());
        figure.weapon_swing = 1.3F * swell;
    }
    if (next_owner && next_owner != seat) figures.emplace_back(figure_at(cell, *next_owner, 0, 1)).size *= change;
}

void HexScene::add_expanding_figure(std::vector<HexFigure>& figures, Seat seat,
                                    const hex::ResolvedAction& resolved) const {
    const Cell target = resolved.action.target;
    const hex::CellSet near = layout_.grid().neighbours(target) & animation_.before().held[seat.index];
    const HexFigure arrived = figure_at(target, seat, 0, 1);
    // The hex that the figure would start from may have just been lost.
    HexFigure& figure = figures.emplace_back(near.empty() ? arrived : figure_at(*near, seat, 0, 1));
    const float share = animation_.share();
    const bool collides = resolved.outcome == hex::ActionOutcome::collided;
    const float along = collides ? 0.78F * std::sin(pi * share) : glm::smoothstep(0.0F, 0.7F, share);
    figure.size *= std::min(along * 5, 1.0F);
    along < 1 ? march(figure, arrived.foot - figure.foot, along, share) : void(figure = arrived);
}

}  // namespace sandtable::app
