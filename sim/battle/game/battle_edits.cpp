// A tester's commands to a battle.

#include <fmt/format.h>

#include "sim/battle/game/battle_game.hpp"
#include "sim/battle/rules/edits.hpp"

namespace sandtable::battle {

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const Edit& command) {
    if (events_of_edits_ >= most_events_of_edits) {
        return refuse(error::unavailable,
                      fmt::format("Edits have caused {} events in this match, which is all that its replay has room "
                                  "for. The battle can be played on, and a new match can be edited again.",
                                  most_events_of_edits));
    }
    const auto edit = check_edit(battle_, command);
    if (!edit) return pass_on(edit);
    apply(seat, *edit);
    Edit::Receipt receipt = frame_of(battle_).regiments[battle_.index_of(subject_of(battle_, *edit))].thing;
    return match::AnyReceipt::of(std::move(receipt));
}

Result<match::AnyReceipt> BattleGame::carry_out(Seat seat, const EndMatch& command) {
    if (const auto allowed = check_ending(battle_, command); !allowed) return pass_on(allowed);
    apply(seat, command);
    return match::AnyReceipt();
}

}  // namespace sandtable::battle
