#include <fmt/format.h>

#include "app/platform/window.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/title_bar.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

constexpr float loose = 18;

void time_of(ui::Panel& bar, const Desk& desk, const match::RoomStatus& latest, Ticks end) {
    const Ticks time = desk.vantage().time();
    if (latest.by_turns) {
        bar.text(bar.rest.cut_left(68, 2), capitalised(moment_text(latest, time)), ui::heading.to_right());
        return bar.text(bar.rest.cut_left(36, ui::gap), fmt::format(" / {}", turn_at(latest, end)), ui::aside);
    }
    bar.text(bar.rest.cut_left(52, 2), clock_text(time.amount()), ui::heading.to_right());
    bar.text(bar.rest.cut_left(52, ui::gap), " / " + clock_text(end.amount()), ui::aside);
}

/// It takes the room of the clock's buttons, so that the views stay where they are.
void past_badge(ui::Panel& bar, const Desk& desk) {
    const Vantage& vantage = desk.vantage();
    const match::RoomStatus& latest = vantage.latest_outlook().status;
    time_of(bar, desk, latest, latest.time);
    Rect box = bar.rest.cut_left(4 * (30 + ui::tight_gap), loose);
    // A step moves the time by less than the clock shows.
    if (!latest.by_turns) {
        bar.text(box.cut_right(44), fmt::format("{:.1f} s", desk.status().time.amount()),
                 {11, false, ui::dusty, ui::Align::right});
    }
    box = box.grown(0, -3);
    bar.fill(box, ui::brass, box.size().y / 2);
    bar.text(box, vantage.is_in_replay() ? "REPLAY" : "REWOUND", ui::label.in(ui::night).centred());
}

void own_eyes(ui::Panel& bar, Seat seat) {
    ui::draw_emblem(bar, bar.rest.cut_left(12, 6), seat, colour_of(seat));
    bar.text(bar.rest.cut_left(130, loose), fmt::format("Through {}'s eyes", seat.colour()), ui::aside);
}

void clock(ui::Panel& bar, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    time_of(bar, desk, status, status.by_turns && status.result ? status.time : status.time_limit);
    const Rect pause = bar.rest.cut_left(30, ui::tight_gap);
    const ui::ButtonStyle style{.selected = status.paused,
                                .enabled = status.phase == Phase::battle,
                                .hint = status.paused ? "Go on (Space)" : "Pause (Space)"};
    if (bar.button(pause, "pause", "", style)) desk.toggle_pause();
    ui::draw_glyph(bar, pause, status.paused ? ui::Glyph::play : ui::Glyph::pause, ui::ink_on(style));
    for (const int speed : {1, 2, 4}) {
        if (bar.button(bar.rest.cut_left(30, ui::tight_gap), fmt::format("speed.{}", speed), fmt::format("{}×", speed),
                       {.selected = status.clock.speed == speed, .hint = "Game speed ( [ and ] )"})) {
            desk.set_speed(speed);
        }
    }
    const auto speed = status.clock.speed;
    if (speed != 1 && speed != 2 && speed != 4) {
        bar.text(bar.rest.cut_left(34), speed ? fmt::format("{:g}×", *speed) : "max",
                 ui::label.in(ui::brass).centred());
    }
    bar.rest.cut_left(loose);
}

void view_picker(ui::Panel& bar, Vantage& vantage) {
    if (const Viewer own = vantage.viewer(); own && !vantage.may_see_all()) return own_eyes(bar, *own);
    const bool split = vantage.is_split();
    if (bar.button(bar.rest.cut_left(38, ui::tight_gap), "view.all", "All",
                   {.selected = !split && !vantage.viewer(), .hint = "See everything (W goes to the next view)"})) {
        vantage.look_through(spectator);
    }
    for (Seat seat; seat.index < vantage.status().participants.size(); ++seat.index) {
        const std::string name = capitalised(seat.colour());
        Rect box = bar.rest.cut_left(ui::width_of(name, ui::label) + 30, ui::tight_gap);
        const std::string hint = fmt::format("See only what {} sees", seat.colour());
        const ui::ButtonStyle style{.selected = vantage.viewer() == seat, .hint = hint};
        if (bar.button(box, fmt::format("view.{}", seat.colour()), "", style)) vantage.look_through(seat);
        box.cut_left(7);
        ui::draw_emblem(bar, box.cut_left(10, 5), seat, colour_of(seat));
        bar.text(box, name, ui::label.in(ui::ink_on(style)));
    }
    if (vantage.scene().has_fog() && bar.button(bar.rest.cut_left(46, loose), "view.split", "Split",
                                                {.selected = split, .hint = "Every army's view at once"}))
        vantage.split();
}

