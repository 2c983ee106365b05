#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {

/// While the enemy's whole army may be anywhere, a scout goes no further from its own.
constexpr Length scouts_leash = 40_m;

void send_scouts(const Staff& staff, const Search& search) {
    if (!staff.situation.foes.empty()) return;
    Piece* fastest = nullptr;
    for (Piece& piece : staff.situation.friends) {
        if (piece.has_task || piece.arm != Arm::horse) continue;
        if (fastest == nullptr || piece.type->speed > fastest->type->speed) fastest = &piece;
    }
    if (fastest == nullptr) return;
    const auto& order = fastest->own->order;
    if (search.is_opening() && staff.situation.view().time < 60_s) {
        const Point ahead = staff.plan.front.position + direction_of(staff.plan.front.facing) * (scouts_leash / 2);
        const Point lookout = ahead + direction_to(ahead, fastest->place) * (scouts_leash / 2);
        return staff.dispatches.hurry(*fastest, lookout, order ? scouts_leash : 0_m, "Scout ahead");
    }
    staff.dispatches.hurry(*fastest, search.lead(fastest->place, staff.plan.objective), 8_m, "Find the enemy");
}

}  // namespace sandtable::battle::tactics
