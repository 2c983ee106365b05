#pragma once

#include <any>
#include <optional>
#include <string>
#include <variant>

#include "sim/core/quantity.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/role.hpp"

namespace sandtable::app {

/// The range of the window's speed controls.
inline constexpr double min_playback_speed = 0.25;
inline constexpr double max_playback_speed = 16;

/// Everything that the window can ask of a match, as plain values.
namespace command {

// The clock. A replay obeys these too.
struct TogglePause {};
struct Pause {};
/// Also resumes. An empty speed is as fast as possible.
struct SetSpeed {
    std::optional<double> speed;
};
/// Also resumes.
struct ScaleSpeed {
    double factor = 1;
};
/// Pauses, and moves by that many ticks. Only a replay can go back.
struct Step {
    Ticks length;
};

/// Pauses a battle that has no agent in it, so that it does not run on unseen and no agent is kept waiting.
struct PauseIfNoAgentPlays {};

// A human's seat.
/// `action` is one of the game's own commands. With a `turn`, it is refused in any other turn.
struct Act {
    Seat seat;
    std::any action;
    std::optional<int> turn = std::nullopt;
};
/// Submits `last_action`, and ends the seat's turn.
struct EndTurn {
    Seat seat;
    int turn = 0;
    std::any last_action = {};
};
/// Starts or stops ending the seat's turns until its army has a new event.
struct ToggleTurnSkipping {
    Seat seat;
};
/// Seats the next human of a hot seat.
struct LiftCurtain {};
/// Gives the window to an allied human's army.
struct SwitchArmy {
    Seat seat;
};

// These mark the match as a playtest.
struct BeginPlaytest {};
/// A human takes an agent's or a bot's seat, or with `taken` false hands it back.
struct TakeOver {
    Seat seat;
    bool taken = true;
};
/// The host's instruction to an agent, which reads it among its events.
struct SendDirective {
    Seat seat;
    std::string text;
};

// Agents.
struct Chat {
    /// The army of the human who speaks. Empty for a spectator.
    std::optional<Seat> army;
    std::string text;
    bool only_to_army = false;
};
/// With no option, it dismisses the question.
struct AnswerQuestion {
    int agent_id = 0;
    std::string question_id;
    std::optional<std::size_t> option;
};
/// A click on a button that an agent has put on the screen.
struct ClickButton {
    int agent_id = 0;
    match::OverlayButton button;
    Viewer clicker;
};
/// Disconnects an agent that holds no seat.
struct DetachAgent {
    match::AttachedAgent agent;
};
/// For an agent's seat, it also voids the old code and token.
struct NewPairingCode {
    match::RoleAssignment assignment;
};

}  // namespace command

using MatchCommand =
    std::variant<command::TogglePause, command::Pause, command::SetSpeed, command::ScaleSpeed, command::Step,
                 command::PauseIfNoAgentPlays, command::Act, command::EndTurn, command::ToggleTurnSkipping,
                 command::LiftCurtain, command::SwitchArmy, command::BeginPlaytest, command::TakeOver,
                 command::SendDirective, command::Chat, command::AnswerQuestion, command::ClickButton,
                 command::DetachAgent, command::NewPairingCode>;

}  // namespace sandtable::app
