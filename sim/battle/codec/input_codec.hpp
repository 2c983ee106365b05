#pragma once

#include <string>
#include <variant>

#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/model/placement.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::battle {

/// One checked action by a player or a tester. The seed and the list of these determine the whole match.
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
/// Refuses an input that is not valid at the battle's current stage.
[[nodiscard]] Result<RecordedInput> decode_input(std::string_view text, const PublicFacts& facts);

}  // namespace sandtable::battle
