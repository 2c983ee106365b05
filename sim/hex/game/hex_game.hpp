#pragma once

#include "sim/core/end_match_command.hpp"
#include "sim/hex/bots/bots.hpp"
#include "sim/match/game.hpp"

namespace sandtable::hex {

/// HexWar's implementation of `match::Game`. One HexWar tick lasts `tick_length` room ticks, and resolves in the last
/// of them.
class HexGame final : public match::Game {
public:
    explicit HexGame(const match::MatchSetup& setup);

    // There is no deployment.
    void start() override {}
    void finish_deployment(Seat /*seat*/) override {}
    void set_player(Seat seat, const match::SeatSetup& player) override;
    void step() override;
    Result<match::AnyReceipt> act(Seat seat, const std::any& command) override;

    [[nodiscard]] match::GameProgress progress() const override;
    [[nodiscard]] std::vector<std::any> views() const override { return all_views(frame_); }
    std::vector<match::Announcement> take_announcements() override { return std::exchange(announcements_, {}); }
    [[nodiscard]] std::uint64_t state_hash() const override;
    [[nodiscard]] match::SimStats stats() const override;
    [[nodiscard]] std::string bot_plan(Seat seat) const override;

    std::vector<std::string> take_inputs() override { return std::exchange(inputs_, {}); }
    std::string take_state(bool whole) override;
    Result<> repeat(std::span<const std::string> inputs, bool then_step) override;

private:
    /// Sets a seat's pending action, and records it for the replay.
    void choose(Seat seat, ChosenAction choice);
    [[nodiscard]] bool resolves_next() const;
    [[nodiscard]] Result<match::AnyReceipt> end(const EndMatch& ending);
    void run_bots();
    void advance_clock();
    void announce_tick(const std::array<std::optional<ChosenAction>, max_seats>& choices);

    Frame frame_;
    Ticks time_;
    std::optional<EndMatch> ended_by_host_;
    std::uint64_t seed_;
    /// Null for a seat that no bot plays.
    std::array<Bot, max_seats> bots_{};
    std::vector<match::Announcement> announcements_;
    std::vector<std::string> inputs_;
    std::optional<Frame> recorded_;
};

}  // namespace sandtable::hex
