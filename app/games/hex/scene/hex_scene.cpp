#include "app/games/hex/scene/hex_scene.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/hex/scene/board_terrain.hpp"

namespace sandtable::app {
namespace {

using hex::Cell;

constexpr std::array<UnitShape, hex::most_power> arms{UnitShape::sword, UnitShape::spear, UnitShape::axe};

Colour livery_of(const hex::Board& board, Cell cell, const hex::Board& otherwise) {
    const auto owner = board.owner(cell);
    return owner ? colour_of(*owner) : colour_of(otherwise.owner(cell).value_or(Seat{})).faded(0);
}

/// Sends a guard so far along `way`.
void march(Guard& guard, glm::vec3 way, float along, float beat) {
    guard.foot += glm::vec3(glm::vec2(way) * along, way.z * glm::smoothstep(0.25F, 0.6F, along));
    guard.facing = std::atan2(way.y, way.x);
    guard.stride = 0.7F * std::sin(beat * 6 * pi);
}

}  // namespace

HexScene::HexScene(std::shared_ptr<const hex::View> view)
    : Scene(board_terrain()), view_(std::move(view)), layout_(*view_->board.grid), playout_(*view_) {
    raise_tiles();
}

void HexScene::advance(const std::any& view, float seconds, float speed) {
    const auto before = std::exchange(view_, std::any_cast<std::shared_ptr<const hex::View>>(view));
    if (view_->board != before->board) {
        playout_ = TurnAnimation(*view_);
        playout_.rewind();
    } else if (is_moving()) {
        playout_.advance(seconds * speed);
    } else {
        return;
    }
    raise_tiles();
}

void HexScene::raise_tiles() {
    const hex::Board& before = playout_.before();
    const hex::Board& after = playout_.after();
    const float change = playout_.change();
    tiles_.clear();
    for (const Cell cell : layout_.grid().all()) {
        const float power = glm::mix<float>(before.power[cell], after.power[cell], change);
        tiles_.push_back({{layout_.centre_of(cell), (neutral_height + height_for_power * power) * layout_.size()},
                          livery_of(before, cell, after).mixed(livery_of(after, cell, before), change)});
    }
}

float HexScene::height_at(glm::vec2 place) const {
    float sum = 0;
    float weights = 0.001F;
    for (const Tile& tile : tiles_) {
        const float weight = std::max(1 - glm::distance(place, glm::vec2(tile.centre)) / layout_.pitch(), 0.0F);
        sum += weight * tile.centre.z;
        weights += weight;
    }
    return sum / std::max(weights, 0.5F);
}

const hex::ResolvedAction* HexScene::deed_in_hand(Seat seat) const {
    const auto step = playout_.step();
    const std::optional<hex::PastTick>& last = view_->last;
    return last && step && *step <= Step::expand && playout_.actors(*step).has(seat)
               ? &last->resolved_actions[seat.index]
               : nullptr;
}

std::vector<Guard> HexScene::guards() const {
    std::vector<Guard> guards;
    for (const Cell cell : playout_.before().occupied()) add_garrison(guards, cell);
    for (Seat seat; playout_.step() == Step::expand && seat.index < view_->board.seats; ++seat.index) {
        if (const hex::ResolvedAction* resolved = deed_in_hand(seat)) add_settler(guards, seat, *resolved);
    }
    return guards;
}

Guard HexScene::guard_at(Cell cell, Seat seat, int rank, float ranks) const {
    const glm::vec3 centre = tiles_[cell].centre;
    const float across = (static_cast<float>(rank) - (std::max(ranks, 1.0F) - 1) / 2) * 0.46F;
    // They stand at the back, to leave room for the number, and look out at the players and in at the middle.
    return {centre + glm::vec3(across, 0.36F - 0.4F * std::abs(across), 0) * layout_.size(), -pi / 2 - centre.x / 110,
            seat, arms[static_cast<std::size_t>(rank)], 0.39F * layout_.size()};
}

void HexScene::add_garrison(std::vector<Guard>& guards, Cell cell) const {
    const hex::Board& before = playout_.before();
    const hex::Board& after = playout_.after();
    const Seat seat = before.owner(cell).value_or(Seat{});
    const auto heir = after.owner(cell);
    const float change = playout_.change();
    // Unlike `glm::mix`, this never strays past either end, which would call up one guard too many.
    const float ranks = std::lerp(static_cast<float>(before.power[cell]),
                                  static_cast<float>(heir == seat ? after.power[cell] : 0), change);
    const hex::ResolvedAction* resolved = deed_in_hand(seat);
    for (int rank = 0; static_cast<float>(rank) < ranks; ++rank) {
        Guard& guard = guards.emplace_back(guard_at(cell, seat, rank, ranks));
        guard.size *= std::min(ranks - static_cast<float>(rank), 1.0F);
        const float swell = std::sin(pi * playout_.share());
        if (resolved != nullptr && playout_.step() == Step::rally) guard.stroke = -0.8F * swell;
        if (resolved == nullptr || playout_.step() != Step::attack || resolved->from != cell) continue;
        march(guard, tiles_[resolved->action.target].centre - tiles_[cell].centre, 0.62F * swell * swell,
              playout_.share());
        guard.stroke = 1.3F * swell;
    }
    if (heir && heir != seat) guards.emplace_back(guard_at(cell, *heir, 0, 1)).size *= change;
}

void HexScene::add_settler(std::vector<Guard>& guards, Seat seat, const hex::ResolvedAction& resolved) const {
    const Cell target = resolved.action.target;
    const hex::CellSet near = layout_.grid().neighbours(target) & playout_.before().held[seat.index];
    const Guard arrived = guard_at(target, seat, 0, 1);
    // The hex that he would have come from may have just been lost.
    Guard& guard = guards.emplace_back(near.empty() ? arrived : guard_at(*near, seat, 0, 1));
    const float share = playout_.share();
    const bool collides = resolved.outcome == hex::Outcome::collided;
    const float along = collides ? 0.78F * std::sin(pi * share) : glm::smoothstep(0.0F, 0.7F, share);
    guard.size *= std::min(along * 5, 1.0F);
    along < 1 ? march(guard, arrived.foot - guard.foot, along, share) : void(guard = arrived);
}

}  // namespace sandtable::app
