#pragma once

#include <memory>
#include <vector>

#include "sim/battle/bots/bot.hpp"
#include "sim/battle/model/commands.hpp"
#include "sim/battle/rules/battle.hpp"
#include "sim/match/game.hpp"
#include "sim/match/rate_limit.hpp"
#include "sim/match/setup.hpp"

namespace sandtable::battle {

/// The battle as a room holds it: the rules, the bots and the order limit.
class BattleGame final : public match::Game {
public:
    BattleGame(Battle battle, const match::MatchSetup& setup);

    void start() override;
    void finish_deployment(Seat seat) override;
    void set_player(Seat seat, match::SeatKind kind) override;
    void step() override;
    Result<match::AnyReceipt> act(Seat seat, const std::any& command) override;

    [[nodiscard]] match::Progress progress() const override;
    [[nodiscard]] std::vector<std::any> views() const override;
    std::vector<match::Announcement> take_announcements() override;
    [[nodiscard]] std::uint64_t state_hash() const override;

    /// For tests that check the rules' own state.
    [[nodiscard]] const Battle& battle() const { return battle_; }

private:
    struct Player {
        match::SeatKind kind = match::SeatKind::bot;
        std::unique_ptr<Bot> bot;
        match::RateLimit orders{order_limit, order_limit_window};
        bool ready = false;
    };

    Result<match::AnyReceipt> carry_out(Seat seat, const Deploy& command);
    Result<match::AnyReceipt> carry_out(Seat seat, const Orders& command);
    Result<Receipt> order(Seat seat, const View& view, const OrderRequest& request);
    void begin_if_all_are_ready();
    void let_bots_decide();

    Battle battle_;
    std::vector<Player> players_;
    bool lockstep_;
};

}  // namespace sandtable::battle
