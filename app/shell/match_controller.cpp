#include "app/shell/match_controller.hpp"

#include <utility>

#include "app/shell/match_keys.hpp"
#include "app/shell/replies_to_agents.hpp"
#include "app/shell/time_controls.hpp"

namespace sandtable::app {
namespace {

/// A shorter wait for an agent does not interrupt the director.
constexpr float shortest_wait_s = 1.2F;

}  // namespace

MatchController::MatchController(std::unique_ptr<RoomConnection> connection, GameModules games,
                                 const Settings& settings)
    : games_(games), settings_(&settings), presenter_(std::move(connection), games) {
    make_inputs();
    advance(0);
}

MatchController::MatchController(replay::Playback playback, std::size_t moment, Viewer viewer, GameModules games,
                                 const Settings& settings)
    : games_(games), settings_(&settings), presenter_(std::move(playback), moment, games) {
    make_inputs();
    reset_view();
    presenter_.set_viewer(viewer);
}

void MatchController::make_inputs() {
    for (const GameModule& each : games_) inputs_[each.info.name] = each.make_input(*this);
}

void MatchController::set_window(glm::vec2 size, const Rect& area, const Rect& safe_area,
                                 std::optional<Rect> uncovered) {
    viewports_.set_window(size, area, safe_area, uncovered);
    update_viewports();
}

void MatchController::update_viewports(float seconds) {
    if (shows_instant_replay()) {
        const DirectorCue cue{PlayState::playing, InstantReplay::speed, instant_replay_.units()};
        viewports_.show({instant_replay_.scene()}, seconds, settings_->banners, cue);
        at_rest_ = false;
        return;
    }
    const DirectorCue cue{play_state(), static_cast<float>(presenter_.client().speed()), {}, favoured_place_};
    at_rest_ = presenter_.is_curtained() || !viewports_.show(presenter_.scenes(), seconds, settings_->banners, cue);
}

PlayState MatchController::play_state() const {
    if (const ReplayClient* replay = presenter_.replay_client())
        return replay->is_playing() ? PlayState::playing : PlayState::paused;
    if (presenter_.is_waiting_for_agents())
        return seconds_waited_ < shortest_wait_s ? PlayState::playing : PlayState::waiting;
    const match::RoomStatus& live = status();
    const bool is_running = !live.turn || live.turn_running || presenter_.is_recapping();
    return live.phase == match::Phase::battle && !live.paused && is_running ? PlayState::playing : PlayState::paused;
}

void MatchController::follow_wait(float seconds) {
    const bool is_waiting =
        viewports_.is_directing() && viewports_.has_director() && presenter_.is_waiting_for_agents();
    const bool is_same_turn = std::exchange(awaited_turn_, status().turn) == status().turn;
    seconds_waited_ = is_waiting && is_same_turn ? seconds_waited_ + seconds : 0;
    presenter_.set_ambient_motion(is_waiting);
    if (seconds_waited_ < shortest_wait_s || presenter_.is_split()) return instant_replay_.stop();
    instant_replay_.update(presenter_, game(), seconds);
}

void MatchController::stop_instant_replay() {
    if (!shows_instant_replay()) return;
    instant_replay_.stop();
    update_viewports();
}

bool MatchController::is_at_rest() const {
    return at_rest_ && !(presenter_.is_live() && presenter_.room().connection().has_fading_overlays());
}

bool MatchController::advance(float seconds) {
    bool changed = presenter_.update(seconds);
    follow_match();
    follow_seat();
    follow_wait(seconds);
    if (!presenter_.is_curtained()) changed = input().read_history(seconds) || changed;
    update_viewports(seconds);
    if (notice_) notice_->seconds_left -= seconds;
    // The curtain also clears the notice, which may reveal where the last player thought an enemy was.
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
    for (const auto& [name, each] : inputs_) each->begin_match();
    if (!presenter_.is_in_replay()) reset_view();
}

void MatchController::follow_seat() {
    const Viewer viewer = presenter_.viewer();
    if (viewer && !presenter_.may_see_all() && !presenter_.is_curtained()) {
        // The last player's camera would show an enemy what they were looking at.
        const auto last = std::exchange(last_seat_, viewer);
        if (!last || !status().teams.same_team(*last, *viewer)) reset_view();
    }
    if (presenter_.commanded_seat()) input().update();
}

void MatchController::reset_view() {
    // Whoever lifts the curtain must get the table from their own side, even if they were the last to play.
    if (presenter_.is_curtained()) last_seat_.reset();
    viewports_.reset(presenter_.is_curtained() ? pi / 2 : presenter_.scene().home_yaw());
    for (const auto& [name, each] : inputs_) each->reset_view();
    notice_.reset();
}

void MatchController::pointer_left_field(glm::vec2 pointer) {
    pointer_ = pointer;
    input().forget_pointer();
    viewports_.cancel_drag();
}

void MatchController::handle(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::motion) stop_instant_replay();
    pointer_ = event.pointer;
    const bool is_key = event.kind == InputEvent::Kind::keystroke;
    if (presenter_.is_curtained()) {
        if (is_key && event.key == key::enter && !event.modifiers.control) lift_curtain();
        return;
    }
    const bool commanding = presenter_.commanded_seat().has_value();
    if (!input().intercept(event)) {
        if ((is_key && handle_shortcut(event)) || handle_camera(event, commanding) || !commanding) return;
        input().handle(event);
    }
    if (is_key && commanding) viewports_.keep_in_view(input().take_places_to_show());
}

