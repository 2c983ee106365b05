#include "app/shell/main_window.hpp"

#include "app/session/game_setup.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/pairing_card.hpp"
#include "app/shell/scene_test_dump.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/arena/results_file.hpp"

namespace sandtable::app {

using match::Phase;

constexpr float lobby_guests_width = 236;

MainWindow::MainWindow(Window& window, Session& session, std::filesystem::path settings_file)
    : window_(&window),
      session_(&session),
      settings_file_(std::move(settings_file)),
      renderer_(std::make_unique<FieldRenderer>(session.options().share_dir / "shaders")),
      controller_(
          std::make_unique<MatchController>(session.host(), session.room_ids().front(), settings_, known_games())) {
    // The rooms of other matches come last.
    for (std::size_t room = 0; std::cmp_less(room, session.options().rooms); ++room)
        lobbies_.try_emplace(session.room_ids()[room], session, settings_, session.options().match);
    if (const auto loaded = load_settings(settings_file_)) {
        settings_ = saved_settings_ = *loaded;
    } else {
        log("using the default settings. " + loaded.error().message);
    }
    if (is_in_lobby()) lobby().open(*controller_);
    watch_shaders();
    window.set_text_field_key(ChatBox::opening_key);
}

bool MainWindow::advance(float seconds) {
    const bool has_news = follow_files();
    const bool room_changed = controller_->advance(seconds);
    const bool changed = (is_editing_ ? editor_->advance(seconds) : room_changed) || has_news ||
                         (is_in_lobby() && lobby().is_out_of_date());
    const int match_number = controller_->presenter().live_status().match_number;
    auto warning = warned_of_match_ == match_number ? std::nullopt : controller_->presenter().recording_warning();
    if (!warning) return changed;
    warned_of_match_ = match_number;
    warning_ = printable(*warning, 400);
    return true;
}

void MainWindow::save_changed_settings() {
    if (std::exchange(saved_settings_, settings_) == settings_ || settings_file_.empty()) return;
    if (const auto saved = save_settings(settings_file_, settings_); !saved) controller_->tell(saved.error().message);
}

GraphicsQuality MainWindow::automatic_quality() const {
    return window_->is_software_rendered() ? GraphicsQuality::light : GraphicsQuality::full;
}

GraphicsQuality MainWindow::quality() const {
    return settings_.quality.value_or(automatic_quality());
}

bool MainWindow::shows_a_timer() const {
    if (is_editing_) return false;
    if (dialog_ == Dialog::rooms) return true;
    if (!controller_->presenter().is_live()) return false;
    if (dialog_ == Dialog::attached_agent) return true;
    const match::RoomStatus& status = controller_->status();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (controller_->presenter().calls_of(seat) != nullptr && (status.is_in_play(seat) || dialog_ == Dialog::seat))
            return true;
    }
    return status.deadline.has_value();
}

bool MainWindow::is_in_lobby() const {
    return controller_->status().phase == Phase::waiting_for_players;
}

bool MainWindow::draw_frame() {
    const std::vector<InputEvent> inputs = window_->begin_frame();
    for (const InputEvent& event : inputs) handle(event);
    const auto dropped = window_->take_dropped_file();
    if (dropped) open_dropped(*dropped);
    const bool is_closing = window_->take_close_request();
    if (is_closing) quit();
    is_editing_ ? draw_editor() : draw_room();
    note_facts();
    window_->end_frame();
    ++frames_drawn_;
    ui::test_dump::end_frame(window_->density());
    obey_editor();
    return !inputs.empty() || dropped || is_closing;
}

void MainWindow::open_dropped(const std::filesystem::path& file) {
    if (is_editing_ && normalize_key(file.extension().string()) == ".json") return editor_->open(file.string());
    is_editing_ = false;
    dialog_ = Dialog::none;
    if (normalize_key(file.extension().string()) == ".json" && !controller_->presenter().is_curtained()) {
        auto map = load_map_to_edit(*session_, file.string(), 0, min_seats);
        if (map || !(arena::is_results_file(file) || replay::summarise(file))) return edit(std::move(map));
    }
    if (arena::is_results_file(file) && !controller_->presenter().is_curtained()) return show_ratings({file});
    watch(session_->open_replay(file));
}

