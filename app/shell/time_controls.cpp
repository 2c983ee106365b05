#include "app/shell/time_controls.hpp"

#include "app/shell/match_keys.hpp"

namespace sandtable::app {
namespace {

void send_to_clock(MatchController& controller, const MatchCommand& command) {
    if (const auto done = controller.presenter().send(command); !done) controller.show_notice(done.error().message);
}

}  // namespace

bool handle_time_key(MatchController& controller, const InputEvent& event) {
    const auto is = [&](const KeyAction& action) { return controller.keys().matches(action, event); };
    if (is(match_key::pause)) {
        toggle_pause(controller);
    } else if (is(match_key::slower) || is(match_key::faster)) {
        send_to_clock(controller, command::ScaleSpeed{is(match_key::faster) ? 2 : 0.5});
    } else if (is(match_key::step_back) || is(match_key::step_forward)) {
        step_time(controller, is(match_key::step_forward), event.modifiers.shift);
    } else if (is(match_key::to_end)) {
        jump_to_end(controller);
    } else if (is(match_key::to_start)) {
        jump_to_start(controller);
    } else {
        return false;
    }
    return true;
}

void toggle_pause(MatchController& controller) {
    const ReplayClient* past = controller.presenter().is_in_replay() ? nullptr : controller.presenter().replay_client();
    // Playing on from the end of the room's own recording leads to the present, and not back to the start.
    if (past != nullptr && !past->is_playing() && past->moment() == past->last_moment()) return controller.go_live();
    send_to_clock(controller, command::TogglePause{});
}

void set_speed(MatchController& controller, std::optional<double> speed) {
    send_to_clock(controller, command::SetSpeed{speed});
}

void step_time(MatchController& controller, bool forward, bool far) {
    const match::RoomStatus& status = controller.status();
    const Ticks unit = status.turn_based ? status.clock.turn_length : 1_ticks;
    const Ticks length = far ? (status.turn_based ? unit * 5 : 10_s) : unit;
    // From the middle of a turn, the step counts from that turn's start.
    const Ticks offset = (forward ? length : -length) - Ticks{status.time.count % unit.count};
    if (forward && controller.presenter().is_live() && !status.turn_based) {
        controller.send(command::Step{length});
        // At once, or a second key in this frame would count from the time before the step.
        controller.advance(0);
    } else if (controller.presenter().is_in_replay()) {
        send_to_clock(controller, command::Step{offset});
        controller.update_viewports();
    } else {
        scrub_to(controller, status.time + offset);
    }
}

void scrub_to(MatchController& controller, Ticks time) {
    controller.presenter().scrub_to(time);
    controller.update_viewports();
}

void jump_to_start(MatchController& controller) {
    scrub_to(controller, -1_ticks);
}

void jump_to_end(MatchController& controller) {
    scrub_to(controller, controller.presenter().last_snapshot().status.time);
}

}  // namespace sandtable::app
