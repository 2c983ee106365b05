#pragma once

#include <string>
#include <variant>

#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/model/placement.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::battle {

/// All that a player or a tester can do to a battle, once it has been checked. With the seed, a list of these is the
/// whole match.
struct RecordedInput {
    struct Ready {};
    struct Command {
        RegimentId regiment;
        Order order;
        std::string reason;
    };

    using Action = std::variant<Ready, Placement, Command, match::SeatSetup, Edit, EndMatch>;

    Ticks time;
    Seat seat;
    Action action;
};

[[nodiscard]] std::string encode_input(const RecordedInput& input, const Rulebook& rules);
/// Refused unless the battle could take it at the stage that it is in.
[[nodiscard]] Result<RecordedInput> decode_input(std::string_view text, const PublicFacts& facts);

}  // namespace sandtable::battle
