#include "app/games/hex/hud/hex_hud.hpp"

#include <fmt/format.h>

#include "app/games/hex/hud/hex_panels.hpp"
#include "app/games/hex/story/hex_chances.hpp"
#include "app/games/hex/story/hex_event_text.hpp"
#include "app/shell/dialogs/match_result_dialog.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr GameLabels hex_labels{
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

hex::CellSet highlighted_targets(const MatchController& controller) {
    return controller.presenter().commanded_seat() ? hex_input(controller).targets() : hex::CellSet();
}

std::string holding_text(const hex::Board& board, hex::Cell cell) {
    const auto owner = board.owner(cell);
    return owner ? fmt::format("{}, power {}", owner->colour(), board.power[cell]) : "neutral";
}

class HexHud final : public GameHud {
public:
    [[nodiscard]] const GameLabels& labels() const override { return hex_labels; }

    [[nodiscard]] std::vector<KeyActionGroup> key_actions() const override {
        return {{"HexWar", hex::game_name, {action_keys.begin(), action_keys.end()}}};
    }

    [[nodiscard]] std::vector<KeyHelpSection> key_help(const KeyBindings& keys) const override {
        return {{"CHOOSE",
                 {{"Click a lit hex", "Expand to it, attack it, or fortify it"},
                  {"Arrow keys", "Move the cursor"},
                  {"Tab, Shift+Tab", "The next lit hex"},
                  {"Enter", "Choose the hex at the cursor"},
                  {keys.names_of({action_keys[0], action_keys[1], action_keys[2]}),
                   "Show only expand, attack or fortify targets"},
                  {keys.names_of({action_keys[3]}), "Rally"},
                  {"Esc, right-click", "Show all targets again"}}},
                {"THE ACTIONS, IN THE ORDER THAT THEY RESOLVE",
                 {{"Rally, free", "Gain 1 energy, up to 10"},
                  {"Fortify, 1 energy", "Add 1 power to one of your hexes, up to 3"},
                  {"Attack, 2 energy", "Stronger takes the hex, at power 1"},
                  {"", "If equal, both lose 1. If weaker, yours loses 1"},
                  {"Expand, 1 energy", "A neutral hex, unless another picks it too"},
                  {"Cleanup", "A hex with no power turns neutral"},
                  {"Income", "1 energy for every 5 hexes"}}}};
    }

    // Only the board need be clear of the panels.
    [[nodiscard]] Rect camera_area_in(const Rect& uncovered) const override {
        const glm::vec2 size = uncovered.size();
        return {uncovered.low - size * glm::vec2(0.14F, 0.05F), uncovered.high + size * glm::vec2(0.14F, 0.15F)};
    }

    [[nodiscard]] std::vector<TileHighlight> tile_highlights(const MatchController& controller) const override {
        const HexInput& input = hex_input(controller);
        const hex::CellSet targets = highlighted_targets(controller);
        const auto colour_at = [&](hex::Cell cell) { return colour_of(input.request_at(cell).kind); };
        std::vector<TileHighlight> highlights;
        for (const hex::Cell cell : targets) {
            // Nearly every own hex can be fortified, so those highlights are faint.
            const bool is_faint = !input.selected_action() && input.request_at(cell).kind == hex::ActionKind::fortify;
            highlights.push_back({cell, colour_at(cell).faded(is_faint ? 0.6F : 1), is_faint ? 0 : 0.14F});
        }
        if (const auto& pending = input.scene().view().pending; pending && pending->action.has_target())
            highlights.push_back({pending->action.target, ui::accent, 0.55F});
        if (const auto cell = input.pointed_at())
            highlights.push_back(targets.has(*cell) ? TileHighlight{*cell, colour_at(*cell), 0.5F}
                                                    : TileHighlight{*cell, ui::muted, 0.2F});
        return highlights;
    }

    void draw_ground_overlays(const Viewport& viewport, const MatchController& controller) const override {
        draw_hex_numbers(viewport, controller.settings().coordinates ? CoordinateStyle::faint : CoordinateStyle::hidden,
                         highlighted_targets(controller), hex_input(controller).pointed_at());
        draw_hex_arrows(viewport);
    }

