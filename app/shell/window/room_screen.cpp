#include "app/shell/window/room_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/shell/clean_view.hpp"
#include "app/shell/dialogs/attached_agent_dialog.hpp"
#include "app/shell/dialogs/briefing_dialog.hpp"
#include "app/shell/dialogs/interruption_dialog.hpp"
#include "app/shell/dialogs/match_result_dialog.hpp"
#include "app/shell/dialogs/model_picker.hpp"
#include "app/shell/dialogs/seat_dialog.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/instant_replay_badge.hpp"
#include "app/shell/panels/notice_card.hpp"
#include "app/shell/panels/pairing_card.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/story_panels.hpp"
#include "app/shell/replies_to_agents.hpp"
#include "app/shell/window/scene_test_dump.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float lobby_agents_width = 236;

MenuChoice either(MenuChoice first, MenuChoice second) {
    return first != MenuChoice::none ? first : second;
}

}  // namespace

RoomScreen::RoomScreen(WindowServices& services, const std::string& room_id, Lobby& lobby)
    : services_(&services),
      lobby_(&lobby),
      controller_(services.session.rooms().connect(room_id), services.games, services.settings.settings()),
      console_(services.session.open_console(room_id)),
      challenges_(services.session, services.games),
      invite_dialog_(std::make_shared<InviteAgentDialog>(
          services.session.public_url(), services.session.url(),
          [this](const match::RoleAssignment& role) { pick_model_as_adviser(role); })) {
    if (is_waiting()) lobby.open(controller_);
}

bool RoomScreen::is_in_lobby() const {
    return is_waiting() && !shows_challenges_;
}

bool RoomScreen::is_waiting() const {
    return controller_.status().phase == match::Phase::waiting_for_players;
}

bool RoomScreen::advance(float seconds) {
    const bool hint_has_ended = services_->clean_view.advance(seconds);
    const bool console_changed = console_.update();
    const bool match_changed = controller_.advance(seconds) || hint_has_ended || console_changed;
    shows_challenges_ = shows_challenges();
    record_challenge();
    const bool changed = (!services_->arena_progress && ask_about_interruption()) || match_changed;
    return notices_.update(presenter().room()) || changed ||
           (is_in_lobby() && !services_->clean_view.is_on() && (lobby_->is_out_of_date() || lobby_->is_checking()));
}

bool RoomScreen::scroll(float seconds) {
    const Window& window = services_->window;
    const auto pointer = services_->dialogs.empty() && !is_waiting() ? window.input().pointer_inside() : std::nullopt;
    const bool is_typing = chat_.is_open() || (console_.has_keyboard(controller_) && !services_->clean_view.is_on());
    return controller_.scroll(
        {is_typing ? std::vector<Key>() : window.input().held_keys(), pointer, ui::captures_pointer()}, seconds);
}

bool RoomScreen::shows_timer() const {
    if (!presenter().is_live()) return false;
    const match::RoomStatus& status = controller_.status();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (presenter().calls_of(seat) != nullptr && status.is_in_play(seat)) return true;
    }
    return status.deadline.has_value();
}

void RoomScreen::handle(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::motion) controller_.stop_instant_replay();
    if (handle_clean_view_key(event)) return;
    if (event.kind != InputEvent::Kind::keystroke) {
        const bool is_on_field =
            (services_->dialogs.empty() || services_->clean_view.is_on()) && !ui::captures_pointer();
        if (is_on_field && event.kind == InputEvent::Kind::press) console_.release_keyboard();
        is_on_field ? controller_.handle(event) : controller_.pointer_left_field(event.pointer);
    } else if (controller_.keys().matches(match_key::chat, event) && !is_waiting()) {
        chat_.open(controller_);
    } else if (controller_.keys().matches(match_key::console, event) && !is_waiting()) {
        toggle_console();
    } else if (shows_challenges()) {
        if (event.key == key::escape) return open_lobby();
        if (!challenges_.handle_key(event.key, controller_)) controller_.handle(event);
    } else if (!is_waiting() || !lobby_->handle_key(event.key, controller_)) {
        controller_.handle(event);
    }
}

void RoomScreen::toggle_console() {
    if (is_waiting() || presenter().is_curtained()) return;
    chat_.close();
    console_.toggle(controller_);
}

