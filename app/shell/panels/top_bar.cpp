#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/platform/clipboard.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/shell/time_controls.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

constexpr float wide_gap = 18;
/// The button's width, and enough beside it for the start of the endpoint's address.
constexpr float challenges_button_room = 150;

void draw_time(ui::Panel& bar, const MatchController& controller, const match::RoomStatus& latest, Ticks end) {
    const Ticks time = controller.presenter().client().time();
    if (latest.turn_based) {
        bar.text(bar.rest.cut_left(68, 2), capitalised(moment_text(latest, time)), ui::heading.right_aligned());
        return bar.text(bar.rest.cut_left(36, ui::gap), fmt::format(" / {}", turn_at(latest, end)), ui::small_muted);
    }
    bar.text(bar.rest.cut_left(52, 2), clock_text(time.amount()), ui::heading.right_aligned());
    bar.text(bar.rest.cut_left(52, ui::gap), " / " + clock_text(end.amount()), ui::small_muted);
}

/// The badge is as wide as the clock's buttons, so that the view buttons do not move.
void draw_replay_badge(ui::Panel& bar, const MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const match::RoomStatus& latest = presenter.last_snapshot().status;
    draw_time(bar, controller, latest, latest.time);
    Rect box = bar.rest.cut_left(4 * (30 + ui::tight_gap), wide_gap);
    // Shows tenths of a second, since one step is less than the clock's resolution.
    if (!latest.turn_based) {
        bar.text(box.cut_right(44), fmt::format("{:.1f} s", controller.status().time.amount()),
                 {11, false, ui::muted, ui::Align::right});
    }
    box = box.grown(0, -3);
    bar.fill(box, ui::accent, box.size().y / 2);
    bar.text(box, presenter.is_in_replay() ? "REPLAY" : "REWOUND", ui::label.coloured(ui::background).centred());
}

void draw_viewer_label(ui::Panel& bar, Seat seat) {
    ui::draw_emblem(bar, bar.rest.cut_left(12, 6), seat, colour_of(seat));
    bar.text(bar.rest.cut_left(130, wide_gap), fmt::format("Viewing as {}", seat.colour()), ui::small_muted);
}

/// The badge is as wide as the clock's buttons, so that the view buttons do not move.
void draw_arena_badge(ui::Panel& bar) {
    const Rect box = bar.rest.cut_left(4 * (30 + ui::tight_gap), wide_gap);
    [[maybe_unused]] const ui::WidgetState widget =
        bar.hit_area(box, "arena_badge", "An arena's matches can only be watched, so that no result is changed");
    bar.text(box, "ARENA", ui::caption.centred());
}

void draw_clock_controls(ui::Panel& bar, MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    draw_time(bar, controller, status, status.turn_based && status.result ? status.time : status.time_limit);
    if (!controller.presenter().takes_commands()) return draw_arena_badge(bar);
    const Rect pause = bar.rest.cut_left(30, ui::tight_gap);
    const KeyBindings& keys = controller.keys();
    const std::string pause_hint = keys.hint(status.paused ? "Resume" : "Pause", match_key::pause);
    const std::string speed_hint =
        fmt::format("Game speed. Slower and faster: {}", keys.names_of({match_key::slower, match_key::faster}));
    const ui::ButtonStyle style{
        .selected = status.paused, .enabled = status.phase == Phase::battle, .hint = pause_hint};
    if (bar.button(pause, "pause", "", style)) toggle_pause(controller);
    ui::draw_playback_icon(bar, pause, status.paused ? ui::PlaybackIcon::play : ui::PlaybackIcon::pause,
                           ui::button_text_colour(style));
    for (const int speed : {1, 2, 4}) {
        if (bar.button(bar.rest.cut_left(30, ui::tight_gap), fmt::format("speed.{}", speed), fmt::format("{}×", speed),
                       {.selected = status.clock.speed == speed, .hint = speed_hint})) {
            set_speed(controller, speed);
        }
    }
    const auto speed = status.clock.speed;
    if (speed != 1 && speed != 2 && speed != 4) {
        bar.text(bar.rest.cut_left(34), speed ? fmt::format("{:g}×", *speed) : "max",
                 ui::label.coloured(ui::accent).centred());
    }
    bar.rest.cut_left(wide_gap);
}

