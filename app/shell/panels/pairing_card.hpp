#pragma once

#include <string>

#include "app/shell/match_controller.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

inline constexpr glm::vec2 pairing_card_size{720, 256};

/// The seat's pairing code, while it is still unused.
[[nodiscard]] std::optional<std::string> unused_code(const MatchController& controller, Seat seat);
/// Makes a new code for an agent's seat, which voids its old code and token.
void generate_code(MatchController& controller, Seat seat);

/// Fills the rest of the panel with what an agent needs to join the seat: the code, the prompt and each client's
/// set-up.
void draw_pairing_card(ui::Panel& panel, MatchController& controller, Seat seat, const std::string& url);
/// The same for an agent that will hold no seat.
void draw_adviser_pairing_card(ui::Panel& panel, MatchController& controller, const match::RoleAssignment& assignment,
                               const std::string& code, const std::string& url);

}  // namespace sandtable::app
