#include "app/screens/screen.hpp"

#include "app/panels/pairing_card.hpp"
#include "app/screens/scene_facts.hpp"
#include "app/session/terminal.hpp"
#include "app/ui/probe.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

constexpr float top_bar_height = 40;
constexpr float timeline_height = 48;
constexpr float left_width = 216;
constexpr float right_width = 256;
constexpr float minimap_side = 148;

/// Whether anyone would lose a match of theirs if the room were set up anew.
bool has_stakes(const match::RoomStatus& status) {
    return (status.phase == Phase::deployment || status.phase == Phase::battle) &&
           std::ranges::any_of(status.participants,
                               [](const match::Participant& player) { return player.kind != match::SeatKind::bot; });
}

}  // namespace

Screen::Screen(Window& window, Session& session, std::filesystem::path settings_file)
    : window_(&window),
      session_(&session),
      settings_file_(std::move(settings_file)),
      renderer_(session.options().share_dir / "shaders"),
      desk_(std::make_unique<Desk>(session.host(), session.room_ids().front(), settings_)),
      lobby_(session, settings_) {
    if (const auto loaded = load_settings(settings_file_)) {
        settings_ = saved_settings_ = *loaded;
    } else {
        log("using the default settings. " + loaded.error().message);
    }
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

Screen::Layout Screen::lay_out() {
    Layout layout;
    Rect field{{}, window_->size()};
    layout.top_bar = field.cut_top(top_bar_height);
    if (!is_in_lobby()) layout.timeline = field.cut_bottom(timeline_height);
    layout.middle = field.grown(-ui::gap);
    Rect stage = layout.middle;
    if (is_in_lobby()) {
        stage.cut_left(Lobby::width + ui::gap);
        stage.cut_bottom(lobby_.shows_pairing(*desk_) ? pairing_card_size.y + 2 * ui::padding : 0);
    } else {
        layout.left = layout.middle.cut_left(left_width, ui::gap);
        layout.right = layout.middle.cut_right(right_width, ui::gap);
        if (desk_->vantage().command()) layout.commands = layout.middle.cut_bottom(command_bar_height);
        // The table is narrow at the back, so its near corners may reach under the columns.
        stage = layout.middle.grown(left_width * 0.3F, 0);
    }
    desk_->set_window(window_->size(), desk_->vantage().is_split() ? layout.middle : field, stage);
    return layout;
}

bool Screen::draw_frame() {
    const std::vector<InputEvent> inputs = window_->begin_frame();
    for (const InputEvent& event : inputs) handle(event);
    desk_->advance(0);
    show_result_once();
    const Layout layout = lay_out();

    if (!desk_->vantage().is_curtained()) {
        draw_field();
        is_in_lobby() ? lobby_.draw(layout.middle, *desk_) : draw_panels(layout);
    }
    note_facts();
    if (desk_->vantage().is_curtained()) {
        curtain(*desk_);
    } else {
        act_on(top_bar(layout.top_bar, *desk_, {session_->public_url(), session_->room_ids().size() > 1}));
    }
    draw_dialog();
    Window::accept_text(dialog_ == Dialog::seat);
    save_changed_settings();
    if (const auto& notice = desk_->notice()) ui::draw_note(notice->pixel, notice->text, ui::brass);
    window_->end_frame();
    ++frames_drawn_;
    ui::probe::end_frame(window_->density());
    return !inputs.empty();
}

void Screen::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == keystroke || event.kind == release) {
        ++inputs_handled_;
        last_input_frame_ = frames_drawn_;
    }
    if (dialog_ == Dialog::seat) seat_dialog_.handle(event, *desk_);
    if (event.kind == keystroke) {
        if (!handle_key(event)) desk_->handle(event);
    } else if (dialog_ == Dialog::none && !ui::has_pointer()) {
        desk_->handle(event);
    } else {
        desk_->point_off_field(event.pointer);
    }
}

bool Screen::handle_key(const InputEvent& event) {
    if (event.key == key::help) {
        dialog_ = dialog_ == Dialog::help ? Dialog::none : Dialog::help;
    } else if (event.key == 'n' && event.modifiers.control) {
        if (!is_in_lobby()) act_on(MenuChoice::new_match);
    } else if (dialog_ == Dialog::none) {
        if (!is_in_lobby() || event.key != key::enter) return false;
        lobby_.start(*desk_);
    } else if (event.key == key::escape) {
        dialog_ = Dialog::none;
    } else if (event.key == key::enter && dialog_ == Dialog::abandon) {
        act_on(MenuChoice::new_match);
    } else if (event.key == 'r' && event.modifiers.control && dialog_ == Dialog::result) {
        act_on(MenuChoice::rematch);
    }
    return true;
}