    void draw_labels(const Viewport& viewport, const std::vector<UnitBanner>& /*placed*/,
                     const MatchController& controller) const override {
        draw_hex_callouts(viewport);
        const hex::View& view = hex_input(controller).scene().view();
        const auto cell = hex_input(controller).pointed_at();
        if (!cell || (view.pending && view.pending->action.has_target() && view.pending->action.target == cell)) return;
        if (!highlighted_targets(controller).has(*cell)) {
            const std::string place = view.board.grid->hex(*cell).text();
            return draw_hex_label(viewport, *cell, fmt::format("{} {}", place, holding_text(view.board, *cell)),
                                  ui::border);
        }
        const hex::SubmitAction request = hex_input(controller).request_at(*cell);
        draw_hex_label(viewport, *cell, preview_action(view.board, view.viewer.value_or(Seat{}), request).brief,
                       colour_of(request.kind));
    }

    [[nodiscard]] float player_summary_height() const override { return hex_player_summary_height; }

    void draw_player_summary(const ui::Painter& painter, Rect box, const MatchController& controller,
                             Seat seat) const override {
        draw_hex_player_summary(painter, box, hex_input(controller).scene().animation().board(), seat);
    }

    void draw_side_panels(Rect& left, Rect& right, MatchController& controller,
                          unsigned /*minimap_texture*/) const override {
        const HexScene& scene = hex_input(controller).scene();
        draw_steps_panel(right, scene);
        ui::Panel panel("charts", left.cut_bottom(std::min(left.size().y, 232.0F), ui::gap));
        panel.rest = panel.rest.grown(0, 2);
        const float height = std::floor((panel.rest.size().y - ui::gap) / 2);
        for (const ChartMetric metric : {ChartMetric::territory, ChartMetric::energy})
            draw_titled_score_chart(panel, panel.rest.cut_top(height, ui::gap), scene.view(), metric,
                                    hex::ticks_in_a_game);
    }

    [[nodiscard]] float commands_height() const override { return action_bar_height; }
    void draw_commands(const Rect& area, MatchController& controller) const override {
        draw_action_bar(area, controller);
    }

    [[nodiscard]] std::vector<FeedLine> feed_lines(std::span<const match::Event* const> events,
                                                   const match::PlayerSnapshot& snapshot, const MatchStats* /*stats*/,
                                                   std::size_t most) const override {
        return hex_feed(events, snapshot, most);
    }
    [[nodiscard]] std::string event_text(const match::Event& event, const match::PlayerSnapshot& snapshot,
                                         const MatchStats* /*stats*/) const override {
        return plain_hex_text(event, snapshot);
    }

    [[nodiscard]] std::vector<ChanceSample> chance_history(const match::PlayerSnapshot& snapshot,
                                                           const MatchStats* stats) const override {
        return hex_chance_history(snapshot, stats);
    }

    void draw_timeline_chart(const ui::Painter& painter, const Rect& box, const MatchController& controller,
                             ChartRange range, Ticks span) const override {
        const match::PlayerSnapshot& player_snapshot =
            range == ChartRange::latest ? controller.presenter().last_snapshot() : controller.presenter().snapshot();
        const auto ticks = static_cast<int>(span.count / hex::tick_length.count);
        draw_score_chart(painter, box, *player_snapshot.view_as<hex::View>(), ChartMetric::territory, ticks);
    }

    [[nodiscard]] std::optional<glm::vec2> draw_timeline_event(const ui::Painter& painter, glm::vec2 at,
                                                               const match::Event& event, Seat seat) const override {
        const auto mentions = [&](std::string_view word) {
            return std::ranges::any_of(event.subjects, [&](const auto& subject) { return subject.second == word; });
        };
        // All players' events share the same times, so each seat's mark is offset to the left.
        at.x -= 10 * static_cast<float>(seat.index);
        if (mentions("attack")) {
            draw_action_icon(painter, Rect{at, at}.grown(4.5F), hex::ActionKind::attack, ui::seat_text_colour(seat));
        } else if (mentions("collided")) {
            for (const float way : {-3.0F, 3.0F})
                painter.polyline({at - glm::vec2(3, way), at + glm::vec2(3, way)}, ui::seat_text_colour(seat), 1.5F);
        } else {
            return std::nullopt;
        }
        return at;
    }