void address(ui::Panel& bar, Desk& desk, const std::string& url) {
    const std::string_view host = std::string_view(url).substr(url.find("//") + 2);
    const Rect box = bar.rest.cut_right(std::min(ui::width_of(host, ui::aside) + 14, bar.rest.size().x));
    if (box.size().x < 40) return;
    const ui::Touch touch = bar.touch(box, "address", "The MCP endpoint. Click to copy its address.");
    if (touch.clicked) {
        copy_to_clipboard(url);
        desk.tell("Copied " + url);
    }
    Rect rest = box;
    bar.disc(rest.cut_left(8, 5).centre(), 3.5F, ui::healthy);
    bar.text(rest, host, ui::aside.in(touch.hovered ? ui::chalk : ui::dusty));
}

}  // namespace

MenuChoice top_bar(const Rect& box, Desk& desk, const TopBarFacts& facts) {
    Masthead bar(box);
    MenuChoice choice = MenuChoice::none;
    const auto offer = [&](MenuChoice entry, const char* name, std::string_view words, std::string_view hint) {
        if (bar.button(bar.rest.cut_right(ui::width_of(words, ui::label) + 20, ui::tight_gap), name, words,
                       {.hint = hint}))
            choice = entry;
    };
    const Phase phase = desk.status().phase;

    if (phase != Phase::waiting_for_players) {
        desk.vantage().is_live() ? clock(bar, desk) : past_badge(bar, desk);
        view_picker(bar, desk.vantage());
        if (desk.viewfinder().has_director() &&
            bar.button(bar.rest.cut_left(66, ui::gap), "director", "Director",
                       {.selected = desk.viewfinder().is_directing(), .hint = "The camera follows the action (F)"})) {
            desk.viewfinder().toggle_director();
        }
    }
    if (desk.status().playtest) bar.text(bar.rest.cut_left(58, ui::gap), "PLAYTEST", ui::caption.in(ui::alarming));
    offer(MenuChoice::help, "help", "Keys", "The mouse and the keys (F1)");
    offer(MenuChoice::settings, "settings", "Settings", {});
    offer(MenuChoice::replays, "replays", "Replays", "Watch or resume a past match (Ctrl+O)");
    if (desk.vantage().is_in_replay()) {
        const replay::Header& header = desk.vantage().reel()->playback().replay().header();
        const std::string date = "  " + date_text(header.started_at);
        bar.rest.cut_right(ui::gap);
        bar.text(bar.rest.cut_right(ui::width_of(date, ui::aside)), date, ui::aside);
        bar.text(bar.rest, map_title(header), ui::label.to_right());
        ui::probe::note_fact("replay.title", map_title(header));
        return choice;
    }
    if (facts.is_trial) {
        if (bar.button(bar.rest.cut_right(118, ui::tight_gap), "back_to_editor", "Back to editor",
                       {.primary = true, .hint = "Ctrl+E"}))
            choice = MenuChoice::edit;
    } else if (phase != Phase::waiting_for_players) {
        offer(MenuChoice::new_match, "new_match", "New match", "Seat agents, bots and yourself (Ctrl+N)");
    }
    if (phase == Phase::finished && desk.vantage().is_live()) offer(MenuChoice::result, "show_result", "Result", {});
    // In the fullest bar there is no room for these, and their keys must do.
    const std::string rooms = facts.rooms > 1 ? desk.vantage().room_id() : "Rooms";
    if (bar.rest.size().x > ui::width_of(rooms, ui::label) + 20)
        offer(MenuChoice::rooms, "rooms", rooms, "Switch between matches, or start another beside this one (Ctrl+L)");
    if (phase != Phase::waiting_for_players && bar.rest.size().x > 60)
        offer(MenuChoice::invite, "invite", "Invite", "Bring in a coach, an observer or a dev (Ctrl+I)");
    bar.rest.cut_right(ui::gap);
    address(bar, desk, facts.url);
    return choice;
}

void caption_bar(const Rect& box, const Desk& desk, std::string_view title) {
    Masthead bar(box);
    time_of(bar, desk, desk.status(), desk.status().time_limit);
    if (const Viewer seat = desk.vantage().viewer()) own_eyes(bar, *seat);
    bar.text(bar.rest, title, ui::strong.to_right());
}

}  // namespace sandtable::app
