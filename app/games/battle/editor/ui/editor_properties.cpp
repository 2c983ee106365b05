// The editor's right column: the map's own particulars, the selected piece's, and the warnings.

#include <fmt/format.h>

#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {
namespace {

constexpr float detail_height = 26;
constexpr float detail_pitch = detail_height + ui::narrow_gap;

/// Gives -1 or 1 for the button that was clicked, and else 0.
int stepper(ui::Panel& panel, std::string_view name, std::string_view value) {
    Rect row = panel.rest.cut_top(detail_height, ui::narrow_gap);
    panel.text(row.cut_left(64), capitalised(name), ui::aside);
    const bool less = panel.button(row.cut_left(detail_height), fmt::format("piece.{}.less", name), "-");
    const bool more = panel.button(row.cut_right(detail_height), fmt::format("piece.{}.more", name), "+");
    panel.text(row, value, ui::small.centred());
    ui::probe::note_fact(fmt::format("piece.{}", name), value);
    return static_cast<int>(more) - static_cast<int>(less);
}

void feature_details(ui::Panel& panel, Editor& editor, Piece piece) {
    const Length size = size_of(editor.map(), piece);
    if (const int change =
            stepper(panel, piece.is_of_a_river() ? "width" : "radius", fmt::format("{:g} m", size.amount())))
        return void(editor.edit([&](MapEdit& map) { map.resize(piece, size + 1_m * change); }));
    if (piece.kind != Piece::Kind::hill) return;
    const Length height = editor.map().terrain.hills[piece.index].height;
    if (const int change = stepper(panel, "height", fmt::format("{:g} m", height.amount())))
        editor.edit([&](MapEdit& map) { map.set_height(piece, height + 1_m * change); });
}

void order_buttons(ui::Panel& panel, Editor& editor, Piece piece, const battle::Recruit& recruit) {
    using battle::OrderKind;
    const auto& order = recruit.first_order;
    const Pose pose = editor.pose_of(piece);
    const std::string words = !order                              ? "No first order"
                              : order->kind == OrderKind::retreat ? "Retreat"
                                                                  : capitalised(order_text(*order, editor.rules()));
    panel.text(panel.rest.cut_top(20, ui::narrow_gap), words, order ? ui::small : ui::aside);
    ui::probe::note_fact("piece.order", words);
    const Point post = order && order->kind == OrderKind::move ? order->place : pose.position;
    const std::array<std::pair<std::string_view, std::optional<battle::Order>>, 4> choices{
        {{"none", std::nullopt},
         {"hold", battle::Order{.kind = OrderKind::hold}},
         {"defend", battle::Order{.kind = OrderKind::defend, .place = post, .radius = battle::default_defend_radius}},
         {"retreat", battle::Order{.kind = OrderKind::retreat}}}};
    Rect row = panel.rest.cut_top(detail_height, ui::narrow_gap);
    for (const auto& choice : choices) {
        const std::string name = capitalised(choice.first);
        if (panel.button(row.cut_left(ui::width_of(name, ui::label) + 16, ui::tight_gap),
                         fmt::format("piece.order.{}", choice.first), name))
            editor.edit([&](MapEdit& map) { map.set_order(piece, choice.second); });
    }
}

void regiment_details(ui::Panel& panel, Editor& editor, Piece piece) {
    const battle::Recruit recruit = editor.map().armies[piece.index][piece.part];
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const auto change = [&](const std::function<void(battle::Recruit&)>& how) {
        editor.edit([&](MapEdit& map) { map.change_regiment(piece, how); });
    };
    if (const int step = stepper(panel, "type", types[recruit.type].name)) {
        change([&](battle::Recruit& each) {
            each.type = (recruit.type + (step > 0 ? 1 : types.size() - 1)) % types.size();
            if (each.first_order && each.first_order->kind == battle::OrderKind::cast) each.first_order.reset();
        });
    }
    const double facing = editor.pose_of(piece).facing.degrees();
    if (const int step = stepper(panel, "facing", fmt::format("{}°", std::lround(facing))))
        editor.edit([&](MapEdit& map) { map.turn(piece, Angle::from_degrees(std::round(facing / 15 + step) * 15)); });
    for (const auto share : {&battle::Recruit::health, &battle::Recruit::morale}) {
        const auto name = share == &battle::Recruit::health ? "health" : "morale";
        if (const int step = stepper(panel, name, fmt::format("{:.0f}", (recruit.*share).amount() * 100)))
            change([&](battle::Recruit& each) {
                each.*share = std::clamp(recruit.*share + 10_percent * step, 10_percent, 100_percent);
            });
    }
    order_buttons(panel, editor, piece, recruit);
}

/// True if it was clicked.
bool map_field(ui::Panel& panel, const std::string& name, const std::string& text, std::string_view invitation,
               const TextLine* typed) {
    const Rect box = panel.rest.cut_top(detail_height + 2, ui::narrow_gap);
    const ui::Touch touch = panel.touch(box, name, typed == nullptr ? text : "");
    if (typed != nullptr) {
        draw_text_field(panel, box, *typed, invitation);
        return false;
    }
    panel.fill(box, ui::night, 4);
    if (touch.hovered) panel.frame(box, ui::seam, 4);
    panel.text(box.grown(-10, 0), text.empty() ? invitation : text, ui::body.in(text.empty() ? ui::dusty : ui::chalk));
    return touch.clicked;
}

}  // namespace