    [[nodiscard]] std::optional<std::string_view> result_reason_text(const match::MatchResult& result,
                                                                     const Teams& /*teams*/) const override {
        for (const auto& [name, words] : reasons) {
            if (name == result.reason) return words;
        }
        return std::nullopt;
    }

    void draw_result(ui::Panel& panel, const MatchController& controller,
                     const MatchReport* /*report*/) const override {
        const hex::View& view = *controller.presenter().last_snapshot().view_as<hex::View>();
        constexpr std::array<std::string_view, 3> titles{"ENERGY", "POWER", "HEXES"};
        draw_result_table(panel, controller, titles, [&](Seat seat) {
            return std::vector{std::to_string(view.board.energy[seat.index]),
                               std::to_string(view.board.total_power(seat)), std::to_string(view.board.hexes(seat))};
        });
        const float width = std::floor((panel.rest.size().x - ui::padding) / 2);
        for (const ChartMetric metric : {ChartMetric::territory, ChartMetric::energy})
            draw_titled_score_chart(panel, panel.rest.cut_left(width, ui::padding), view, metric,
                                    view.board.ticks_played);
    }

    void draw_screenshot_ground_overlays(const Viewport& viewport) const override {
        draw_hex_arrows(viewport);
        draw_hex_numbers(viewport, CoordinateStyle::prominent);
    }

    [[nodiscard]] std::vector<UnitBanner> draw_screenshot_labels(const Viewport& /*viewport*/) const override {
        return {};
    }

    void draw_screenshot_legend(Rect left, Rect right, const match::RoomStatus& status,
                                const Scene& scene) const override {
        const hex::View& view = hex_scene(scene).view();
        for (Seat seat; seat.index < view.board.seats; ++seat.index) {
            const bool has_acted = view.last && !view.last->before.is_out(seat);
            const std::string resolved =
                has_acted ? "Last tick: " + resolved_action_text(view.last->before, view.last->resolved_actions, seat)
                          : "";
            Rect& column = seat.index % 2 == 0 ? left : right;
            const float height = ui::text_height(resolved, ui::small, column.size().x - 2 * ui::padding);
            ui::Panel panel(fmt::format("key.{}", seat.colour()).c_str(),
                            column.cut_top(26 + hex_player_summary_height + height + 2 * ui::padding, ui::gap));
            Rect head = panel.rest.cut_top(18, 4);
            ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat));
            panel.text(head, fmt::format("{} · {}", capitalised(seat.colour()), status.participants[seat.index].name),
                       ui::strong);
            draw_hex_player_summary(panel, panel.rest.cut_top(hex_player_summary_height, 4), view.board, seat);
            panel.paragraph(panel.rest, resolved, ui::small);
        }
    }

    void record_test_dump(const MatchController& controller) const override {
        using namespace ui::test_dump;
        const HexScene& scene = hex_input(controller).scene();
        const hex::Board& board = scene.view().board;
        const auto step = scene.animation().step();
        const auto cell = hex_input(controller).pointed_at();
        record_number("ticks_played", board.ticks_played);
        record_fact("step", step ? name_of(*step) : "");
        record_fact("cursor", cell ? board.grid->hex(*cell).text() : "");
        record_fact("pending", scene.view().pending ? action_text(*board.grid, scene.view().pending->action) : "");
        for (Seat seat; seat.index < board.seats; ++seat.index)
            record_number(fmt::format("energy.{}", seat.colour()), board.energy[seat.index]);
        const hex::CellSet targets = highlighted_targets(controller);
        for (const hex::Cell each : board.grid->all()) {
            const std::string place = fmt::format("{},{}", board.grid->hex(each).q, board.grid->hex(each).r);
            const glm::vec2 pixel = controller.viewports().all().front().pixel_of(scene.layout().centre_of(each));
            record_widget("hex." + place, Rect{pixel, pixel}.grown(4));
            if (board.owner(each)) record_fact("hex." + place, holding_text(board, each));
            if (targets.has(each)) record_fact("lit." + place, name_of(hex_input(controller).request_at(each).kind));
        }
    }
};

}  // namespace

const GameHud& hex_hud() {
    static const HexHud hud;
    return hud;
}

}  // namespace sandtable::app
