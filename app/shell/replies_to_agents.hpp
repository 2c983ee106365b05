#pragma once

#include "app/shell/match_controller.hpp"

// How the user answers agents' questions, clicks their buttons and chats with them.

namespace sandtable::app {

/// Picks an answer to the oldest question on screen, or with no option dismisses it. False if there is no such answer.
bool answer_question(MatchController& controller, std::optional<std::size_t> option);
/// Alt+1 to 9 answer, and Alt+0 dismisses. False if the key did neither.
[[nodiscard]] bool handle_answer_key(MatchController& controller, const InputEvent& event);

void click_agent_button(MatchController& controller, const AuthoredItem<match::OverlayButton>& button);
/// Does nothing unless the live room is shown.
void send_chat(MatchController& controller, std::string_view words, bool only_to_own_army);

}  // namespace sandtable::app