bool RoomScreen::handle_clean_view_key(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::keystroke) return false;
    CleanViewMode& mode = services_->clean_view;
    if (controller_.keys().matches(match_key::clean_view, event) || (mode.is_on() && event.key == key::escape)) {
        mode.is_on() ? mode.leave(services_->window) : mode.enter(services_->window);
        directed_match_ = 0;
        return true;
    }
    // The chat and the lobby are hidden, so their keys do nothing.
    if (mode.is_on() && !is_waiting()) controller_.handle(event);
    return mode.is_on();
}

void RoomScreen::draw_as_clean_view() {
    // A spectator who has not moved the camera gets the director, in each new match too.
    const int match = presenter().live_status().match_number;
    if (controller_.status().phase >= match::Phase::deployment && std::exchange(directed_match_, match) != match &&
        presenter().may_see_all() && !presenter().commanded_seat() && controller_.viewports().is_framing_table())
        controller_.viewports().set_directing(controller_.viewports().has_director());
    // What a parked pointer rests on is not labelled on air.
    if (!presenter().commanded_seat()) controller_.input().forget_pointer();
    draw_calls_ = draw_clean_view(controller_, services_->reloader.renderer(), services_->surface(),
                                  services_->settings.quality());
    if (ui::test_dump::is_enabled()) record_scene_facts(controller_);
    if (presenter().is_curtained()) return;
    const bool has_question = !presenter().overlays(presenter().scene()).questions.empty();
    const bool has_dialog = !services_->dialogs.empty() && !services_->dialogs.has_in_front<MatchResultDialog>();
    if (has_dialog || has_question) return draw_clean_view_hint("A message is waiting. Press Esc to read it");
    draw_clean_view_hint(services_->clean_view.shows_hint() ? "Press Esc to leave the clean view" : "");
}

void RoomScreen::leave_match() {
    controller_.go_live();
    // The result of the match that the lobby replaces is not shown.
    result_shown_of_match_ = controller_.status().match_number;
    result_asked_for_ = false;
}

void RoomScreen::open_challenges() {
    leave_match();
    shows_challenges_ = challenges_.open(controller_);
}

void RoomScreen::open_lobby() {
    leave_match();
    shows_challenges_ = false;
    lobby_->open(controller_);
    // At once, since the next key may come in this same frame.
    controller_.advance(0);
}

void RoomScreen::play_next_level() {
    const auto next = next_level_after(presenter().live_status(), controller_.game().info.ladder);
    if (!next) return;
    if (const auto begun = services_->session.rooms().rematch(presenter().room_id(), next->bots); !begun)
        return controller_.show_notice(begun.error().message);
    lobby_->follow(*next, controller_.game().info);
}

void RoomScreen::open_briefing() {
    RoomManager& rooms = services_->session.rooms();
    if (is_waiting() || presenter().is_curtained()) return;
    if (briefing_text_of(rooms, controller_).empty() && controller_.hud().goal_lines(controller_).empty())
        return controller_.show_notice("This match has no briefing.");
    const match::RoomStatus& status = controller_.status();
    if (presenter().commanded_seat() && status.phase == match::Phase::battle && !status.turn && !status.paused)
        rooms.hold_for_briefing(presenter().room_id());
    services_->dialogs.open(std::make_shared<BriefingDialog>(rooms, presenter()));
}

void RoomScreen::show_briefing_when_due() {
    const match::Phase phase = controller_.status().phase;
    if ((phase != match::Phase::deployment && phase != match::Phase::battle) || presenter().is_in_replay() ||
        presenter().is_curtained() || !services_->dialogs.empty())
        return;
    if (services_->session.rooms().is_briefing_unread(presenter().room_id(), presenter().room().policy().own_seat()))
        open_briefing();
}

void RoomScreen::record_challenge() {
    const match::RoomStatus& status = presenter().live_status();
    if (status.result && std::exchange(recorded_match_, status.match_number) != status.match_number)
        challenge_verdict_ = challenges_.progress().record(presenter().room());
}

void RoomScreen::show_result_of_replay() {
    std::ignore = controller_.presenter().send(command::Pause{});
    controller_.presenter().set_viewer(spectator);
    services_->dialogs.open(std::make_shared<MatchResultDialog>(std::nullopt, reports_));
}

