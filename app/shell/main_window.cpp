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

Screen::Screen(Window& window, Session& session, std::filesystem::path settings_file)
    : window_(&window),
      session_(&session),
      settings_file_(std::move(settings_file)),
      renderer_(std::make_unique<FieldRenderer>(session.options().share_dir / "shaders")),
      desk_(std::make_unique<Desk>(session.host(), session.room_ids().front(), settings_, known_games())) {
    // The rooms of other matches come last.
    for (std::size_t room = 0; std::cmp_less(room, session.options().rooms); ++room)
        lobbies_.try_emplace(session.room_ids()[room], session, settings_, session.options().match);
    if (const auto loaded = load_settings(settings_file_)) {
        settings_ = saved_settings_ = *loaded;
    } else {
        log("using the default settings. " + loaded.error().message);
    }
    if (is_in_lobby()) lobby().open(*desk_);
    watch_shaders();
}

bool Screen::advance(float seconds) {
    const bool has_news = follow_files();
    const bool room_changed = desk_->advance(seconds);
    const bool changed = (is_editing_ ? editor_->advance(seconds) : room_changed) || has_news ||
                         (is_in_lobby() && lobby().is_out_of_date());
    const int match_number = desk_->vantage().live_status().match_number;
    auto warning = warned_of_match_ == match_number ? std::nullopt : desk_->vantage().recording_warning();
    if (!warning) return changed;
    warned_of_match_ = match_number;
    warning_ = printable(*warning, 400);
    return true;
}

void Screen::save_changed_settings() {
    if (std::exchange(saved_settings_, settings_) == settings_ || settings_file_.empty()) return;
    if (const auto saved = save_settings(settings_file_, settings_); !saved) desk_->tell(saved.error().message);
}

Quality Screen::automatic_quality() const {
    return window_->is_software_rendered() ? Quality::light : Quality::full;
}

Quality Screen::quality() const {
    return settings_.quality.value_or(automatic_quality());
}

bool Screen::shows_a_timer() const {
    if (is_editing_) return false;
    if (dialog_ == Dialog::rooms) return true;
    if (!desk_->vantage().is_live()) return false;
    if (dialog_ == Dialog::guest) return true;
    const match::RoomStatus& status = desk_->status();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (desk_->vantage().calls_of(seat) != nullptr && (status.is_in_play(seat) || dialog_ == Dialog::seat))
            return true;
    }
    return status.deadline.has_value();
}

bool Screen::is_in_lobby() const {
    return desk_->status().phase == Phase::waiting_for_players;
}

bool Screen::draw_frame() {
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
    ui::probe::end_frame(window_->density());
    obey_editor();
    return !inputs.empty() || dropped || is_closing;
}

void Screen::open_dropped(const std::filesystem::path& file) {
    if (is_editing_ && folded(file.extension().string()) == ".json") return editor_->open(file.string());
    is_editing_ = false;
    dialog_ = Dialog::none;
    if (folded(file.extension().string()) == ".json" && !desk_->vantage().is_curtained()) {
        auto map = assignment_from(*session_, file.string(), 0, fewest_seats);
        if (map || !(arena::holds_results(file) || replay::summarise(file))) return edit(std::move(map));
    }
    if (arena::holds_results(file) && !desk_->vantage().is_curtained()) return show_ratings({file});
    watch(session_->open_replay(file));
}

void Screen::draw_room() {
    desk_->advance(0);
    show_result_once();
    put_away_what_is_out_of_place();
    hide_the_last_click();
    const float pairing_height = lobby().shows_pairing(*desk_) ? pairing_card_size.y + 2 * ui::padding : 0;
    const Layout layout = is_in_lobby()
                              ? lay_out_lobby(*desk_, window_->size(), {Lobby::width + ui::gap, pairing_height})
                              : lay_out_match(*desk_, window_->size(), Controls::shown);

    if (!desk_->vantage().is_curtained()) {
        draw_calls_ = draw_field(*desk_, *renderer_, {window_->size_in_pixels(), window_->density()}, quality());
        is_in_lobby() ? draw_lobby(layout) : draw_panels(layout);
        answer_agents(layout.pins);
        draw_notices(is_in_lobby() ? layout.pins : layout.middle);
    }
    if (ui::probe::is_on()) note_scene_facts(*desk_);
    if (desk_->vantage().is_curtained()) {
        curtain(*desk_);
    } else {
        act_on(top_bar(layout.top_bar, *desk_, {session_->public_url(), session_->room_ids().size(), is_in_trial()}));
    }
    draw_dialog();
    Window::accept_text(dialog_ == Dialog::seat || chat_.is_open());
    save_changed_settings();
    if (const auto& notice = desk_->notice()) ui::draw_note(notice->pixel, notice->text, ui::brass);
}

