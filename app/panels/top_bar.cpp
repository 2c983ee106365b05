#include <fmt/format.h>

#include "app/panels/panels.hpp"
#include "app/platform/window.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

constexpr float tight = 3;
constexpr float loose = 18;

void clock(ui::Panel& bar, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    bar.text(bar.rest.cut_left(52, 2), clock_text(desk.view().time.amount()), ui::heading.to_right());
    bar.text(bar.rest.cut_left(52, ui::gap), " / " + clock_text(status.time_limit.amount()), ui::aside);

    const Rect pause = bar.rest.cut_left(30, tight);
    const ui::ButtonStyle style{.selected = status.paused,
                                .enabled = status.phase == Phase::battle,
                                .hint = status.paused ? "Go on (Space)" : "Pause (Space)"};
    if (bar.button(pause, "pause", "", style)) desk.toggle_pause();
    const glm::vec2 middle = pause.centre();
    if (status.paused) {
        bar.polygon({middle + glm::vec2(-4, -6), middle + glm::vec2(6, 0), middle + glm::vec2(-4, 6)},
                    ui::ink_on(style));
    } else {
        for (const float x : {-5.0F, 2.0F}) bar.fill(Rect::at(middle + glm::vec2(x, -5), {3, 10}), ui::ink_on(style));
    }
    for (const int speed : {1, 2, 4}) {
        if (bar.button(bar.rest.cut_left(30, tight), fmt::format("speed.{}", speed), fmt::format("{}×", speed),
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
    if (const Viewer own = vantage.viewer(); own && !vantage.may_see_all()) {
        ui::draw_emblem(bar, bar.rest.cut_left(12, 6), *own, colour_of(*own));
        bar.text(bar.rest.cut_left(130, loose), fmt::format("Through {}'s eyes", own->colour()), ui::aside);
        return;
    }
    const bool split = vantage.is_split();
    if (bar.button(bar.rest.cut_left(38, tight), "view.all", "All",
                   {.selected = !split && !vantage.viewer(), .hint = "See everything (W goes to the next view)"})) {
        vantage.look_through(spectator);
    }
    for (Seat seat; seat.index < vantage.status().participants.size(); ++seat.index) {
        const std::string name = capitalised(seat.colour());
        Rect box = bar.rest.cut_left(ui::width_of(name, ui::label) + 30, tight);
        const std::string hint = fmt::format("See only what {} sees", seat.colour());
        const ui::ButtonStyle style{.selected = vantage.viewer() == seat, .hint = hint};
        if (bar.button(box, fmt::format("view.{}", seat.colour()), "", style)) vantage.look_through(seat);
        box.cut_left(7);
        ui::draw_emblem(bar, box.cut_left(10, 5), seat, colour_of(seat));
        bar.text(box, name, ui::label.in(ui::ink_on(style)));
    }
    if (bar.button(bar.rest.cut_left(46, loose), "view.split", "Split",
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
    ui::Panel bar("top_bar", box, ui::Backing::bar);
    bar.fill(Rect(box).cut_bottom(1), ui::seam);
    MenuChoice choice = MenuChoice::none;
    const auto offer = [&](MenuChoice entry, const char* name, std::string_view words, std::string_view hint) {
        if (bar.button(bar.rest.cut_right(ui::width_of(words, ui::label) + 20, tight), name, words, {.hint = hint}))
            choice = entry;
    };
    const Phase phase = desk.status().phase;

    bar.text(bar.rest.cut_left(96, 6), "Sandtable", ui::heading.in(ui::brass));
    if (phase != Phase::waiting_for_players) {
        clock(bar, desk);
        view_picker(bar, desk.vantage());
        if (bar.button(bar.rest.cut_left(66, ui::gap), "director", "Director",
                       {.selected = desk.viewfinder().is_directing(), .hint = "The camera follows the action (F)"})) {
            desk.viewfinder().toggle_director();
        }
    }
    if (desk.status().playtest) bar.text(bar.rest.cut_left(58, ui::gap), "PLAYTEST", ui::caption.in(ui::alarming));
    offer(MenuChoice::help, "help", "Keys", "The mouse and the keys (F1)");
    offer(MenuChoice::settings, "settings", "Settings", {});
    if (phase != Phase::waiting_for_players)
        offer(MenuChoice::new_match, "new_match", "New match", "Seat agents, bots and yourself (Ctrl+N)");
    if (phase == Phase::finished) offer(MenuChoice::result, "show_result", "Result", {});
    if (facts.has_other_rooms) offer(MenuChoice::next_room, "next_room", desk.status().room_id, "Go to the next room");
    bar.rest.cut_right(ui::gap);
    address(bar, desk, facts.url);
    return choice;
}

}  // namespace sandtable::app