/// A button with an army's emblem, and if `is_named` the name of its colour.
bool draw_army_button(ui::Panel& bar, std::string_view prefix, Seat seat, bool is_named, const ui::ButtonStyle& style) {
    const std::string name = is_named ? capitalised(seat.colour()) : "";
    Rect box = bar.rest.cut_left(ui::text_width(name, ui::label) + 30, ui::tight_gap);
    const bool clicked = bar.button(box, fmt::format("{}.{}", prefix, seat.colour()), "", style);
    box.cut_left(is_named ? 7 : 10);
    ui::draw_emblem(bar, box.cut_left(10, 5), seat, colour_of(seat));
    bar.text(box, name, ui::label.coloured(ui::button_text_colour(style)));
    return clicked;
}

void draw_army_switch(ui::Panel& bar, MatchController& controller, std::span<const Seat> seats) {
    for (const Seat seat : seats) {
        const std::string hint =
            controller.keys().hint(fmt::format("Command {}'s army", seat.colour()), match_key::next_view);
        if (draw_army_button(bar, "command", seat, true,
                             {.selected = controller.presenter().viewer() == seat, .hint = hint}))
            controller.switch_army(seat);
    }
    bar.rest.cut_left(wide_gap);
}

void draw_view_picker(ui::Panel& bar, MatchController& controller) {
    MatchPresenter& presenter = controller.presenter();
    if (const std::vector<Seat> seats = presenter.switchable_seats(); !seats.empty())
        return draw_army_switch(bar, controller, seats);
    if (const Viewer own = presenter.viewer(); own && !presenter.may_see_all()) return draw_viewer_label(bar, *own);
    const bool split = presenter.is_split();
    // In a narrow window, four names would push the menu's buttons off the bar.
    const bool has_room_for_names =
        presenter.status().participants.size() < max_seats || ui::window_rect().size().x >= 1400;
    if (bar.button(bar.rest.cut_left(38, ui::tight_gap), "view.all", "All",
                   {.selected = !split && !presenter.viewer(),
                    .hint = controller.keys().hint("See everything. The key steps through the views",
                                                   match_key::next_view)})) {
        presenter.set_viewer(spectator);
    }
    for (Seat seat; seat.index < presenter.status().participants.size(); ++seat.index) {
        const std::string hint = fmt::format("See only what {} sees", seat.colour());
        if (draw_army_button(bar, "view", seat, has_room_for_names,
                             {.selected = presenter.viewer() == seat, .hint = hint}))
            presenter.set_viewer(seat);
    }
    if (presenter.scene().has_fog() && bar.button(bar.rest.cut_left(46, wide_gap), "view.split", "Split",
                                                  {.selected = split, .hint = "Every army's view at once"}))
        presenter.split();
}

void draw_address(ui::Panel& bar, MatchController& controller, const std::string& url) {
    std::string_view host = std::string_view(url).substr(url.find("//") + 2);
    // On a full bar, the port says more than the start of the address would.
    if (ui::text_width(host, ui::small_muted) + 14 > bar.rest.size().x && host.contains(':'))
        host.remove_prefix(host.rfind(':'));
    const Rect box = bar.rest.cut_right(std::min(ui::text_width(host, ui::small_muted) + 14, bar.rest.size().x));
    if (box.size().x < 40) return;
    const ui::WidgetState widget = bar.hit_area(box, "address", "The MCP endpoint. Click to copy its address.");
    if (widget.clicked) {
        copy_to_clipboard(url);
        controller.show_notice("Copied " + url);
    }
    Rect rest = box;
    bar.fill_circle(rest.cut_left(8, 5).centre(), 3.5F, ui::success);
    bar.text(rest, host, ui::small_muted.coloured(widget.hovered ? ui::foreground : ui::muted));
}

}  // namespace