void RoomScreen::show_result_when_due(bool is_map_test) {
    if (presenter().is_in_replay()) {
        if (std::exchange(result_asked_for_, false)) show_result_of_replay();
        return;
    }
    if (result_asked_for_ && presenter().live_status().result) controller_.go_live();
    const match::RoomStatus& status = controller_.status();
    if (!status.result || !presenter().is_live() || services_->dialogs.delays_result()) return;
    // Whoever tests a map wants to see the table, so there the result shows only on request.
    if (!result_asked_for_ && (is_map_test || result_shown_of_match_ == status.match_number)) return;
    // The last turn's animation ends first.
    if (status.turn_based && presenter().scene().is_moving()) return;
    result_shown_of_match_ = status.match_number;
    result_asked_for_ = false;
    controller_.presenter().set_viewer(spectator);
    record_challenge();
    services_->dialogs.open(std::make_shared<MatchResultDialog>(challenge_verdict_, reports_));
}

bool RoomScreen::ask_about_interruption() {
    players::HostedPlayers& players = services_->session.players();
    auto interrupted = interrupted_player(players, presenter().room_id());
    // Whoever ends the pause by hand is asked again, since the model still would not play.
    if (!interrupted || (interrupted->holds_seat && !presenter().live_status().paused))
        has_asked_about_interruption_ = false;
    if (!interrupted || services_->dialogs.has_in_front<InterruptionDialog>() ||
        std::exchange(has_asked_about_interruption_, true))
        return false;
    services_->dialogs.push(std::make_shared<InterruptionDialog>(players, std::move(*interrupted), [this] {
        services_->session.players().resume(presenter().room_id());
        if (services_->session.rooms().is_held(presenter().room_id())) controller_.send(command::Pause{});
        // The player may be interrupted again before the next frame.
        has_asked_about_interruption_ = false;
    }));
    return true;
}

void RoomScreen::pick_model_for_seat(const Lobby::ModelRequest& request) {
    const Seat seat = request.seat;
    const auto picker = std::make_shared<ModelPicker>(
        services_->session.players(), "Pick a model for " + capitalised(seat.colour()), true,
        [lobby = lobby_, seat](const std::string& player, MatchController& controller) {
            lobby->seat_player(controller, seat, player);
        });
    if (!request.problem.empty()) picker->show_problem(request.problem);
    services_->dialogs.open(picker);
}

void RoomScreen::pick_model_as_adviser(const match::RoleAssignment& assignment) {
    players::HostedPlayers& players = services_->session.players();
    services_->dialogs.open(std::make_shared<ModelPicker>(
        players, fmt::format("Pick a model as {}", assignment.seat ? "coach" : name_of(assignment.role)), false,
        [&players, assignment](const std::string& player, MatchController& controller) {
            if (const auto started = players.start(assignment, player); !started)
                controller.show_notice(started.error().message);
        }));
}

// In a turn-based game one click is a whole move, and the pointer would stay on it for the next human to see.
void RoomScreen::hide_last_click() {
    const bool is_curtained = presenter().is_curtained();
    if (!std::exchange(was_curtained_, is_curtained) && is_curtained && controller_.status().turn_based)
        services_->window.centre_pointer();
}

WindowLayout RoomScreen::lay_out() {
    const glm::vec2 size = services_->window.size();
    if (!is_waiting())
        return lay_out_match(controller_, size, ControlsVisibility::shown, console_.height(controller_, size.y));
    if (shows_challenges_)
        return lay_out_lobby(controller_, size,
                             {ChallengeScreen::list_width + ui::gap, ChallengeScreen::card_height + ui::gap});
    return lay_out_lobby(controller_, size, {Lobby::width + ui::gap, lobby_->card_height(controller_)});
}

MenuChoice RoomScreen::draw(bool is_map_test) {
    controller_.advance(0);
    const bool is_clean = services_->clean_view.is_on();
    if ((!services_->arena_progress || result_asked_for_) && !is_clean) show_result_when_due(is_map_test);
    services_->dialogs.close_stale(presenter());
    show_briefing_when_due();
    if (presenter().is_curtained() || !presenter().is_live() || is_waiting() || !services_->dialogs.empty())
        chat_.close();
    if (presenter().is_curtained() || is_waiting()) console_.close();
    hide_last_click();
    const Viewports& viewports = controller_.viewports();
    ui::test_dump::record_number("full_screen", services_->window.is_full_screen() ? 1 : 0);
    ui::test_dump::record_fact(
        "shot", viewports.is_directing() && viewports.has_director() ? viewports.director()->shot_name() : "");
    controller_.set_clean_view(is_clean);
    if (is_clean) {
        draw_as_clean_view();
        return MenuChoice::none;
    }

    const WindowLayout layout = lay_out();
    const MenuChoice choice = presenter().is_curtained() ? MenuChoice::none : draw_field_and_panels(layout);
    if (ui::test_dump::is_enabled()) record_scene_facts(controller_);
    if (presenter().is_curtained()) {
        draw_curtain(controller_);
        return choice;
    }
    Session& session = services_->session;
    return either(choice, draw_top_bar(layout.top_bar, controller_,
                                       {session.public_url(), session.rooms().ids().size(), is_map_test}));
}

