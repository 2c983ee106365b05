#include "app/shell/match_controller.hpp"

#include "sim/match/room.hpp"

namespace sandtable::app {

Desk::Desk(match::Host& host, std::string room_id, const Settings& settings, std::span<const replay::GameFormat> games)
    : settings_(&settings), vantage_(host, std::move(room_id), games) {
    advance(0);
}

Desk::Desk(replay::Playback playback, std::size_t moment, Viewer viewer, const Settings& settings)
    : settings_(&settings), vantage_(std::move(playback)) {
    start_afresh();
    vantage_.reel()->seek(moment);
    vantage_.look_through(viewer);
}

void Desk::set_window(glm::vec2 size, const Rect& area, const Rect& stage) {
    viewfinder_.set_window(size, area, stage);
    show(0);
}

void Desk::show(float seconds) {
    at_rest_ = !viewfinder_.show(vantage_.scenes(), seconds, settings_->banners);
}

bool Desk::advance(float seconds) {
    // First, or the curtain would call up a player whose turn is about to be skipped.
    for (auto& skipper : skippers_) {
        if (skipper && !skipper->carry_on()) skipper.reset();
    }
    bool changed = vantage_.refresh(seconds);
    follow_match();
    follow_seat();

    show(seconds);
    if (notice_) notice_->seconds_left -= seconds;
    // It may tell where the last player thought an enemy was.
    if (notice_ && (notice_->seconds_left < 0 || vantage_.is_curtained())) {
        notice_.reset();
        changed = true;
    }
    return changed || !at_rest_;
}

void Desk::follow_match() {
    const int live_number = vantage_.live_status().match_number;
    if (std::exchange(match_number_, live_number) == live_number) return;
    last_seat_.reset();
    skippers_ = {};
    for (Hand* each : hands()) each->begin_match();
    if (!vantage_.is_in_replay()) start_afresh();
}

Hand& Desk::hand() {
    if (status().game == hex::game_name) return hex_;
    return battle_;
}

void Desk::start_afresh() {
    viewfinder_.reset(vantage_.scene().home_yaw());
    for (Hand* each : hands()) each->start_afresh();
    notice_.reset();
}

void Desk::follow_seat() {
    const Viewer viewer = vantage_.viewer();
    // Where the last player left the camera would tell the next one what they were looking at.
    if (!vantage_.may_see_all() && !vantage_.is_curtained() && std::exchange(last_seat_, viewer) != viewer)
        start_afresh();
    if (vantage_.command()) hand().keep_up();
}

void Desk::point_off_field(glm::vec2 pointer) {
    pointer_ = pointer;
    hand().forget_pointer();
    viewfinder_.let_go();
}

void Desk::handle(const InputEvent& event) {
    pointer_ = event.pointer;
    const bool is_key = event.kind == InputEvent::Kind::keystroke;
    if (vantage_.is_curtained()) {
        if (!is_key || event.key != key::enter || event.modifiers.control) return;
        vantage_.lift_curtain();
        // At once, or a second key in this frame would find the last player's cursor.
        return follow_seat();
    }
    if (hand().intercept(event) || (is_key && handle_shortcut(event))) return;

    const bool commanding = vantage_.command().has_value();
    if (viewfinder_.handle(event, !commanding) || !commanding) return;
    hand().handle(event);
    if (const auto cursor = hand().keyboard_cursor()) viewfinder_.keep_in_view(*cursor);
}

bool Desk::handle_shortcut(const InputEvent& event) {
    if (handle_time_key(event)) return true;
    if (event.modifiers.alt && event.key >= '0' && event.key <= '9' &&
        answer(event.key == '0' ? std::nullopt : std::optional(static_cast<std::size_t>(event.key - '1'))))
        return true;

    const Viewer viewer = vantage_.viewer();
    const Seat next_seat{viewer ? viewer->index + 1 : 0};
    switch (event.key) {
        case 'f': viewfinder_.toggle_director(); return true;
        case 'n': skip_turns(); return true;
        case 'w':
            if (vantage_.is_split()) {
                vantage_.look_through(spectator);
            } else {
                next_seat.index < status().participants.size() ? vantage_.look_through(next_seat) : vantage_.split();
            }
            return true;
        case key::escape:
            if (!hand().let_go() && !vantage_.is_live()) go_live();
            return true;
        case key::enter:
            if (vantage_.is_recapping()) {
                vantage_.skip_recap();
                return true;
            }
            if (event.modifiers.control) finish_step();
            return event.modifiers.control;
        default: return false;
    }
}

void Desk::skip_turns() {
    const auto seat = vantage_.command();
    if (!seat || !status().turn || status().by_turns) return;
    auto& skipper = skippers_[seat->seat().index];
    skipper = skipper ? std::nullopt : std::optional(TurnSkipper(*seat));
}

bool Desk::is_skipping_turns() const {
    const Viewer viewer = vantage_.viewer();
    return viewer && skippers_[viewer->index];
}

void Desk::take_over(Seat seat, bool taken) {
    if (!change_room([&](match::Room& room, match::WallTime now) { return room.take_over(seat, taken, now); })) return;
    vantage_.look_through(taken ? seat : spectator);
}

void Desk::begin_playtest() {
    if (!vantage_.is_live()) return;
    // The player stays with their own army until they choose another view.
    vantage_.look_through(vantage_.viewer());
    vantage_.host().adjust_room(vantage_.room_id(), [](match::Room& room, match::WallTime) { room.begin_playtest(); });
}

bool Desk::change_room(const std::function<Result<>(match::Room&, match::WallTime)>& change) {
    const auto done = vantage_.host().change_room(vantage_.room_id(), change);
    if (!done) tell(done.error().message);
    return done.has_value();
}

void Desk::tell(std::string text) {
    const auto cursor = vantage_.command() ? hand().keyboard_cursor() : std::nullopt;
    const float reading_time = 2.5F + static_cast<float>(text.size()) / 30;
    notice_ = {std::move(text), cursor ? panes().front().pixel_of(*cursor) : pointer_, reading_time};
}

}  // namespace sandtable::app
