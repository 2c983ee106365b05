#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/hud/map_legend.hpp"
#include "app/games/battle/hud/strength_chart.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float minimap_side = 148;

constexpr GameWords battle_terms{
    .about = {},
    .seats = "ARMIES",
    .in_real_time = "The battle never waits. An agent that thinks slowly gives fewer orders.",
    .curves = "STRENGTH",
    .is_out = "'s army is broken",
    .long_step = "10 s",
    .axes = "North is up. Metres: x runs east, y north.",
    .unseen = "any grey ground is out of sight",
    .all_seen = "Every army is shown."};

/// The window shows where a thing happened, so it has no use for the coordinates that an agent needs.
std::string without_place(std::string text, Point place) {
    const std::string words = battle::place_text(place);
    for (const std::string& phrase : {" at " + words, " from " + words}) {
        if (const auto found = text.find(phrase); found != std::string::npos) text.erase(found, phrase.size());
    }
    return text;
}

/// What an army knows of an enemy's numbers.
std::string intelligence_on(const battle::View& view, Seat enemy) {
    const auto in_sight =
        std::ranges::count_if(view.seen, [&](const battle::Appearance& seen) { return seen.id.seat == enemy; });
    const int unseen = view.never_seen(enemy);
    if (unseen == view.armies[enemy.index].regiments)
        return unseen == 1 ? "1 regiment, not seen yet" : fmt::format("{} regiments, none seen yet", unseen);
    return fmt::format("{} in sight{}", in_sight, unseen > 0 ? fmt::format(", {} never seen", unseen) : "");
}

std::vector<std::string> losses_of(const BattleScene& scene, Seat seat) {
    const battle::View& view = scene.view();
    int soldiers = 0;
    int standing = 0;
    int regiments_lost = 0;
    for (const battle::OwnRegiment& regiment : view.own) {
        if (regiment.id.seat != seat) continue;
        soldiers += view.type_of(regiment).models;
        standing += regiment.models;
        regiments_lost += regiment.in_good_order() ? 0 : 1;
    }
    return {fmt::format("{:.0f}", scene.chronicle().musters().back().strength[seat.index]),
            fmt::format("{} of {}", soldiers - standing, soldiers),
            fmt::format("{} of {}", regiments_lost, view.armies[seat.index].regiments)};
}

class BattleFace final : public Face {
public:
    [[nodiscard]] const GameWords& terms() const override { return battle_terms; }

    [[nodiscard]] std::vector<KeySection> keys() const override {
        return {{"SELECT",
                 {{"Click, or drag a box", "Select regiments; Shift adds"},
                  {"Tab, Shift+Tab", "The next regiment, or the next target"},
                  {"Ctrl+A", "The whole army"},
                  {"Ctrl+1 to 9, then 1 to 9", "Make a group, and call it up"},
                  {"Esc", "Forget the order, then the selection"}}},
                {"COMMAND",
                 {{"Right-click", "Move there, or attack that enemy"},
                  {"Right-drag", "Move there, and face the way of the drag"},
                  {"Drag a regiment", "Deploy it"},
                  {"M, G, A", "Move, engage on the way, attack"},
                  {"H, D, R", "Hold, defend, retreat"},
                  {"Z, X, C, V, B", "Fireball, terror, ward, haste, mend"},
                  {"Arrow keys", "Move the cursor; Shift for long steps"},
                  {"Q, E", "Turn the facing"},
                  {"Enter", "Give the order at the cursor"},
                  {"Ctrl+Enter", "Ready, or end the turn"},
                  {"N", "Skip turns until there is news"}}},
                {"DEBUG",
                 {{"F2 to F7", "Grid, ground, graph, routes, arcs, ranges"},
                  {"F8, F9, I", "Sight probe, ruler, a regiment's numbers"},
                  {"Ctrl+E, Ctrl+Shift+E", "The map editor; edit from this moment"}}}};
    }

