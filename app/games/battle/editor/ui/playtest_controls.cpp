#include "app/games/battle/editor/ui/playtest_controls.hpp"

#include <fmt/format.h>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/setup/battle_ladder.hpp"
#include "app/input/key_names.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float playtest_button_height = 32;

void draw_playtest_bot(const ui::Panel& panel, Rect row, PlaytestRunner& runner, const battle::Map& map, Seat seat) {
    ui::draw_emblem(panel, row.cut_left(12, 7), seat, colour_of(seat));
    const std::string name = fmt::format("playtest.bot.{}", seat.colour());
    if (panel.button(row.cut_left(property_height), name + ".previous", "<")) runner.step_bot(map, seat, -1);
    if (panel.button(row.cut_right(property_height), name + ".next", ">")) runner.step_bot(map, seat, 1);
    const std::string bot = playtest_bot_of(runner.bots(), map, seat);
    const BotLevel level = battle_ladder().of(bot);
    std::ignore = panel.hit_area(row, name + ".level", level.style);
    panel.text(row, level.label(), ui::small.centred());
    ui::test_dump::record_fact(name, bot);
}

void draw_playtest_buttons(const ui::Panel& panel, Rect row, PlaytestRunner& runner, const MapEditor& editor) {
    const bool has_changed = runner.change(editor) != PlaytestChange::none;
    if (runner.is_running()) {
        if (panel.button(has_changed ? row.cut_right(52, ui::narrow_gap) : row, "playtest.stop", "Stop",
                         {.hint = "Stop, and keep the games that have ended (Space)"}))
            runner.stop();
        if (!has_changed) return;
    }
    const bool adds = !has_changed && runner.games_done() > 0;
    if (panel.button(row, "playtest.play", fmt::format("Play {} {}", runner.batch(), adds ? "more" : "games"),
                     {.primary = !adds,
                      .hint = adds ? "Add games to these results (Space)" : "Start again, with the map as it now is"}))
        runner.play(editor);
}

void draw_heat_kinds(ui::Panel& panel, HeatChoice& choice) {
    constexpr std::array<std::string_view, playtest::heat_kind_names.size() + 1> hints{
        "Where regiments march",
        "Where regiments fight",
        "Where soldiers fall",
        "Where regiments break and flee",
        "Where regiments want to move and cannot",
        "Show the bare field"};
    Rect row;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        if (index % 2 == 0) row = panel.rest.cut_top(property_height, ui::narrow_gap);
        const bool is_kind = index < playtest::heat_kind_names.size();
        const auto kind = is_kind ? std::optional(static_cast<playtest::HeatKind>(index)) : std::nullopt;
        const std::string_view name = is_kind ? playtest::heat_kind_names[index] : "none";
        const ui::ButtonStyle style{.selected = kind == choice.kind, .hint = hints[index]};
        const Rect box = grid_cell(row, index % 2, 2);
        if (panel.button(box, fmt::format("heat.{}", name), "", style)) choice.kind = kind;
        panel.text(box.grown(-8, 0), capitalised(name), ui::label.coloured(ui::button_text_colour(style)));
        panel.text(box.grown(-7, 0), std::to_string(is_kind ? index + 1 : 0), ui::caption.right_aligned());
        if (style.selected) ui::test_dump::record_fact("heat", name);
    }
}

void draw_heat_seats(const ui::Panel& panel, const Rect& row, HeatChoice& choice, std::size_t seats) {
    if (panel.button(grid_cell(row, 0, seats + 1), "heat.all", "All",
                     {.selected = !choice.seat, .hint = "Every seat's heat (Tab for the next seat)"}))
        choice.seat.reset();
    for (Seat seat; seat.index < seats; ++seat.index) {
        const Rect box = grid_cell(row, seat.index + 1, seats + 1);
        const bool is_enabled = choice.version != HeatVersion::change;
        const std::string hint =
            is_enabled ? fmt::format("Only {}'s heat", seat.colour()) : "The change is shown for all seats together";
        if (panel.button(box, fmt::format("heat.{}", seat.colour()), "",
                         {.selected = choice.seat == seat, .enabled = is_enabled, .hint = hint}))
            choice.seat = seat;
        ui::draw_emblem(panel, box.centred({12, 12}), seat, colour_of(seat).faded(is_enabled ? 1 : 0.35F));
    }
}

}  // namespace

