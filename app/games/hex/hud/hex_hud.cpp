#include <fmt/format.h>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/shell/game_hud.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr GameWords hex_terms{
    .about =
        "In each of 25 ticks, everyone picks one action in secret: expand, attack, fortify or rally. All resolve "
        "together, and whoever ends with the most hexes wins.",
    .seats = "PLAYERS",
    .in_real_time = "A tick ends when everyone has chosen, or after 30 s. Whoever has not chosen by then rallies.",
    .curves = "TERRITORY",
    .is_out = " has no hex left",
    .long_step = "5 ticks",
    .axes = "Hexes are q, r: q runs east, r south-east.",
    .unseen = "no other's choice is shown",
    .all_seen = "Nobody's choice is shown."};

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> reasons{
    {{"most_hexes", "the most hexes"},
     {"most_power", "level on hexes, and ahead on power"},
     {"most_energy", "level on hexes and power, and ahead on energy"},
     {"shared", "level on hexes, power and energy"},
     {"all_players_out", "the last players went out together"}}};

hex::Cells lit_targets(const Desk& desk) {
    return desk.vantage().command() ? desk.hex().targets() : hex::Cells();
}

std::string holding_text(const hex::Board& board, hex::Cell cell) {
    const auto owner = board.owner(cell);
    return owner ? fmt::format("{}, power {}", owner->colour(), board.power[cell]) : "neutral";
}

class HexFace final : public Face {
public:
    [[nodiscard]] const GameWords& terms() const override { return hex_terms; }

    [[nodiscard]] std::vector<KeySection> keys() const override {
        return {{"CHOOSE",
                 {{"Click a lit hex", "Expand to it, attack it, or fortify it"},
                  {"Arrow keys", "Move the cursor"},
                  {"Tab, Shift+Tab", "The next lit hex"},
                  {"Enter", "As a click at the cursor"},
                  {"E, A, F", "Light only where to expand, attack, fortify"},
                  {"R", "Rally"},
                  {"Esc, right-click", "Light every target again"}}},
                {"THE ACTIONS, IN THE ORDER THAT THEY RESOLVE",
                 {{"Rally, free", "1 energy more, up to 10"},
                  {"Fortify, 1 energy", "1 power more on a hex of yours, up to 3"},
                  {"Attack, 2 energy", "Stronger takes the hex, at power 1"},
                  {"", "Equal, both lose 1. Weaker, yours loses 1"},
                  {"Expand, 1 energy", "A neutral hex, unless another picks it too"},
                  {"Cleanup", "A hex with no power turns neutral"},
                  {"Income", "1 energy for every 5 hexes"}}}};
    }

    // Only the board need be clear of the panels.
    [[nodiscard]] Rect stage_in(const Rect& clear) const override {
        const glm::vec2 size = clear.size();
        return {clear.low - size * glm::vec2(0.14F, 0.05F), clear.high + size * glm::vec2(0.14F, 0.15F)};
    }

    [[nodiscard]] std::vector<Glow> glows(const Desk& desk) const override {
        const HexHand& hand = desk.hex();
        const hex::Cells targets = lit_targets(desk);
        const auto colour_at = [&](hex::Cell cell) { return colour_of(hand.request_at(cell).kind); };
        std::vector<Glow> lit;
        for (const hex::Cell cell : targets) {
            // Nearly every hex of one's own can be fortified, and must not outshine the rest.
            const bool is_faint = !hand.aim() && hand.request_at(cell).kind == hex::ActionKind::fortify;
            lit.push_back({cell, colour_at(cell).faded(is_faint ? 0.6F : 1), is_faint ? 0 : 0.14F});
        }
        if (const auto& pending = hand.scene().view().pending; pending && pending->action.has_target())
            lit.push_back({pending->action.target, ui::brass, 0.55F});
        if (const auto cell = hand.pointed_at())
            lit.push_back(targets.has(*cell) ? Glow{*cell, colour_at(*cell), 0.5F} : Glow{*cell, ui::dusty, 0.2F});
        return lit;
    }