void Screen::handle(const InputEvent& event) {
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
    if (dialog_ == Dialog::seat) seat_dialog_.handle(event, *desk_);
    if (dialog_ == Dialog::guest) guest_dialog_.handle_key(event.key, *desk_);
    if (chat_.is_open() && (event.kind == keystroke || event.kind == typing)) {
        chat_.handle(event, *desk_);
    } else if (event.kind == keystroke) {
        if (!handle_key(event)) desk_->handle(event);
    } else if (dialog_ == Dialog::none && !ui::has_pointer()) {
        desk_->handle(event);
    } else {
        desk_->point_off_field(event.pointer);
    }
}

/// In a game of turns one click is a whole move, and the pointer would stay on it for the next human to see.
void Screen::hide_the_last_click() {
    const bool is_curtained = desk_->vantage().is_curtained();
    if (!std::exchange(was_curtained_, is_curtained) && is_curtained && desk_->status().by_turns)
        window_->centre_pointer();
}

void Screen::answer_agents(const Rect& stage) {
    const PinClicks clicks = draw_pins(stage, desk_->vantage().pins(desk_->vantage().scene()));
    if (clicks.answer) desk_->answer(clicks.answer->option);
    if (clicks.button) desk_->click(*clicks.button);
}

void Screen::open_guest(int id) {
    dialog_ = Dialog::guest;
    guest_dialog_ = GuestDialog(id);
}

void Screen::draw_lobby(const Layout& layout) {
    act_on(lobby().draw(layout.middle, *desk_));
    Rect corner = Rect(layout.middle).cut_right(lobby_guests_width);
    if (const auto guest = attached_panel(corner, *desk_)) open_guest(*guest);
}

void Screen::draw_panels(Layout layout) {
    const Rect left_column = layout.left;
    const ColumnClicks clicks = draw_columns(layout, *desk_, *renderer_, chat_.height(*desk_) + ui::gap);
    chat_.draw(layout.right, *desk_);
    if (clicks.army) {
        dialog_ = Dialog::seat;
        seat_dialog_ = SeatDialog(*clicks.army);
    }
    if (clicks.guest) open_guest(*clicks.guest);
    if (desk_->vantage().command()) face_of(*desk_).draw_commands(layout.commands, *desk_);
    timeline(layout.timeline, *desk_);
    prompt_line(layout.middle, *desk_);
    Rect above_transport = layout.middle;
    if (!desk_->vantage().is_live())
        above_transport.cut_bottom(transport_height(desk_->vantage(), layout.middle.size().x));
    above_transport.cut_bottom(above_transport == layout.middle && !desk_->vantage().command() ? 0 : ui::narrow_gap);
    act_on(face_of(*desk_).draw_workshop(left_column, above_transport, *desk_));
    if (!desk_->vantage().is_live()) return act_on(transport(layout.middle, *desk_));

    if (desk_->status().phase != Phase::agent_connection) return;
    for (Seat seat; seat.index < desk_->status().participants.size(); ++seat.index) {
        if (!unused_code(*desk_, seat)) continue;
        ui::Panel card("pairing", layout.middle.centred(pairing_card_size));
        pairing_card(card, *desk_, seat, session_->public_url());
        break;
    }
}

void Screen::note_facts() const {
    if (!ui::probe::is_on()) return;
    ui::probe::note_number("inputs", inputs_handled_);
    ui::probe::note_number("input_frame", last_input_frame_);
    ui::probe::note_number("frame", frames_drawn_);
    ui::probe::note_number("draw_calls", draw_calls_);
    ui::probe::note_fact("screen", is_editing_ ? "editor" : "room");
}

}  // namespace sandtable::app
