// The part of `MatchController` that runs time: the room's clock, or the playhead of whatever is shown in its place.

#include "app/shell/match_controller.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {

bool MatchController::handle_time_key(const InputEvent& event) {
    switch (event.key) {
        case ' ': toggle_pause(); return true;
        case '[': scale_speed(0.5); return true;
        case ']': scale_speed(2); return true;
        case 'j': step(false, event.modifiers.shift); return true;
        case 'l': step(true, event.modifiers.shift); return true;
        case key::end: jump_to_end(); return true;
        case key::home:
            if (event.modifiers.control) jump_to_start();
            return event.modifiers.control;
        default: return false;
    }
}

void MatchController::toggle_pause() {
    ReplayPlayer* reel = presenter_.reel();
    if (reel == nullptr) return toggle_room_pause();
    if (reel->is_playing()) return reel->pause();
    // What follows the end of the room's tape is the present, and not its beginning.
    !presenter_.is_in_replay() && reel->moment() == reel->last_moment() ? go_live() : reel->play();
}

void MatchController::toggle_room_pause() {
    presenter_.host().adjust_room(presenter_.room_id(), [](match::Room& room, match::WallTime now) {
        if (room.status().phase == match::Phase::battle) room.set_paused(!room.status().paused, now);
    });
}

void MatchController::set_speed(std::optional<double> speed) {
    if (ReplayPlayer* reel = presenter_.reel()) {
        reel->set_speed(speed.value_or(ReplayPlayer::top_speed));
        if (reel->moment() < reel->last_moment()) reel->play();
        return;
    }
    presenter_.host().adjust_room(presenter_.room_id(), [speed](match::Room& room, match::WallTime now) {
        room.set_speed(speed, now);
        room.set_paused(false, now);
    });
}

void MatchController::scale_speed(double factor) {
    if (const ReplayPlayer* reel = presenter_.reel()) return set_speed(reel->speed() * factor);
    // By the room's own speed, which is ahead of the last snapshot's when two keys come in one frame.
    presenter_.host().adjust_room(presenter_.room_id(), [factor](match::Room& room, match::WallTime now) {
        const double speed = room.status().clock.speed.value_or(ReplayPlayer::top_speed * 2);
        if (factor < 1 ? speed > ReplayPlayer::least_speed : speed < ReplayPlayer::top_speed)
            room.set_speed(speed * factor, now);
        room.set_paused(false, now);
    });
}

void MatchController::scrub_to(Ticks time) {
    presenter_.scrub_to(time);
    show(0);
}

void MatchController::step(bool onwards, bool far) {
    const Ticks time = status().time;
    const Ticks unit = status().turn_based ? status().clock.turn_length : 1_ticks;
    const Ticks length = far ? (status().turn_based ? unit * 5 : 10_s) : unit;
    // From the middle of a turn, it counts from that turn's start.
    const Ticks stride = (onwards ? length : -length) - Ticks{time.count % unit.count};
    if (onwards && presenter_.is_live() && !status().turn_based) {
        change_room([&](match::Room& room, match::WallTime now) { return room.step(length, now); });
        // At once, or a second key in this frame would count from the time before the step.
        advance(0);
        return;
    }
    if (!presenter_.is_in_replay()) return scrub_to(time + stride);
    presenter_.reel()->step(stride);
    show(0);
}

void MatchController::jump_to_start() {
    scrub_to(-1_ticks);
}

void MatchController::jump_to_end() {
    scrub_to(presenter_.latest_player_snapshot().status.time);
}

void MatchController::watch(replay::Playback playback, std::optional<std::size_t> paused_at) {
    presenter_.watch(std::move(playback));
    paused_at ? presenter_.reel()->seek(*paused_at) : presenter_.reel()->play();
    start_afresh();
    show(0);
}

void MatchController::go_live() {
    const bool was_in_replay = presenter_.is_in_replay();
    presenter_.go_live();
    if (was_in_replay) start_afresh();
    show(0);
}

}  // namespace sandtable::app
