#include "app/shell/match_controller.hpp"

#include "sim/match/room.hpp"

namespace sandtable::app {

MatchController::MatchController(match::Host& host, std::string room_id, const Settings& settings,
                                 std::span<const replay::GameFormat> games)
    : settings_(&settings), presenter_(host, std::move(room_id), games) {
    advance(0);
}

MatchController::MatchController(replay::Playback playback, std::size_t moment, Viewer viewer, const Settings& settings)
    : settings_(&settings), presenter_(std::move(playback)) {
    start_afresh();
    presenter_.reel()->seek(moment);
    presenter_.look_through(viewer);
}

void MatchController::set_window(glm::vec2 size, const Rect& area, const Rect& stage) {
    viewports_.set_window(size, area, stage);
    show(0);
}

void MatchController::show(float seconds) {
    at_rest_ = !viewports_.show(presenter_.scenes(), seconds, settings_->banners);
}

bool MatchController::advance(float seconds) {
    // First, or the curtain would call up a player whose turn is about to be skipped.
    for (auto& skipper : skippers_) {
        if (skipper && !skipper->carry_on()) skipper.reset();
    }
    bool changed = presenter_.refresh(seconds);
    follow_match();
    follow_seat();

    show(seconds);
    if (notice_) notice_->seconds_left -= seconds;
    // It may tell where the last player thought an enemy was.
    if (notice_ && (notice_->seconds_left < 0 || presenter_.is_curtained())) {
        notice_.reset();
        changed = true;
    }
    return changed || !at_rest_;
}

void MatchController::follow_match() {
    const int live_number = presenter_.live_status().match_number;
    if (std::exchange(match_number_, live_number) == live_number) return;
    last_seat_.reset();
    skippers_ = {};
    for (GameInput* each : hands()) each->begin_match();
    if (!presenter_.is_in_replay()) start_afresh();
}

GameInput& MatchController::hand() {
    if (status().game == hex::game_name) return hex_;
    return battle_;
}

void MatchController::start_afresh() {
    viewports_.reset(presenter_.scene().home_yaw());
    for (GameInput* each : hands()) each->start_afresh();
    notice_.reset();
}

void MatchController::follow_seat() {
    const Viewer viewer = presenter_.viewer();
    // Where the last player left the camera would tell the next one what they were looking at.
    if (!presenter_.may_see_all() && !presenter_.is_curtained() && std::exchange(last_seat_, viewer) != viewer)
        start_afresh();
    if (presenter_.command()) hand().keep_up();
}

void MatchController::point_off_field(glm::vec2 pointer) {
    pointer_ = pointer;
    hand().forget_pointer();
    viewports_.let_go();
}

void MatchController::handle(const InputEvent& event) {
    pointer_ = event.pointer;
    const bool is_key = event.kind == InputEvent::Kind::keystroke;
    if (presenter_.is_curtained()) {
        if (!is_key || event.key != key::enter || event.modifiers.control) return;
        presenter_.lift_curtain();
        // At once, or a second key in this frame would find the last player's cursor.
        return follow_seat();
    }
    if (hand().intercept(event) || (is_key && handle_shortcut(event))) return;

    const bool commanding = presenter_.command().has_value();
    if (viewports_.handle(event, !commanding) || !commanding) return;
    hand().handle(event);
    if (const auto cursor = hand().keyboard_cursor()) viewports_.keep_in_view(*cursor);
}

bool MatchController::handle_shortcut(const InputEvent& event) {
    if (handle_time_key(event)) return true;
    if (event.modifiers.alt && event.key >= '0' && event.key <= '9' &&
        answer(event.key == '0' ? std::nullopt : std::optional(static_cast<std::size_t>(event.key - '1'))))
        return true;

    const Viewer viewer = presenter_.viewer();
    const Seat next_seat{viewer ? viewer->index + 1 : 0};
    switch (event.key) {
        case 'f': viewports_.toggle_director(); return true;
        case 'n': skip_turns(); return true;
        case 'w':
            if (presenter_.is_split()) {
                presenter_.look_through(spectator);
            } else {
                next_seat.index < status().participants.size() ? presenter_.look_through(next_seat)
                                                               : presenter_.split();
            }
            return true;
        case key::escape:
            if (!hand().let_go() && !presenter_.is_live()) go_live();
            return true;
        case key::enter:
            if (presenter_.is_recapping()) {
                presenter_.skip_recap();
                return true;
            }
            if (event.modifiers.control) finish_step();
            return event.modifiers.control;
        default: return false;
    }
}

void MatchController::skip_turns() {
    const auto seat = presenter_.command();
    if (!seat || !status().turn || status().turn_based) return;
    auto& skipper = skippers_[seat->seat().index];
    skipper = skipper ? std::nullopt : std::optional(TurnSkipper(*seat));
}

bool MatchController::is_skipping_turns() const {
    const Viewer viewer = presenter_.viewer();
    return viewer && skippers_[viewer->index];
}

void MatchController::take_over(Seat seat, bool taken) {
    if (!change_room([&](match::Room& room, match::WallTime now) { return room.take_over(seat, taken, now); })) return;
    presenter_.look_through(taken ? seat : spectator);
}

void MatchController::begin_playtest() {
    if (!presenter_.is_live()) return;
    // The player stays with their own army until they choose another view.
    presenter_.look_through(presenter_.viewer());
    presenter_.host().adjust_room(presenter_.room_id(),
                                  [](match::Room& room, match::WallTime) { room.begin_playtest(); });
}

bool MatchController::change_room(const std::function<Result<>(match::Room&, match::WallTime)>& change) {
    const auto done = presenter_.host().change_room(presenter_.room_id(), change);
    if (!done) tell(done.error().message);
    return done.has_value();
}

void MatchController::tell(std::string text) {
    const auto cursor = presenter_.command() ? hand().keyboard_cursor() : std::nullopt;
    const float reading_time = 2.5F + static_cast<float>(text.size()) / 30;
    notice_ = {std::move(text), cursor ? panes().front().pixel_of(*cursor) : pointer_, reading_time};
}

}  // namespace sandtable::app