std::optional<Typing> map_panel(Rect& column, Editor& editor, const std::optional<Typing>& typing) {
    battle::Map map = editor.map();
    ui::Panel panel(
        "map", column.cut_top(2 * (detail_pitch + 2) + (map.seed ? detail_pitch : 0) + 16 + 2 * ui::padding, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), map.armies.empty() ? "MAP" : "SCENARIO", ui::caption);
    std::optional<Typing> begun;
    const auto offer = [&](std::string battle::Map::* field, const char* name, std::string_view invitation,
                           std::size_t longest) {
        if (!map_field(panel, name, map.*field, invitation, typing && typing->field == field ? &typing->line : nullptr))
            return;
        begun.emplace(Typing{field, TextLine(longest)}).line.append(map.*field);
    };
    offer(&battle::Map::name, "map.name", "Its name", content::longest_map_name);
    offer(&battle::Map::description, "map.description", "A line about it", content::longest_description);
    if (!map.seed) return begun;
    Rect row = panel.rest.cut_top(detail_height);
    const bool drops_seed = panel.button(row.cut_right(50, ui::narrow_gap), "map.drop_seed", "Drop",
                                         {.hint = "Then each play has other luck"});
    panel.text(row, fmt::format("Seed {}", *map.seed), ui::aside);
    if (drops_seed) {
        map.seed.reset();
        editor.replace_map(map);
    }
    return begun;
}

void piece_panel(Rect& column, Editor& editor) {
    const auto piece = editor.selected();
    if (!piece) return;
    const bool is_regiment = piece->kind == Piece::Kind::regiment;
    const float rows = is_regiment ? 5.8F : piece->kind == Piece::Kind::hill ? 2 : 1;
    ui::Panel panel("piece", column.cut_top(std::round((rows + 1) * detail_pitch) + 20 + 2 * ui::padding, ui::gap));
    Rect head = panel.rest.cut_top(detail_height, 2);
    const bool erases = panel.button(head.cut_right(60), "piece.delete", "Delete", {.hint = "Del"});
    const std::string title = title_of(editor.map(), *piece);
    panel.text(head, title, ui::strong.in(is_regiment ? ui::ink_of(piece->regiment().seat) : ui::chalk));
    ui::probe::note_fact("piece", title);
    const auto place = position_of(editor.map(), *piece);
    panel.text(panel.rest.cut_top(18, 6),
               place ? fmt::format("x {:.1f}, y {:.1f}", place->x.amount(), place->y.amount())
                     : "Its player deploys it, unless you drag it",
               ui::aside);
    is_regiment ? regiment_details(panel, editor, *piece) : feature_details(panel, editor, *piece);
    if (erases) editor.erase_selected();
}

void warnings_panel(Rect& column, Editor& editor) {
    const std::vector<content::MapWarning> warnings = editor.warnings();
    if (warnings.empty()) return;
    const float width = column.size().x - 2 * ui::padding;
    float height = 14 + 2 * ui::padding;
    for (const content::MapWarning& warning : warnings) height += ui::height_of(warning.text, ui::small, width) + 6;
    const Rect box = column.cut_top(std::min(height, column.size().y), ui::gap);
    ui::Panel panel("warnings", box);
    panel.frame(box, ui::alarming.faded(0.7F), ui::rounding);
    panel.text(panel.rest.cut_top(14, 6), "WARNINGS", ui::caption.in(ui::alarming));
    for (std::size_t index = 0; const content::MapWarning& warning : warnings) {
        const float needed = ui::height_of(warning.text, ui::small, width);
        if (needed > panel.rest.size().y + 1) break;
        Rect row = panel.rest.cut_top(needed, 6);
        const std::string name = fmt::format("warning.{}", index++);
        const ui::Touch touch = panel.touch(row, name);
        if (touch.hovered) panel.fill(row.grown(5, 2), ui::raised, 4);
        if (touch.clicked) editor.viewfinder().look_at(to_metres(warning.place));
        panel.paragraph(row, warning.text, ui::small);
        ui::probe::note_fact(name, warning.text);
    }
}

}  // namespace sandtable::app
