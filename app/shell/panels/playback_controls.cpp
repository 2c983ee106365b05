#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/time_controls.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Phase;
using ui::PlaybackIcon;

constexpr float widest = 776;
constexpr float controls_height = 30;
constexpr float resume_width = 150;

/// Whether a human is playing in the room's battle, and its clock does not wait for them.
bool runs_without_its_player(const match::RoomStatus& live) {
    if (live.phase != Phase::battle || live.clock.kind != match::ClockKind::realtime) return false;
    for (Seat seat; seat.index < live.participants.size(); ++seat.index) {
        if (live.participants[seat.index].kind == match::SeatKind::human && live.is_in_play(seat)) return true;
    }
    return false;
}

bool can_be_resumed(const MatchPresenter& presenter) {
    const ReplayClient& replay_client = *presenter.replay_client();
    // The recording of a running match has no end and no warning, because it is still being written.
    const bool has_stopped =
        replay_client.playback().replay().is_closed() || !replay_client.playback().warning().empty();
    return presenter.is_in_replay() && has_stopped && !replay_client.was_running() &&
           !presenter.room().connection().is_watch_only() &&
           replay_client.check_can_branch(replay_client.last_moment());
}

/// What is wrong with the replay. Empty if nothing is.
std::string replay_warning(const MatchPresenter& presenter) {
    const ReplayClient& replay_client = *presenter.replay_client();
    std::string note = replay_client.playback().warning();
    if (!note.empty() && replay_client.was_running() && presenter.is_in_replay())
        note = "This match was still running when its replay was opened, and is shown up to then.";
    if (note.empty() && can_be_resumed(presenter)) note = "This match was left unfinished.";
    if (const Result<>& same = replay_client.check_rules_are_unchanged(); !same)
        note += (note.empty() ? "" : " ") + same.error().message;
    return printable(note, 500);
}

/// The lines above the buttons.
struct Notes {
    Notes(const MatchPresenter& presenter, float panel_width)
        : text(replay_warning(presenter)),
          resumable(!text.empty() && can_be_resumed(presenter)),
          size(panel_width - 2 * ui::padding - (resumable ? resume_width + ui::padding : 0), 0),
          own_match_row(runs_without_its_player(presenter.live_status()) ? 24 + ui::gap : 0) {
        size.y = ui::text_height(text, ui::small, size.x);
    }

    [[nodiscard]] float text_row() const {
        return text.empty() ? 0 : std::max(size.y, resumable ? controls_height : 0) + ui::gap;
    }
    [[nodiscard]] float panel_height() const { return controls_height + 2 * ui::gap + text_row() + own_match_row; }

    std::string text;
    bool resumable;
    glm::vec2 size;
    float own_match_row;
};

void draw_playhead_buttons(const ui::Panel& panel, Rect& row, MatchController& controller) {
    const auto button = [&](const char* name, PlaybackIcon glyph, std::string_view hint, float width = 28) {
        const Rect box = row.cut_left(width, ui::tight_gap);
        const bool clicked = panel.button(box, name, "", {.hint = hint});
        ui::draw_playback_icon(panel, box, glyph, ui::foreground);
        return clicked;
    };
    const bool playing = controller.presenter().replay_client()->is_playing();
    const bool in_replay = controller.presenter().is_in_replay();
    const KeyBindings& keys = controller.keys();
    const std::string with_shift = fmt::format("; with Shift, {}", controller.hud().labels().long_step);
    if (button("to_start", PlaybackIcon::to_start, keys.hint("To the start", match_key::to_start)))
        jump_to_start(controller);
    if (button("step_back", PlaybackIcon::step_back, keys.hint("Back one tick", match_key::step_back) + with_shift))
        step_time(controller, false, ui::is_shift_held());
    if (button("play", playing ? PlaybackIcon::pause : PlaybackIcon::play,
               keys.hint(playing ? "Pause" : "Play", match_key::pause), 38))
        toggle_pause(controller);
    if (button("step_on", PlaybackIcon::step_forward,
               keys.hint("Forward one tick", match_key::step_forward) + with_shift))
        step_time(controller, true, ui::is_shift_held());
    if (button("to_end", PlaybackIcon::to_end, keys.hint(in_replay ? "To the end" : "To now", match_key::to_end)))
        jump_to_end(controller);
}

