#include "app/games/battle/hud/battle_hud.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/games/battle/hud/battle_key_help.hpp"
#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/hud/battle_result.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/hud/goal_texts.hpp"
#include "app/games/battle/hud/melee_overlay.hpp"
#include "app/games/battle/hud/screenshot_legend.hpp"
#include "app/games/battle/hud/strength_chart.hpp"
#include "app/games/battle/story/battle_event_text.hpp"
#include "app/games/battle/story/battle_feed.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/battle/model/situation.hpp"

namespace sandtable::app {
namespace {

constexpr float minimap_side = 148;

constexpr GameLabels battle_labels{

    .seats = "ARMIES",
    .in_real_time = "The battle never waits. An agent that thinks slowly gives fewer orders.",
    .curves = "STRENGTH",
    .is_out = "'s army is broken",
    .long_step = "10 s",
    .axes = "North is up. Metres: x runs east, y north.",
    .unseen = "any grey ground is out of sight",
    .all_seen = "Every army is shown.",
    .has_feed_switches = true};

/// Says how many of an enemy's regiments the viewer has seen.
std::string enemy_count_text(const battle::View& view, Seat enemy) {
    const auto in_sight =
        std::ranges::count_if(view.seen, [&](const battle::VisibleRegiment& seen) { return seen.id.seat == enemy; });
    const int unseen = view.never_seen(enemy);
    if (view.armies[enemy.index].regiments == 0) return "None seen yet";
    if (unseen == view.armies[enemy.index].regiments)
        return unseen == 1 ? "1 regiment, not seen yet" : fmt::format("{} regiments, none seen yet", unseen);
    return fmt::format("{} in sight{}", in_sight, unseen > 0 ? fmt::format(", {} never seen", unseen) : "");
}

class BattleHud final : public GameHud {
public:
    [[nodiscard]] const GameLabels& labels() const override { return battle_labels; }

    [[nodiscard]] std::vector<KeyActionGroup> key_actions() const override { return battle_key_actions(); }
    [[nodiscard]] std::vector<KeyHelpSection> key_help(const KeyBindings& keys) const override {
        return battle_key_help(keys);
    }

    // Perspective narrows the far side of the table, so only its near corners reach under the side panels.
    [[nodiscard]] Rect camera_area_in(const Rect& uncovered) const override { return uncovered.grown(64.8F, 0); }

    void draw_ground_overlays(const Viewport& viewport, const MatchController& controller) const override {
        draw_order_overlays(viewport, controller);
    }

    void draw_labels(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                     const MatchController& controller) const override {
        if (controller.status().phase == match::Phase::waiting_for_players) return;
        draw_debug_overlays(viewport, battle_input(controller).debug_overlays(), battle_input(controller).inspected(),
                            placed, [&] {
                                draw_melee_overlay(viewport, placed);
                                draw_regiment_banners(viewport, placed, controller);
                            });
    }

    [[nodiscard]] std::string army_name(const MatchController& controller, Seat seat) const override {
        return battle_input(controller).view().armies[seat.index].name;
    }
    [[nodiscard]] std::vector<GoalLine> goal_lines(const MatchController& controller) const override {
        return goal_lines_of(battle_input(controller).view());
    }
    [[nodiscard]] BriefingText briefing(const MatchController& controller) const override {
        return briefing_of(battle_input(controller).view());
    }

    [[nodiscard]] float player_summary_height() const override { return 16; }

    void draw_player_summary(const ui::Painter& painter, Rect box, const MatchController& controller,
                             Seat seat) const override {
        const BattleScene& scene = battle_input(controller).scene();
        const battle::View& view = scene.view();
        if (!is_friendly(view, seat)) {
            const bool is_out = view.armies[seat.index].broken;
            return painter.text(box, is_out ? "Out of the battle" : enemy_count_text(view, seat), ui::small_muted);
        }
        const float strength = scene.stats().strength_samples().back().strength[seat.index];
        painter.text(box.cut_right(32, 4), fmt::format("{:.0f}", strength), ui::label.right_aligned());
        painter.progress_bar(box.grown(0, -4), strength / scene.stats().greatest_strength(), colour_of(seat));
    }

