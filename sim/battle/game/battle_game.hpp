#pragma once

#include <memory>
#include <vector>

#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/codec/input_codec.hpp"
#include "sim/battle/model/player_commands.hpp"
#include "sim/battle/rules/battle_state.hpp"
#include "sim/match/game.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/match/rate_limit.hpp"

namespace sandtable::battle {

/// The battle as a `match::Game` for a room: the rules, the bots, the order limit and the recording.
class BattleGame final : public match::Game {
public:
    BattleGame(Battle battle, const match::MatchSetup& setup);

    void start() override;
    void finish_deployment(Seat seat) override;
    void set_player(Seat seat, const match::SeatSetup& player) override;
    void step() override;
    void play_unwatched() override;
    Result<match::AnyReceipt> act(Seat seat, const std::any& command) override;

    [[nodiscard]] match::GameProgress progress() const override;
    [[nodiscard]] std::vector<std::any> views() const override;
    std::vector<match::Announcement> take_announcements() override;
    [[nodiscard]] std::uint64_t state_hash() const override;
    [[nodiscard]] match::SimStats stats() const override;
    [[nodiscard]] std::string bot_plan(Seat seat) const override;

    std::vector<std::string> take_inputs() override;
    std::string take_state(bool whole) override;
    Result<> repeat(std::span<const std::string> inputs, bool then_step) override;

    /// As `play_unwatched`, and shows `after_tick` each tick with its events. It stops early if that returns false.
    void play_observed(const std::function<bool(const Battle&)>& after_tick);
    /// For playtests, and for tests that check the rules' own state.
    [[nodiscard]] const Battle& battle() const { return battle_; }

private:
    struct Player {
        match::SeatKind kind = match::SeatKind::bot;
        /// The seat's last bot, which keeps its memory while a human has taken over.
        std::string bot_name = {};
        std::unique_ptr<Bot> bot = nullptr;
        View bots_view = {};
        match::RateLimit orders{order_limit, order_limit_window};
        bool ready = false;
    };

    Result<match::AnyReceipt> carry_out(Seat seat, const Deploy& command);
    Result<match::AnyReceipt> carry_out(Seat seat, const Orders& command);
    Result<match::AnyReceipt> carry_out(Seat seat, const Edit& command);
    Result<match::AnyReceipt> carry_out(Seat seat, const EndMatch& command);
    /// Checks and gives one order. It also updates the orders in `view`, so that the next can be queued behind it.
    /// `limits` is empty for a human's own order.
    Result<OrderReceipt> order(Seat seat, View& view, const OrderRequest& request, const PlanningGate& limits);
    [[nodiscard]] Result<> check_order_limit(Seat seat, std::size_t orders) const;
    void give(Seat seat, View& view, OrderReceipt& receipt);
    /// False once the army is broken.
    [[nodiscard]] bool is_played_by_bot(Seat seat) const;
    /// Passes each bot's orders to `take`, if bots decide in this tick.
    void run_bots(const std::function<void(Seat, View&, const std::vector<OrderRequest>&)>& take);
    /// Every change by a player or a tester goes through here, so that the replay records it.
    void apply(Seat seat, const RecordedInput::Action& action, std::span<const Point> waypoints = {});
    void assign_player(Seat seat, const match::SeatSetup& setup);

    Battle battle_;
    std::vector<Player> players_;
    std::uint64_t seed_;
    bool lockstep_;
    bool started_ = false;
    std::size_t edit_events_ = 0;
    match::SimStats stats_;
    Frame frame_for_bots_;
    /// The inputs that have not been recorded yet, and the last frame that was recorded.
    std::vector<RecordedInput> inputs_;
    std::optional<Frame> recorded_;
};

}  // namespace sandtable::battle
