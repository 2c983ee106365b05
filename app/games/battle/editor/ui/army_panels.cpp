#include "app/games/battle/editor/ui/army_panels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/setup/battle_ladder.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/bots/bot_factory.hpp"

namespace sandtable::app {
namespace {

constexpr float army_list_row_height = 24;
constexpr float team_total_row_height = 20;

/// An empty one, if the map has no armies.
battle::ArmySpec army_spec_at(const MapEditor& editor, Seat seat) {
    return seat.index < editor.map().armies.size() ? editor.map().armies[seat.index] : battle::ArmySpec();
}

int placed_points_of(const MapEditor& editor, Seat seat) {
    return battle::points_of(army_spec_at(editor, seat).regiments, editor.rules());
}

void draw_team_total(const ui::Panel& panel, Rect row, const MapEditor& editor, Seat first) {
    const Teams teams = editor.map().teams();
    int points = 0;
    for (const Seat member : teams.members_of(first)) points += placed_points_of(editor, member);
    panel.text(row.cut_right(44), std::to_string(points), ui::label.right_aligned());
    panel.text(row.cut_left(56), fmt::format("Team {}", teams.number_of(first)), ui::small_muted);
    for (const Seat member : teams.members_of(first))
        ui::draw_emblem(panel, row.cut_left(10, 5), member, colour_of(member));
    ui::test_dump::record_number(fmt::format("points.team.{}", teams.number_of(first)), points);
}

void change_army_spec(MapEditor& editor, Seat seat, const std::function<void(battle::ArmySpec&)>& change) {
    editor.edit([&](MapEdit& map) { map.change_army(seat, change); });
}

void draw_army_team_choice(const ui::Panel& panel, Rect row, MapEditor& editor, Seat seat) {
    panel.text(row.cut_left(52), "Team", ui::small_muted);
    std::vector<RowChoice> choices{{"none", "Alone", "It has no allies"}};
    for (std::size_t team = 1; team <= max_seats; ++team)
        choices.push_back({std::to_string(team), std::to_string(team), "Armies with the same number are allies"});
    const auto chosen = static_cast<std::size_t>(army_spec_at(editor, seat).team);
    if (const auto team = draw_choice_row(panel, row, fmt::format("army.{}.team", seat.colour()), choices, chosen))
        change_army_spec(editor, seat, [&](battle::ArmySpec& army) { army.team = static_cast<int>(*team); });
}

void draw_army_bot_choice(const ui::Panel& panel, Rect row, MapEditor& editor, Seat seat) {
    panel.text(row.cut_left(44), "Bot", ui::small_muted);
    const BotLadder ladder = battle_ladder();
    const std::string current = army_spec_at(editor, seat).bot;
    for (std::size_t index = 0; const BotLevel& level : ladder.bots) {
        const bool is_chosen = level.bot == (current.empty() ? battle::default_bot : current);
        if (panel.button(grid_cell(row, index++, ladder.bots.size()),
                         fmt::format("army.{}.bot.{}", seat.colour(), level.bot),
                         level.is_dummy() ? capitalised(level.bot) : level.word(),
                         {.selected = is_chosen, .hint = fmt::format("{}. {}", level.label(), level.style)}))
            change_army_spec(editor, seat, [&](battle::ArmySpec& army) {
                army.bot = level.bot == battle::default_bot ? "" : level.bot;
            });
    }
}

void draw_army_stance_choice(const ui::Panel& panel, Rect row, MapEditor& editor, Seat seat) {
    panel.text(row.cut_left(52), "Stance", ui::small_muted);
    const auto stance = draw_choice_row(
        panel, row, fmt::format("army.{}.stance", seat.colour()),
        {{"attack", "Attack", "The bot commands the army from the start"},
         {"defend", "Defend", "Each regiment guards the place where it stands once its first orders are done"},
         {"keep_orders", "Keep orders", "The bot leaves each regiment alone until its first orders are done"}},
        std::to_underlying(army_spec_at(editor, seat).stance));
    if (stance)
        change_army_spec(editor, seat,
                         [&](battle::ArmySpec& army) { army.stance = static_cast<battle::BotStance>(*stance); });
}

}  // namespace

void draw_army_list(Rect& column, MapEditor& editor) {
    const Teams teams = editor.map().teams();
    const std::vector<Seat> firsts = teams.has_allies() ? teams.first_seats(editor.seats()) : std::vector<Seat>();
    const float rows = army_list_row_height * static_cast<float>(editor.seats()) +
                       team_total_row_height * static_cast<float>(firsts.size());
    ui::Panel panel("army_list", column.cut_top(rows + caption_pitch + 2 * ui::padding, ui::gap));
    const Rect caption = panel.rest.cut_top(14, 6);
    panel.text(caption, "ARMIES", ui::caption);
    panel.text(caption.grown(-6, 0), "points", ui::footnote.right_aligned());
    for (Seat seat; seat.index < editor.seats(); ++seat.index) {
        Rect row = panel.rest.cut_top(army_list_row_height);
        if (draw_choosable_row(panel, row, fmt::format("recruit.{}", seat.colour()), seat == editor.current_army,
                               "Place regiments and goals for this army"))
            editor.current_army = seat;
        row = row.grown(-6, 0);
        ui::draw_emblem(panel, row.cut_left(12, 8), seat, colour_of(seat));
        const int points = placed_points_of(editor, seat);
        panel.text(row.cut_right(44), std::to_string(points),
                   ui::small.coloured(points > 0 ? ui::foreground : ui::muted).right_aligned());
        const std::string name = army_spec_at(editor, seat).name;
        panel.text(row, name.empty() ? capitalised(seat.colour()) : name, ui::small);
        ui::test_dump::record_number(fmt::format("points.{}", seat.colour()), points);
    }
    for (const Seat first : firsts)
        draw_team_total(panel, panel.rest.cut_top(team_total_row_height).grown(-6, 0), editor, first);
}

void draw_armies_page(ui::Panel& panel, MapEditor& editor, EditorFields& fields) {
    constexpr float choices_width = 300;
    for (Seat seat; seat.index < editor.seats(); ++seat.index) {
        const Rect card = panel.rest.cut_top(2 * property_pitch + 24, ui::gap);
        panel.stroke_rect(card, ui::border, ui::rounding);
        Rect top = card.grown(-ui::padding);
        Rect bottom = top.cut_bottom(property_height, ui::gap);
        Rect head = top.cut_left(top.size().x - choices_width - 16, 16);
        ui::draw_emblem(panel, head.cut_left(16, 28), seat, colour_of(seat));
        panel.text(head.cut_right(86), fmt::format("{} points", placed_points_of(editor, seat)),
                   ui::small_muted.right_aligned());
        const std::string placeholder = capitalised(seat.colour());
        fields.text(panel, head, {fmt::format("army.{}.name", seat.colour()), placeholder},
                    army_spec_at(editor, seat).name, [&editor, seat](const std::string& text) {
                        change_army_spec(editor, seat, [&](battle::ArmySpec& army) { army.name = text; });
                    });
        draw_army_team_choice(panel, top, editor, seat);
        draw_army_stance_choice(panel, bottom.cut_right(choices_width, 16), editor, seat);
        draw_army_bot_choice(panel, bottom, editor, seat);
    }
}

}  // namespace sandtable::app