    void draw_idle_countdown(const ui::Painter& painter, Rect& line, const Scene& agents_scene) const override {
        const std::optional<Ticks> left = battle_scene(agents_scene).view().auto_advance_in;
        if (!left || *left > battle::auto_advance_warning) return;
        const std::string words =
            *left > 0_s ? fmt::format("45 s rule: {:.0f} s", std::ceil(left->amount())) : "45 s rule: on";
        painter.text(line.cut_right(ui::text_width(words, ui::footnote), 4), words, ui::footnote.coloured(ui::danger));
    }

    void draw_side_panels(Rect& left, Rect& right, MatchController& controller,
                          unsigned minimap_texture) const override {
        if (!controller.presenter().is_split())
            draw_minimap(left.cut_bottom(minimap_side, ui::gap).cut_left(minimap_side), controller, minimap_texture);
        draw_regiment_panel(left, controller);
        draw_end_turn_panel(right, controller);
        draw_order_options_panel(right, controller);
        if (battle_input(controller).debug_overlays().is_on(DebugOverlay::numbers))
            draw_combat_breakdown_panel(right, controller);
    }

    [[nodiscard]] MenuChoice draw_debug_tools(Rect left, Rect safe_area, MatchController& controller) const override {
        left.cut_left(minimap_side, ui::narrow_gap);
        return draw_debug_bar(left, safe_area, controller);
    }

    [[nodiscard]] float commands_height() const override { return command_bar_height; }
    void draw_commands(const Rect& area, MatchController& controller) const override {
        draw_command_bar(area, controller);
    }

    [[nodiscard]] std::string instruction(const MatchController& controller) const override {
        const OrderBuilder& builder = battle_input(controller).controls().builder();
        if (builder.needs_watched()) return "Pick the regiment to wait for: click it, or Tab and Enter";
        const auto& pending_order = builder.pending_order();
        if (!pending_order) return {};
        if (pending_order->kind == battle::OrderKind::cast) {
            return fmt::format("Pick a target for {}: click it, or Tab and Enter",
                               battle_input(controller).view().rules->spells[pending_order->spell].id);
        }
        if (pending_order->needs_target()) return "Pick an enemy: click it, or Tab and Enter";
        return fmt::format("Pick a spot: click, drag a line, or use the arrows and Enter. Turn with {}. Shift queues",
                           controller.keys().names_of({battle_key::turn_left, battle_key::turn_right}));
    }

    [[nodiscard]] std::vector<FeedLine> feed_lines(std::span<const match::Event* const> events,
                                                   const match::PlayerSnapshot& snapshot, const MatchStats* stats,
                                                   std::size_t most) const override {
        return battle_feed(events, BattleNames(snapshot, stats), most);
    }
    [[nodiscard]] bool is_block(const match::Event& event) const override { return reports_a_block(event); }
    [[nodiscard]] std::string event_text(const match::Event& event, const match::PlayerSnapshot& snapshot,
                                         const MatchStats* stats) const override {
        return plain_event_text(event, BattleNames(snapshot, stats));
    }

    [[nodiscard]] std::vector<ChanceSample> chance_history(const match::PlayerSnapshot& /*snapshot*/,
                                                           const MatchStats* stats) const override {
        return battle_stats(*stats).chance_samples();
    }

    void draw_timeline_chart(const ui::Painter& painter, const Rect& box, const MatchController& controller,
                             ChartRange range, Ticks span) const override {
        const BattleScene& scene = battle_input(controller).scene();
        draw_strength_chart(
            painter, box,
            range == ChartRange::latest ? battle_stats(*controller.presenter().last_stats()) : scene.stats(),
            scene.view(), span);
    }