void Screen::act_on(MenuChoice choice) {
    switch (choice) {
        case MenuChoice::none: break;
        case MenuChoice::close: dialog_ = Dialog::none; break;
        case MenuChoice::help: dialog_ = Dialog::help; break;
        case MenuChoice::settings: dialog_ = Dialog::settings; break;
        case MenuChoice::rematch: rematch(); break;
        case MenuChoice::result: result_shown_of_match_ = 0; break;
        case MenuChoice::new_match:
            dialog_ = has_stakes(desk_->status()) && dialog_ != Dialog::abandon ? Dialog::abandon : Dialog::none;
            if (dialog_ == Dialog::none) lobby_.open(*desk_);
            break;
        case MenuChoice::next_room:
            room_ = (room_ + 1) % session_->room_ids().size();
            desk_ = std::make_unique<Desk>(session_->host(), session_->room_ids()[room_], settings_);
            result_shown_of_match_ = 0;
            break;
    }
}

void Screen::rematch() {
    dialog_ = Dialog::none;
    session_->host().adjust_room(desk_->vantage().room_id(), [](match::Room& room, match::WallTime now) {
        match::MatchSetup again = room.setup();
        again.seed = match::random_seed();
        if (room.set_up(std::move(again))) room.start(now);
    });
}

void Screen::show_result_once() {
    const match::RoomStatus& status = desk_->status();
    if (!status.result || std::exchange(result_shown_of_match_, status.match_number) == status.match_number) return;
    desk_->vantage().look_through(spectator);
    dialog_ = Dialog::result;
}

void Screen::draw_field() {
    const std::vector<Pane>& panes = desk_->panes();
    draw_calls_ = renderer_.draw(panes, window_->size_in_pixels(), window_->density(), quality());
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = 0; index < panes.size(); ++index) {
        painter.clip(panes[index].area);
        field_overlay(panes[index], *desk_);
        if (!is_in_lobby()) banners(panes[index], desk_->viewfinder().banners_of(index), *desk_);
        painter.unclip();
    }
}

void Screen::draw_panels(Layout layout) {
    if (const auto seat = armies_panel(layout.left, *desk_)) {
        dialog_ = Dialog::seat;
        seat_dialog_ = SeatDialog(*seat);
    }
    if (!desk_->vantage().is_split())
        minimap(layout.left.cut_bottom(minimap_side, ui::gap).cut_left(minimap_side), *desk_, renderer_.plan());
    regiment_panel(layout.left, *desk_);
    turn_panel(layout.right, *desk_);
    feed_panel(Rect(layout.right).cut_top(std::min(layout.right.size().y, window_->size().y * 0.56F)), *desk_);
    if (desk_->vantage().command()) command_bar(layout.commands, *desk_);
    timeline(layout.timeline, *desk_);
    prompt_line(layout.middle, *desk_);

    if (desk_->status().phase != Phase::agent_connection) return;
    for (Seat seat; seat.index < desk_->status().participants.size(); ++seat.index) {
        if (!unused_code(*desk_, seat)) continue;
        ui::Panel card("pairing", layout.middle.centred(pairing_card_size));
        pairing_card(card, *desk_, seat, session_->public_url());
        break;
    }
}

void Screen::draw_dialog() {
    switch (dialog_) {
        case Dialog::none: break;
        case Dialog::help: act_on(help_dialog()); break;
        case Dialog::abandon: act_on(abandon_dialog()); break;
        case Dialog::result: act_on(result_dialog(*desk_)); break;
        case Dialog::settings: act_on(settings_dialog(settings_, automatic_quality(), *desk_)); break;
        case Dialog::seat: act_on(seat_dialog_.draw(*desk_, session_->public_url())); break;
    }
}

void Screen::note_facts() const {
    if (!ui::probe::is_on()) return;
    ui::probe::note_number("inputs", inputs_handled_);
    ui::probe::note_number("input_frame", last_input_frame_);
    ui::probe::note_number("frame", frames_drawn_);
    ui::probe::note_number("draw_calls", draw_calls_);
    note_scene_facts(*desk_);
}

}  // namespace sandtable::app