MenuChoice draw_top_bar(const Rect& box, MatchController& controller, const TopBarInfo& facts) {
    TitleBar bar(box);
    MenuChoice choice = MenuChoice::none;
    const auto offer = [&](MenuChoice entry, const char* name, std::string_view words, std::string_view hint) {
        if (bar.button(bar.rest.cut_right(ui::text_width(words, ui::label) + 20, ui::tight_gap), name, words,
                       {.hint = hint}))
            choice = entry;
    };
    const Phase phase = controller.status().phase;
    const bool is_arena = controller.presenter().room().connection().is_watch_only();
    const bool may_change = phase != Phase::waiting_for_players && !is_arena;

    if (phase != Phase::waiting_for_players) {
        controller.presenter().is_live() ? draw_clock_controls(bar, controller) : draw_replay_badge(bar, controller);
        draw_view_picker(bar, controller);
        const std::string director_hint = controller.keys().hint("The camera follows the action", match_key::director);
        if (controller.viewports().has_director() &&
            bar.button(bar.rest.cut_left(66, ui::gap), "director", "Director",
                       {.selected = controller.viewports().is_directing(), .hint = director_hint})) {
            controller.viewports().toggle_director();
        }
    }
    if (controller.status().playtest)
        bar.text(bar.rest.cut_left(58, ui::gap), "PLAYTEST", ui::caption.coloured(ui::danger));
    offer(MenuChoice::help, "help", "Keys", "Mouse and keyboard controls (F1)");
    offer(MenuChoice::settings, "settings", "Settings", {});
    const auto offer_editor = [&] {
        if (bar.button(bar.rest.cut_right(118, ui::tight_gap), "back_to_editor", "Back to editor",
                       {.primary = true, .hint = name_keys("<Ctrl+E>")}))
            choice = MenuChoice::edit;
    };
    if (controller.presenter().is_replay_from_editor()) {
        offer_editor();
        bar.text(bar.rest.grown(-ui::gap, 0),
                 fmt::format("Playtest, seed {}", controller.presenter().client().seed().value_or(0)),
                 ui::label.right_aligned());
        return choice;
    }
    offer(MenuChoice::replays, "replays", "Replays", name_keys("Watch or resume a past match (<Ctrl+O>)"));
    if (controller.presenter().is_in_replay()) {
        const replay::ReplayHeader& header = controller.presenter().replay_client()->playback().replay().header();
        const std::string date = "  " + date_text(header.started_at);
        bar.rest.cut_right(ui::gap);
        bar.text(bar.rest.cut_right(ui::text_width(date, ui::small_muted)), date, ui::small_muted);
        bar.text(bar.rest, map_title(header), ui::label.right_aligned());
        ui::test_dump::record_fact("replay.title", map_title(header));
        return choice;
    }
    if (facts.is_map_test) {
        offer_editor();
    } else if (may_change) {
        offer(MenuChoice::new_match, "new_match", "New match", name_keys("Seat agents, bots and yourself (<Ctrl+N>)"));
    }
    if (may_change && phase == Phase::finished && controller.presenter().is_live())
        offer(MenuChoice::result, "show_result", "Result", {});
    // A full bar has no space for these buttons. Their shortcuts still work.
    const std::string rooms = facts.rooms > 1 ? controller.presenter().room_id() : "Rooms";
    if (bar.rest.size().x > ui::text_width(rooms, ui::label) + 20)
        offer(MenuChoice::rooms, "rooms", rooms,
              is_arena ? name_keys("Switch between matches (<Ctrl+L>)")
                       : name_keys("Switch between matches, or start another beside this one (<Ctrl+L>)"));
    if (may_change && bar.rest.size().x > 60)
        offer(MenuChoice::invite, "invite", "Invite", name_keys("Bring in a coach, an observer or a dev (<Ctrl+I>)"));
    if (!is_arena && bar.rest.size().x > challenges_button_room)
        offer(MenuChoice::challenges, "challenges", "Challenges",
              controller.keys().hint("Set battles, with your best results", match_key::challenges));
    bar.rest.cut_right(ui::gap);
    draw_address(bar, controller, facts.url);
    return choice;
}

void draw_screenshot_top_bar(const Rect& box, const MatchController& controller, std::string_view title) {
    TitleBar bar(box);
    draw_time(bar, controller, controller.status(), controller.status().time_limit);
    if (const Viewer seat = controller.presenter().viewer()) draw_viewer_label(bar, *seat);
    bar.text(bar.rest, title, ui::strong.right_aligned());
}

}  // namespace sandtable::app
