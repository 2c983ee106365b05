#pragma once

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/registry.hpp"
#include "app/shell/match_controller.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/match/host.hpp"
#include "sim/match/room.hpp"

namespace sandtable::app {

constexpr battle::RegimentId red_regiment(int number) {
    return {Seat{0}, number};
}

/// A `MatchController` on a real host, in the deployment of a lockstep battle. The standard army is two spearmen (1 and
/// 4), swordsmen (2), great weapons (3), archers (5), light cavalry (6), knights (7) and a mage (8).
class ControllerFixture : public testing::Test {
protected:
    using Kind = InputEvent::Kind;
    /// The part of the window between the panels.
    static constexpr Rect uncovered{{232, 48}, {1016, 552}};
    static constexpr Rect field{{0, 40}, {1280, 672}};

    /// With 0 `humans`, Red is a human and Blue an idle bot. `change` can make the map a scenario, whose other
    /// armies go to idle bots.
    explicit ControllerFixture(std::size_t humans = 0, const std::function<void(battle::Map&)>& change = {})
        : controller(connect_to_room(host, open_room(humans, change), game_list()), game_modules(), settings) {
        controller.set_window({1280, 720}, field, uncovered.grown(64.8F, 0), uncovered);
        controller.advance(1);
    }

    std::string open_room(std::size_t humans, const std::function<void(battle::Map&)>& change) {
        const auto library = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
        match::MatchSetup setup{
            {}, {{match::SeatKind::human}, {match::SeatKind::bot, "idle"}}, {match::ClockKind::lockstep}, 1, {}};
        if (humans > 0) setup.seats.assign(humans, {match::SeatKind::human});
        battle::Map map = library.load_map("two-fords").value();
        if (change) change(map);
        if (!map.armies.empty()) setup.seats.resize(map.armies.size(), {match::SeatKind::bot, "idle"});
        std::string id = host.open_room(battle::battle_match(setup, library.rules(), map)).value();
        host.adjust_room(id, [](match::Room& room, match::WallTime now) { room.start(now); });
        return id;
    }

    void send(const InputEvent& event) {
        controller.handle(event);
        controller.advance(1);
    }
    void press(Key key, KeyModifiers modifiers = {}) {
        send({.kind = Kind::keystroke, .modifiers = modifiers, .key = key});
    }
    void drag(glm::vec2 from, glm::vec2 to, MouseButton button, KeyModifiers modifiers = {}, int clicks = 1) {
        send({.kind = Kind::press,
              .pointer = pixel_of(from),
              .modifiers = modifiers,
              .button = button,
              .clicks = clicks});
        send({.kind = Kind::motion, .pointer = pixel_of(to), .modifiers = modifiers});
        send({.kind = Kind::release,
              .pointer = pixel_of(to),
              .modifiers = modifiers,
              .button = button,
              .clicks = clicks});
    }
    void right_click(glm::vec2 place, KeyModifiers modifiers = {}) {
        drag(place, place, MouseButton::right, modifiers);
    }
    void select(std::initializer_list<int> numbers) {
        for (bool adding = false; const int number : numbers)
            input().click_regiment(red_regiment(number), std::exchange(adding, true));
    }

    [[nodiscard]] BattleInput& input() const { return battle_input(controller); }
    [[nodiscard]] glm::vec2 pixel_of(glm::vec2 place) const {
        return controller.viewports().all().front().pixel_of(place);
    }
    [[nodiscard]] const battle::OwnRegiment& regiment(int number) const {
        return *input().view().find_own(red_regiment(number));
    }
    [[nodiscard]] glm::vec2 place_of(int number) const { return to_metres(regiment(number).pose.position); }
    [[nodiscard]] battle::Order order_of(int number) const { return regiment(number).order.value(); }
    [[nodiscard]] std::vector<int> selection() const {
        std::vector<int> numbers;
        for (const battle::RegimentId id : input().controls().builder().selection()) numbers.push_back(id.number);
        return numbers;
    }
    [[nodiscard]] std::string notice() const { return controller.notice() ? controller.notice()->text : ""; }

    match::Host host;
    Settings settings;
    MatchController controller;
};

}  // namespace sandtable::app