MenuChoice RoomScreen::draw_field_and_panels(const WindowLayout& layout) {
    draw_calls_ =
        draw_field(controller_, services_->reloader.renderer(), services_->surface(), services_->settings.quality());
    const MenuChoice choice = is_waiting() ? draw_lobby(layout) : draw_match_panels(layout);
    // A step of the clock may have ended a hot seat's turn.
    if (presenter().is_curtained()) return choice;

    const AgentOverlayClicks clicks =
        draw_agent_hud_overlays(layout.overlays, presenter().overlays(presenter().scene()));
    if (clicks.answer) answer_question(controller_, clicks.answer->option);
    if (clicks.button) click_agent_button(controller_, *clicks.button);

    Rect cards = notice_area(is_waiting() ? layout.overlays : layout.middle);
    services_->reloader.draw_card(cards);
    if (!is_waiting()) notices_.draw(cards, presenter(), services_->session.rooms().briefing(presenter().room_id()));
    return choice;
}

MenuChoice RoomScreen::draw_lobby(const WindowLayout& layout) {
    if (shows_challenges_) return challenges_.draw(layout.middle, controller_);
    const MenuChoice choice = lobby_->draw(layout.middle, controller_);
    if (const auto request = lobby_->take_model_request()) pick_model_for_seat(*request);
    Rect corner = Rect(layout.middle).cut_right(lobby_agents_width);
    if (const auto agent = draw_attached_agents_panel(corner, controller_))
        services_->dialogs.open(std::make_shared<AttachedAgentDialog>(*agent));
    return choice;
}

MenuChoice RoomScreen::draw_match_panels(WindowLayout layout) {
    const Rect left_column = layout.left;
    const SidePanelClicks clicks =
        draw_columns(layout, controller_, services_->reloader.renderer(), chat_.height(controller_) + ui::gap,
                     !briefing_text_of(services_->session.rooms(), controller_).empty());
    if (clicks.briefing) open_briefing();
    chat_.draw(layout.right, controller_);
    console_.draw(layout.console, controller_, services_->dialogs.empty() && !chat_.is_open());
    if (clicks.army)
        services_->dialogs.open(std::make_shared<SeatDialog>(*clicks.army, services_->session.public_url()));
    if (clicks.attached_agent) services_->dialogs.open(std::make_shared<AttachedAgentDialog>(*clicks.attached_agent));

    const bool is_commanding = presenter().commanded_seat().has_value();
    if (is_commanding) controller_.hud().draw_commands(layout.commands, controller_);
    draw_timeline(layout.timeline, controller_);
    // The line would offer a key that resumes, but only the briefing's OK does, and the console would type it.
    if (!services_->dialogs.has_in_front<BriefingDialog>() && !console_.has_keyboard(controller_))
        draw_status_line(layout.middle, controller_);
    draw_instant_replay_badge(layout.overlays, controller_);
    draw_headline(layout.overlays, controller_);

    if (services_->arena_progress) draw_arena_progress_card(layout.left, layout.middle, *services_->arena_progress);

    Rect safe_area = layout.middle;
    if (!presenter().is_live()) safe_area.cut_bottom(playback_controls_height(presenter(), safe_area.size().x));
    if (is_commanding || !presenter().is_live()) safe_area.cut_bottom(ui::narrow_gap);
    const MenuChoice choice = controller_.hud().draw_debug_tools(left_column, safe_area, controller_);
    if (!presenter().is_live()) return either(choice, draw_playback_controls(layout.middle, controller_));
    if (controller_.status().phase == match::Phase::agent_connection) draw_waiting_seat_card(layout.middle);
    return choice;
}

void RoomScreen::draw_waiting_seat_card(const Rect& safe_area) {
    for (Seat seat; seat.index < controller_.status().participants.size(); ++seat.index) {
        if (!unused_code(controller_, seat)) continue;
        ui::Panel card("pairing", safe_area.centred(pairing_card_size));
        return draw_pairing_card(card, controller_, seat, services_->session.public_url());
    }
}

}  // namespace sandtable::app