    // The table is narrow at the back, so its near corners may reach under the columns.
    [[nodiscard]] Rect stage_in(const Rect& clear) const override { return clear.grown(64.8F, 0); }

    void draw_marks(const Pane& pane, const Desk& desk) const override { field_overlay(pane, desk); }

    void draw_labels(const Pane& pane, const std::vector<Banner>& placed, const Desk& desk) const override {
        if (desk.status().phase == match::Phase::waiting_for_players) return;
        draw_instruments(pane, desk.battle().instruments(), desk.battle().inspected(), placed,
                         [&] { banners(pane, placed, desk); });
    }

    [[nodiscard]] float standing_height() const override { return 16; }

    void draw_standing(const ui::Painter& painter, Rect box, const Desk& desk, Seat seat) const override {
        const BattleScene& scene = desk.battle().scene();
        const battle::View& view = scene.view();
        if (view.viewer && view.viewer != seat) {
            const bool is_out = view.armies[seat.index].broken;
            return painter.text(box, is_out ? "Out of the battle" : intelligence_on(view, seat), ui::aside);
        }
        const float strength = scene.chronicle().musters().back().strength[seat.index];
        painter.text(box.cut_right(32, 4), fmt::format("{:.0f}", strength), ui::label.to_right());
        painter.meter(box.grown(0, -4), strength / scene.chronicle().greatest_strength(), colour_of(seat));
    }

    void draw_countdown(const ui::Painter& painter, Rect& line, const Scene& agents_scene) const override {
        const std::optional<Ticks> left = agents_scene.as<BattleScene>().view().auto_advance_in;
        if (!left) return;
        const std::string words =
            *left > 0_s ? fmt::format("45 s rule: {:.0f} s", std::ceil(left->amount())) : "45 s rule: on";
        painter.text(line.cut_right(ui::width_of(words, ui::footnote), 4), words,
                     ui::footnote.in(*left <= battle::silence_notice ? ui::alarming : ui::dusty));
    }

    void draw_side_panels(Rect& left, Rect& right, Desk& desk, unsigned plan_texture) const override {
        if (!desk.vantage().is_split())
            minimap(left.cut_bottom(minimap_side, ui::gap).cut_left(minimap_side), desk, plan_texture);
        regiment_panel(left, desk);
        turn_panel(right, desk);
        if (desk.battle().instruments().is_on(Instrument::numbers)) numbers_panel(right, desk);
    }

    [[nodiscard]] MenuChoice draw_workshop(Rect left, Rect stage, Desk& desk) const override {
        left.cut_left(minimap_side, ui::narrow_gap);
        return instrument_bar(left, stage, desk);
    }

    [[nodiscard]] float commands_height() const override { return command_bar_height; }
    void draw_commands(const Rect& room, Desk& desk) const override { command_bar(room, desk); }

    [[nodiscard]] std::string instruction(const Desk& desk) const override {
        const auto& aim = desk.battle().controls().commander().aim();
        if (!aim) return {};
        if (aim->kind == battle::OrderKind::cast) {
            return fmt::format("Pick a target for {}: click it, or Tab and Enter",
                               desk.battle().view().rules->spells[aim->spell].id);
        }
        if (aim->needs_target()) return "Pick an enemy: click it, or Tab and Enter";
        return "Pick a spot: click it, or the arrow keys and Enter. Drag, or Q and E, for the facing";
    }

    [[nodiscard]] std::optional<FeedLine> retell(const match::Event& event, FeedLine line) const override {
        // A charge is followed within seconds by its clash, which says more. That a march has ended is plain to see.
        if (event.kind == "charge" || event.kind == "order_done") return std::nullopt;
        if (event.kind == "flee" || event.kind == "destroyed") line.colour = ui::alarming.mixed(ui::chalk, 0.35F);
        if (event.place && event.kind != "order") line.text = in_words(without_place(line.text, *event.place));
        return line;
    }