    void draw_marks(const Pane& pane, const Desk& desk) const override {
        hex_numbers(pane, Coordinates::faint, lit_targets(desk));
        hex_arrows(pane);
    }

    void draw_labels(const Pane& pane, const std::vector<Banner>& /*placed*/, const Desk& desk) const override {
        hex_callouts(pane);
        const hex::View& view = desk.hex().scene().view();
        const auto cell = desk.hex().pointed_at();
        if (!cell || (view.pending && view.pending->action.has_target() && view.pending->action.target == cell)) return;
        if (!lit_targets(desk).has(*cell)) {
            const std::string place = view.board.grid->hex(*cell).text();
            return hex_chip(pane, *cell, fmt::format("{} {}", place, holding_text(view.board, *cell)), ui::seam);
        }
        const hex::Submit request = desk.hex().request_at(*cell);
        hex_chip(pane, *cell, forecast_of(view.board, view.viewer.value_or(Seat{}), request).brief,
                 colour_of(request.kind));
    }

    [[nodiscard]] float standing_height() const override { return hex_standing_height; }

    void draw_standing(const ui::Painter& painter, Rect box, const Desk& desk, Seat seat) const override {
        hex_standing(painter, box, desk.hex().scene().playout().board(), seat);
    }

    void draw_side_panels(Rect& left, Rect& right, Desk& desk, unsigned /*plan_texture*/) const override {
        const HexScene& scene = desk.hex().scene();
        steps_panel(right, scene);
        ui::Panel panel("charts", left.cut_bottom(std::min(left.size().y, 232.0F), ui::gap));
        panel.rest = panel.rest.grown(0, 2);
        const float height = std::floor((panel.rest.size().y - ui::gap) / 2);
        for (const Measure measure : {Measure::territory, Measure::energy})
            titled_tally_chart(panel, panel.rest.cut_top(height, ui::gap), scene.view(), measure, hex::ticks_in_a_game);
    }

    [[nodiscard]] float commands_height() const override { return action_bar_height; }
    void draw_commands(const Rect& room, Desk& desk) const override { action_bar(room, desk); }

    [[nodiscard]] std::optional<FeedLine> retell(const match::Event& event, FeedLine line) const override {
        if (event.kind == "action" && !event.routine) line.colour = ui::chalk;
        line.ends_a_turn = event.kind == "action" || event.kind == "order" || event.kind == "eliminated";
        return line;
    }

    void draw_curves(const ui::Painter& painter, const Rect& box, const Desk& desk, Reach reach,
                     Ticks span) const override {
        const match::Outlook& outlook =
            reach == Reach::latest ? desk.vantage().latest_outlook() : desk.vantage().outlook();
        const auto ticks = static_cast<int>(span.count / hex::tick_length.count);
        draw_tally_chart(painter, box, *outlook.view_as<hex::View>(), Measure::territory, ticks);
    }

    [[nodiscard]] std::optional<glm::vec2> draw_event(const ui::Painter& painter, glm::vec2 at,
                                                      const match::Event& event, Seat seat) const override {
        const auto tells_of = [&](std::string_view word) {
            return std::ranges::any_of(event.subjects, [&](const auto& subject) { return subject.second == word; });
        };
        // All happen at the same moments, so each player has a place before the tick's end.
        at.x -= 10 * static_cast<float>(seat.index);
        if (tells_of("attack")) {
            draw_action_sign(painter, Rect{at, at}.grown(4.5F), hex::ActionKind::attack, ui::ink_of(seat));
        } else if (tells_of("collided")) {
            for (const float way : {-3.0F, 3.0F})
                painter.path({at - glm::vec2(3, way), at + glm::vec2(3, way)}, ui::ink_of(seat), 1.5F);
        } else {
            return std::nullopt;
        }
        return at;
    }