bool MatchController::handle_camera(const InputEvent& event, bool commanding) {
    const auto cursor = commanding ? input().keyboard_cursor() : std::nullopt;
    // Zooming or orbiting by key keeps the cursor in view. Panning may leave it behind.
    const bool keeps_cursor = event.kind == InputEvent::Kind::keystroke && arrow_of(event.key) == glm::vec2() &&
                              cursor && viewports_.is_in_view(*cursor);
    const glm::vec3 eye = viewports_.eye();
    if (!viewports_.handle(event, keys(), !commanding)) return false;
    if (keeps_cursor && viewports_.eye() != eye) viewports_.keep_in_view(std::array{*cursor});
    return true;
}

bool MatchController::scroll(HeldInput held, float seconds) {
    // On a stream the pointer is parked at an edge, out of the way.
    if (!settings_->edge_scrolling || (is_clean_view_ && viewports_.is_directing())) held.pointer.reset();
    return !presenter_.is_curtained() && viewports_.scroll(std::move(held), seconds);
}

bool MatchController::handle_shortcut(const InputEvent& event) {
    if (handle_time_key(*this, event) || handle_answer_key(*this, event)) return true;
    if (keys().matches(match_key::director, event)) {
        viewports_.toggle_director();
    } else if (keys().matches(match_key::skip_turns, event)) {
        toggle_turn_skipping();
    } else if (keys().matches(match_key::next_view, event)) {
        show_next_view();
    } else if (event.key == key::escape) {
        if (!input().cancel() && !presenter_.is_live()) go_live();
    } else if (event.key == key::enter && presenter_.is_recapping()) {
        presenter_.room().skip_recap();
    } else if (keys().matches(match_key::end_turn, event)) {
        input().end_turn();
        // At once, since the next key in this frame is for the ally who gets the window.
        if (!presenter_.switchable_seats().empty()) advance(0);
    } else {
        return false;
    }
    return true;
}

void MatchController::show_next_view() {
    if (const std::vector<Seat> seats = presenter_.switchable_seats(); !seats.empty()) {
        const auto shown = static_cast<std::size_t>(std::ranges::find(seats, presenter_.viewer()) - seats.begin());
        return switch_army(seats[(shown + 1) % seats.size()]);
    }
    if (presenter_.is_split()) return presenter_.set_viewer(spectator);
    const Viewer viewer = presenter_.viewer();
    const Seat next{viewer ? viewer->index + 1 : 0};
    next.index < status().participants.size() ? presenter_.set_viewer(next) : presenter_.split();
}

bool MatchController::send(const MatchCommand& command) {
    const auto outcome = presenter_.room().send(command);
    if (!outcome) show_notice(outcome.error().message);
    return outcome.has_value();
}

void MatchController::lift_curtain() {
    send(command::LiftCurtain{});
    // At once, or a second key in this frame would find the last player's cursor.
    advance(0);
}

void MatchController::switch_army(Seat seat) {
    input().forget_pointer();
    send(command::SwitchArmy{seat});
    advance(0);
}

void MatchController::toggle_turn_skipping() {
    const auto seat = presenter_.commanded_seat();
    if (seat && status().turn && !status().turn_based) send(command::ToggleTurnSkipping{*seat});
}

bool MatchController::is_skipping_turns() const {
    const Viewer viewer = presenter_.viewer();
    return viewer && presenter_.room().connection().is_skipping_turns(*viewer);
}

void MatchController::take_over(Seat seat, bool taken) {
    if (send(command::TakeOver{seat, taken})) presenter_.set_viewer(taken ? seat : spectator);
}

void MatchController::begin_playtest() {
    if (!presenter_.is_live()) return;
    // The player stays with their own army until they choose another view.
    presenter_.set_viewer(presenter_.viewer());
    send(command::BeginPlaytest{});
}

void MatchController::watch(replay::Playback playback, std::optional<std::size_t> paused_at) {
    presenter_.watch(std::move(playback), paused_at);
    reset_view();
    update_viewports();
}

void MatchController::go_live() {
    const bool was_in_replay = presenter_.is_in_replay();
    presenter_.go_live();
    if (was_in_replay) reset_view();
    update_viewports();
}

void MatchController::show_notice(std::string text) {
    const auto cursor = presenter_.commanded_seat() ? input().keyboard_cursor() : std::nullopt;
    const float reading_time = 2.5F + static_cast<float>(text.size()) / 30;
    notice_ = {std::move(text), cursor ? viewports_.all().front().pixel_of(*cursor) : pointer_, reading_time};
}

}  // namespace sandtable::app