    [[nodiscard]] std::optional<glm::vec2> draw_timeline_event(const ui::Painter& painter, glm::vec2 at,
                                                               const match::Event& event, Seat seat) const override {
        const Colour colour = ui::seat_text_colour(seat);
        if (event.kind == "charge") {
            painter.polyline({at + glm::vec2(-1.5F, -3), at + glm::vec2(1.5F, 0), at + glm::vec2(-1.5F, 3)}, colour,
                             1.3F);
        } else if (event.kind == "flee") {
            painter.fill(Rect::at(at - glm::vec2(2, 4), {1, 8}), colour);
            painter.polygon({at + glm::vec2(-1, -4), at + glm::vec2(4, -2), at + glm::vec2(-1, 0.5F)}, colour);
        } else if (event.kind == "spell") {
            ui::draw_unit_icon(painter, Rect{at, at}.grown(3.5F), UnitShape::staff, colour);
        } else {
            return std::nullopt;
        }
        return at;
    }

    [[nodiscard]] std::optional<std::string_view> result_reason_text(const match::MatchResult& result,
                                                                     const Teams& teams) const override {
        if (result.reason == name_of(battle::EndReason::last_army_standing) && teams.has_allies())
            return "last team standing";
        if (result.reason == name_of(battle::EndReason::goal_reached)) return "decided by a goal";
        if (result.reason != name_of(battle::EndReason::time_limit) || result.winners.empty()) return std::nullopt;
        return "strongest at the time limit";
    }

    [[nodiscard]] std::vector<std::string> deciding_goals(const MatchController& controller) const override {
        return deciding_goals_of(battle_input(controller).view());
    }

    [[nodiscard]] int team_strength(const match::PlayerSnapshot& snapshot, Seat seat) const override {
        const auto view = snapshot.view_as<battle::View>();
        Ratio strength;
        for (const Seat member : view->teams.members_of(seat)) strength += known_strength(*view, member);
        return static_cast<int>(std::lround(strength.amount()));
    }

    void draw_result(ui::Panel& panel, const MatchController& controller, const MatchReport* report) const override {
        draw_battle_result(panel, controller, report);
    }

    void draw_screenshot_ground_overlays(const Viewport& viewport) const override {
        draw_metre_grid(viewport);
        draw_screenshot_order_overlays(viewport);
    }

    [[nodiscard]] std::vector<UnitBanner> draw_screenshot_labels(const Viewport& viewport) const override {
        BannerLayout layout = BannerLayout::at_full_size();
        layout.arrange(viewport, 0);
        draw_screenshot_banners(viewport, layout.banners());
        return layout.banners();
    }

    void draw_screenshot_legend(Rect left, Rect right, const match::RoomStatus& status,
                                const Scene& scene) const override {
        draw_regiment_legend(left, right, status, battle_scene(scene));
    }

    void record_test_dump(const MatchController& controller) const override {
        using namespace ui::test_dump;
        const BattleScene& scene = battle_input(controller).scene();
        record_number("curves_from", scene.stats().strength_samples().front().time.amount());
        std::vector<std::string> selection;
        for (const battle::RegimentId id : battle_input(controller).controls().builder().selection())
            selection.push_back(id.text());
        record_fact("selection", join_words(selection, "and"));
        for (const RegimentVisual& visual : scene.regiments()) {
            const std::string id = visual.state.id.text();
            record_number(id + ".x", visual.state.pose.position.x.amount());
            record_number(id + ".y", visual.state.pose.position.y.amount());
            record_number(id + ".facing", visual.state.pose.facing.degrees());
            record_fact(id + ".activity", visual.state.activity == battle::Activity::charging
                                              ? "charging"
                                              : name_of(visual.state.activity));
            const battle::OwnRegiment* own = scene.view().find_friend(visual.state.id);
            if (own != nullptr && own->order) record_fact(id + ".order", order_text(*own->order, *scene.view().rules));
            if (own == nullptr) continue;
            std::vector<std::string> queued;
            for (const battle::Order& order : own->queued) queued.push_back(order_text(order, *scene.view().rules));
            record_fact(id + ".queued", fmt::format("{}", fmt::join(queued, "; ")));
        }
    }
};

}  // namespace

const GameHud& battle_hud() {
    static const BattleHud hud;
    return hud;
}

}  // namespace sandtable::app