void draw_playtest_setup(Rect& column, PlaytestLab& lab, MapEditor& editor) {
    PlaytestRunner& runner = lab.runner();
    const float height = property_pitch * static_cast<float>(editor.seats() + 2) + 2 * caption_pitch +
                         playtest_button_height + 2 * ui::padding + 2 * ui::gap;
    ui::Panel panel("playtest.setup", column.cut_top(height, ui::gap));
    const bool closes =
        panel.button(panel.rest.cut_top(property_height, ui::padding), "playtest.close", "Edit the map (Esc)",
                     {.hint = "The games go on, and the heat stays on the field"});
    panel.text(panel.rest.cut_top(14, 6), "GAMES", ui::caption);
    std::vector<RowChoice> sizes;
    sizes.reserve(playtest_sizes.size());
    for (const std::size_t games : playtest_sizes) sizes.push_back({std::to_string(games), std::to_string(games)});
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(playtest_sizes, runner.batch()) - playtest_sizes.begin());
    if (const auto size =
            draw_choice_row(panel, panel.rest.cut_top(property_height, ui::gap), "playtest.games", sizes, chosen))
        runner.set_batch(playtest_sizes[*size]);
    panel.text(panel.rest.cut_top(14, 6), "BOTS", ui::caption);
    for (Seat seat; seat.index < editor.seats(); ++seat.index)
        draw_playtest_bot(panel, panel.rest.cut_top(property_height, ui::narrow_gap), runner, editor.map(), seat);
    draw_playtest_buttons(panel, panel.rest.cut_bottom(playtest_button_height), runner, editor);
    if (closes) lab.close(editor);
}

void draw_heat_choices(Rect& column, PlaytestLab& lab) {
    const auto& results = lab.runner().results();
    if (!results) return;
    const HeatOverlay* overlay = lab.heat().overlay();
    const float height = caption_pitch + property_pitch * (results->before ? 5 : 4) + 2 * ui::padding +
                         (overlay != nullptr ? HeatOverlay::legend_height + ui::gap : 0);
    ui::Panel panel("playtest.heat", column.cut_top(height, ui::gap));
    HeatChoice choice = lab.heat().choice();
    panel.text(panel.rest.cut_top(14, 6), "HEAT MAP", ui::caption);
    draw_heat_kinds(panel, choice);
    panel.rest.cut_top(ui::narrow_gap);
    draw_heat_seats(panel, panel.rest.cut_top(property_height, ui::narrow_gap), choice, results->request.seats);
    if (results->before) {
        const auto version =
            draw_choice_row(panel, panel.rest.cut_top(property_height, ui::narrow_gap), "heat",
                            {{"before", "Before", name_keys("The saved version, with its own terrain (<B>)")},
                             {"after", "After", name_keys("The version that you have edited (<B>)")},
                             {"change", "Change", "Where there is more heat than before, and where less"}},
                            std::to_underlying(choice.version));
        if (version) choice.version = static_cast<HeatVersion>(*version);
    }
    if (overlay != nullptr) overlay->draw_legend(panel, panel.rest.cut_bottom(HeatOverlay::legend_height));
    if (choice != lab.heat().choice()) lab.heat().choose(choice);
}

void draw_playtest_strip(Rect safe_area, PlaytestLab& lab, MapEditor& editor) {
    if (!lab.runner().has_begun()) return;
    const bool is_old = lab.runner().change(editor) == PlaytestChange::map;
    const bool has_heat = lab.heat().overlay() != nullptr;
    const HeatOverlay* shown = lab.shown_heat();
    const std::string subject = shown != nullptr ? heat_title(shown->scale().kind()) + " in" : "Playtest:";
    const std::string text =
        fmt::format("{} {}{}", subject, playtest_progress_text(lab.runner()), is_old ? " of an older version" : "");
    // Its width is fixed, so that the buttons stay in place while the count of games grows.
    const Rect box = safe_area.cut_bottom(36).centred({450, 36});
    const ui::Panel panel("playtest.strip", box);
    Rect row = box.grown(-5);
    if (panel.button(row.cut_right(68, ui::tight_gap), "playtest.results", "Results")) lab.open(editor);
    if (panel.button(row.cut_right(52, ui::tight_gap), "playtest.heat_switch", "Heat",
                     {.selected = shown != nullptr, .enabled = has_heat, .hint = "Show the heat map while you edit"}))
        lab.toggle_heat_while_editing();
    row.cut_left(7);
    panel.text(row, text, ui::small.coloured(is_old ? ui::accent : ui::foreground));
    ui::test_dump::record_fact("playtest.strip", text);
}

std::string playtest_progress_text(const PlaytestRunner& runner) {
    const std::size_t done = runner.games_done();
    return runner.is_running() ? fmt::format("{} of {} games", done, std::max(done, runner.games_wanted()))
                               : pluralize(done, "game", "games");
}

}  // namespace sandtable::app