void MainWindow::draw_room() {
    controller_->advance(0);
    show_result_once();
    put_away_what_is_out_of_place();
    hide_the_last_click();
    const float pairing_height = lobby().shows_pairing(*controller_) ? pairing_card_size.y + 2 * ui::padding : 0;
    const Layout layout = is_in_lobby()
                              ? lay_out_lobby(*controller_, window_->size(), {Lobby::width + ui::gap, pairing_height})
                              : lay_out_match(*controller_, window_->size(), Controls::shown);

    if (!controller_->presenter().is_curtained()) {
        draw_calls_ = draw_field(*controller_, *renderer_, {window_->size_in_pixels(), window_->density()}, quality());
        is_in_lobby() ? draw_lobby(layout) : draw_panels(layout);
        answer_agents(layout.overlays);
        draw_notices(is_in_lobby() ? layout.overlays : layout.middle);
    }
    if (ui::test_dump::is_enabled()) note_scene_facts(*controller_);
    if (controller_->presenter().is_curtained()) {
        curtain(*controller_);
    } else {
        act_on(top_bar(layout.top_bar, *controller_,
                       {session_->public_url(), session_->room_ids().size(), is_in_trial()}));
    }
    draw_dialog();
    save_changed_settings();
    if (const auto& notice = controller_->notice()) ui::draw_tooltip(notice->pixel, notice->text, ui::accent);
}

void MainWindow::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == keystroke || event.kind == release) {
        ++inputs_handled_;
        last_input_frame_ = frames_drawn_;
    }
    if (is_editing_) {
        editor_->handle(event);
        // At once, since the next key may be meant for the match.
        return obey_editor();
    }
    if (dialog_ == Dialog::seat && seat_dialog_.handle(event, *controller_)) return;
    if (dialog_ == Dialog::attached_agent) guest_dialog_.handle_key(event.key, *controller_);
    if (chat_.is_open() && (event.kind == keystroke || event.kind == typing)) {
        chat_.handle(event, *controller_);
    } else if (event.kind == keystroke) {
        if (!handle_key(event)) controller_->handle(event);
    } else if (dialog_ == Dialog::none && !ui::captures_pointer()) {
        controller_->handle(event);
    } else {
        controller_->point_off_field(event.pointer);
    }
}

/// In a game of turns one click is a whole move, and the pointer would stay on it for the next human to see.
void MainWindow::hide_the_last_click() {
    const bool is_curtained = controller_->presenter().is_curtained();
    if (!std::exchange(was_curtained_, is_curtained) && is_curtained && controller_->status().turn_based)
        window_->centre_pointer();
}

void MainWindow::answer_agents(const Rect& stage) {
    const PinClicks clicks = draw_pins(stage, controller_->presenter().overlays(controller_->presenter().scene()));
    if (clicks.answer) controller_->answer(clicks.answer->option);
    if (clicks.button) controller_->click(*clicks.button);
}

void MainWindow::open_guest(int id) {
    dialog_ = Dialog::attached_agent;
    guest_dialog_ = AttachedAgentDialog(id);
}

void MainWindow::draw_lobby(const Layout& layout) {
    act_on(lobby().draw(layout.middle, *controller_));
    Rect corner = Rect(layout.middle).cut_right(lobby_guests_width);
    if (const auto attached_agent = attached_panel(corner, *controller_)) open_guest(*attached_agent);
}

void MainWindow::draw_panels(Layout layout) {
    const Rect left_column = layout.left;
    const ColumnClicks clicks = draw_columns(layout, *controller_, *renderer_, chat_.height(*controller_) + ui::gap);
    chat_.draw(layout.right, *controller_);
    if (clicks.army) {
        dialog_ = Dialog::seat;
        seat_dialog_ = SeatDialog(*clicks.army);
    }
    if (clicks.attached_agent) open_guest(*clicks.attached_agent);
    if (controller_->presenter().command()) hud_of(*controller_).draw_commands(layout.commands, *controller_);
    timeline(layout.timeline, *controller_);
    prompt_line(layout.middle, *controller_);
    Rect above_transport = layout.middle;
    if (!controller_->presenter().is_live())
        above_transport.cut_bottom(transport_height(controller_->presenter(), layout.middle.size().x));
    above_transport.cut_bottom(
        above_transport == layout.middle && !controller_->presenter().command() ? 0 : ui::narrow_gap);
    act_on(hud_of(*controller_).draw_workshop(left_column, above_transport, *controller_));
    if (!controller_->presenter().is_live()) return act_on(transport(layout.middle, *controller_));

    if (controller_->status().phase != Phase::agent_connection) return;
    for (Seat seat; seat.index < controller_->status().participants.size(); ++seat.index) {
        if (!unused_code(*controller_, seat)) continue;
        ui::Panel card("pairing", layout.middle.centred(pairing_card_size));
        pairing_card(card, *controller_, seat, session_->public_url());
        break;
    }
}

void MainWindow::note_facts() const {
    if (!ui::test_dump::is_enabled()) return;
    ui::test_dump::record_number("inputs", inputs_handled_);
    ui::test_dump::record_number("input_frame", last_input_frame_);
    ui::test_dump::record_number("frame", frames_drawn_);
    ui::test_dump::record_number("draw_calls", draw_calls_);
    ui::test_dump::record_fact("screen", is_editing_ ? "editor" : "room");
}

}  // namespace sandtable::app