    void draw_curves(const ui::Painter& painter, const Rect& box, const Desk& desk, Reach reach,
                     Ticks span) const override {
        const BattleScene& scene = desk.battle().scene();
        draw_strength_chart(painter, box,
                            reach == Reach::latest ? desk.vantage().latest_chronicle() : scene.chronicle(),
                            scene.view(), span);
    }

    [[nodiscard]] std::optional<glm::vec2> draw_event(const ui::Painter& painter, glm::vec2 at,
                                                      const match::Event& event, Seat seat) const override {
        const Colour colour = ui::ink_of(seat);
        if (event.kind == "charge") {
            painter.path({at + glm::vec2(-1.5F, -3), at + glm::vec2(1.5F, 0), at + glm::vec2(-1.5F, 3)}, colour, 1.3F);
        } else if (event.kind == "flee") {
            painter.fill(Rect::at(at - glm::vec2(2, 4), {1, 8}), colour);
            painter.polygon({at + glm::vec2(-1, -4), at + glm::vec2(4, -2), at + glm::vec2(-1, 0.5F)}, colour);
        } else if (event.kind == "spell") {
            ui::draw_arm(painter, Rect{at, at}.grown(3.5F), Arm::staff, colour);
        } else {
            return std::nullopt;
        }
        return at;
    }

    [[nodiscard]] std::optional<std::string_view> why(const match::MatchResult& result) const override {
        if (result.reason != name_of(battle::Ending::time_limit) || result.winners.empty()) return std::nullopt;
        return "strongest at the time limit";
    }

    void draw_result(ui::Panel& panel, const Desk& desk) const override {
        constexpr std::array<std::string_view, 3> titles{"STRENGTH LEFT", "SOLDIERS LOST", "REGIMENTS LOST"};
        draw_figures(panel, desk.status(), titles, [&](Seat seat) { return losses_of(desk.battle().scene(), seat); });
        panel.text(panel.rest.cut_top(16, 4), "STRENGTH, MINUTE BY MINUTE", ui::caption);
        panel.fill(panel.rest, ui::night, 4);
        draw_curves(panel, panel.rest.grown(-10), desk, Reach::so_far, desk.status().time);
    }

    void draw_plain_marks(const Pane& pane) const override {
        metre_grid(pane);
        plain_field_overlay(pane);
    }

    [[nodiscard]] std::vector<Banner> draw_plain_labels(const Pane& pane) const override {
        BannerLayout layout;
        layout.arrange(pane, 0);
        plain_banners(pane, layout.banners());
        return layout.banners();
    }

    void draw_key(Rect left, Rect right, const match::RoomStatus& status, const Scene& scene) const override {
        regiment_key(left, right, status, scene.as<BattleScene>());
    }

    void note_facts(const Desk& desk) const override {
        using namespace ui::probe;
        const BattleScene& scene = desk.battle().scene();
        note_number("curves_from", scene.chronicle().musters().front().time.amount());
        std::vector<std::string> selection;
        for (const battle::RegimentId id : desk.battle().controls().commander().selection())
            selection.push_back(id.text());
        note_fact("selection", listed(selection, "and"));
        for (const Troop& troop : scene.troops()) {
            const std::string id = troop.look.id.text();
            note_number(id + ".x", troop.look.pose.position.x.amount());
            note_number(id + ".y", troop.look.pose.position.y.amount());
            note_number(id + ".facing", troop.look.pose.facing.degrees());
            note_fact(id + ".activity",
                      troop.look.activity == battle::Activity::charging ? "charging" : name_of(troop.look.activity));
            const battle::OwnRegiment* own = scene.view().find_own(troop.look.id);
            if (own != nullptr && own->order) note_fact(id + ".order", order_text(*own->order, *scene.view().rules));
        }
    }
};

}  // namespace

const Face& battle_face() {
    static const BattleFace face;
    return face;
}

}  // namespace sandtable::app