void draw_speed_buttons(const ui::Panel& panel, Rect& row, MatchController& controller, double present) {
    for (double speed = min_playback_speed; speed <= max_playback_speed; speed *= 2) {
        const std::string number = speed < 1 ? fmt::format("1/{:g}", 1 / speed) : fmt::format("{:g}×", speed);
        if (panel.button(row.cut_left(29, ui::tight_gap), fmt::format("replay_speed.{:g}", speed), number,
                         {.selected = speed == present, .hint = "Speed ( [ and ] )"}))
            set_speed(controller, speed);
    }
}

std::string_view go_live_label(const MatchPresenter& presenter) {
    if (!presenter.is_in_replay()) return "Jump to now";
    if (presenter.is_replay_from_editor()) return "To the editor";
    return presenter.live_status().phase == Phase::waiting_for_players ? "To the lobby" : "To the match";
}

}  // namespace

bool draw_running_match_warning(const ui::Panel& panel, Rect line, MatchController& controller) {
    const match::RoomStatus& live = controller.presenter().live_status();
    if (!runs_without_its_player(live)) return false;
    const std::string_view words = live.paused ? "Your own match is paused." : "Your own match is still running.";
    panel.text(line.cut_left(220), words, ui::small.coloured(live.paused ? ui::muted : ui::danger));
    if (!live.paused && panel.button(line.cut_left(80), "pause_own_match", "Pause it"))
        controller.send(command::TogglePause{});
    return true;
}

float playback_controls_height(const MatchPresenter& presenter, float available_width) {
    return Notes(presenter, std::min(available_width, widest)).panel_height();
}

MenuChoice draw_playback_controls(Rect safe_area, MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const ReplayClient& replay_client = *presenter.replay_client();
    const float width = std::min(safe_area.size().x, widest);
    const Notes notes(presenter, width);
    const bool resumable = notes.resumable;

    ui::Panel panel("transport", safe_area.cut_bottom(notes.panel_height()).centred({width, notes.panel_height()}));
    panel.rest = panel.rest.grown(0, ui::padding - ui::gap);
    ui::test_dump::record_fact("replay.note", notes.text);
    MenuChoice choice = MenuChoice::none;
    if (!notes.text.empty()) {
        Rect row = panel.rest.cut_top(notes.text_row() - ui::gap, ui::gap);
        if (resumable && panel.button(row.cut_right(resume_width, ui::padding).centred({resume_width, controls_height}),
                                      "resume", "Resume from its end", {.primary = true}))
            choice = MenuChoice::resume;
        row = row.centred(notes.size);
        panel.paragraph(row, notes.text, ui::small.coloured(ui::accent));
    }
    if (notes.own_match_row > 0) draw_running_match_warning(panel, panel.rest.cut_top(24, ui::gap), controller);

    Rect row = panel.rest;
    if (panel.button(row.cut_right(102, ui::tight_gap), "go_live", go_live_label(presenter),
                     {.hint = presenter.is_replay_from_editor() ? "Esc" : "Back to the present (Esc)"}))
        choice = presenter.is_replay_from_editor() ? MenuChoice::edit : MenuChoice::go_live;
    const auto possible = replay_client.check_can_branch(replay_client.moment());
    const std::string hint =
        possible ? controller.keys().hint("Start a new match from this moment", match_key::play_from_here)
                 : possible.error().message;
    if (!presenter.room().connection().is_watch_only() &&
        panel.button(row.cut_right(112, ui::gap), "play_from_here", "Play from here",
                     {.primary = !resumable, .enabled = possible.has_value(), .hint = hint}))
        choice = MenuChoice::play_from_here;
    if (panel.button(row.cut_right(62, ui::tight_gap), "export", "Export", {.hint = "Save a video or a web page"}))
        choice = MenuChoice::export_match;
    if (presenter.last_snapshot().status.result &&
        panel.button(row.cut_right(62), "report", "Report", {.hint = "The result, and what turned the match"}))
        choice = MenuChoice::result;
    // These come last, since a click on them may leave the replay and invalidate `replay_client`.
    Rect speeds = row;
    speeds.cut_left(170);
    draw_speed_buttons(panel, speeds, controller, replay_client.speed());
    draw_playhead_buttons(panel, row, controller);
    return choice;
}

}  // namespace sandtable::app