    [[nodiscard]] std::optional<std::string_view> why(const match::MatchResult& result) const override {
        for (const auto& [name, words] : reasons) {
            if (name == result.reason) return words;
        }
        return std::nullopt;
    }

    void draw_result(ui::Panel& panel, const Desk& desk) const override {
        const hex::View& view = desk.hex().scene().view();
        constexpr std::array<std::string_view, 3> titles{"ENERGY", "POWER", "HEXES"};
        draw_figures(panel, desk.status(), titles, [&](Seat seat) {
            return std::vector{std::to_string(view.board.energy[seat.index]),
                               std::to_string(view.board.total_power(seat)), std::to_string(view.board.hexes(seat))};
        });
        const float width = std::floor((panel.rest.size().x - ui::padding) / 2);
        for (const Measure measure : {Measure::territory, Measure::energy})
            titled_tally_chart(panel, panel.rest.cut_left(width, ui::padding), view, measure, view.board.ticks_played);
    }

    void draw_plain_marks(const Pane& pane) const override {
        hex_arrows(pane);
        hex_numbers(pane, Coordinates::plain);
    }

    [[nodiscard]] std::vector<Banner> draw_plain_labels(const Pane& /*pane*/) const override { return {}; }

    void draw_key(Rect left, Rect right, const match::RoomStatus& status, const Scene& scene) const override {
        const hex::View& view = scene.as<HexScene>().view();
        for (Seat seat; seat.index < view.board.seats; ++seat.index) {
            const bool has_acted = view.last && !view.last->before.is_out(seat);
            const std::string deed =
                has_acted ? "Last tick: " + deed_text(view.last->before, view.last->deeds, seat) : "";
            Rect& column = seat.index % 2 == 0 ? left : right;
            const float height = ui::height_of(deed, ui::small, column.size().x - 2 * ui::padding);
            ui::Panel panel(fmt::format("key.{}", seat.colour()).c_str(),
                            column.cut_top(26 + hex_standing_height + height + 2 * ui::padding, ui::gap));
            Rect head = panel.rest.cut_top(18, 4);
            ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat));
            panel.text(head, fmt::format("{} · {}", capitalised(seat.colour()), status.participants[seat.index].name),
                       ui::strong);
            hex_standing(panel, panel.rest.cut_top(hex_standing_height, 4), view.board, seat);
            panel.paragraph(panel.rest, deed, ui::small);
        }
    }

    void note_facts(const Desk& desk) const override {
        using namespace ui::probe;
        const HexScene& scene = desk.hex().scene();
        const hex::Board& board = scene.view().board;
        const auto step = scene.playout().step();
        const auto cell = desk.hex().pointed_at();
        note_number("ticks_played", board.ticks_played);
        note_fact("step", step ? name_of(*step) : "");
        note_fact("cursor", cell ? board.grid->hex(*cell).text() : "");
        note_fact("pending", scene.view().pending ? action_text(*board.grid, scene.view().pending->action) : "");
        for (Seat seat; seat.index < board.seats; ++seat.index)
            note_number(fmt::format("energy.{}", seat.colour()), board.energy[seat.index]);
        const hex::Cells targets = lit_targets(desk);
        for (const hex::Cell each : board.grid->all()) {
            const std::string place = fmt::format("{},{}", board.grid->hex(each).q, board.grid->hex(each).r);
            const glm::vec2 pixel = desk.panes().front().pixel_of(scene.layout().centre_of(each));
            note_widget("hex." + place, Rect{pixel, pixel}.grown(4));
            if (board.owner(each)) note_fact("hex." + place, holding_text(board, each));
            if (targets.has(each)) note_fact("lit." + place, name_of(desk.hex().request_at(each).kind));
        }
    }
};

}  // namespace

const Face& hex_face() {
    static const HexFace face;
    return face;
}

}  // namespace sandtable::app
