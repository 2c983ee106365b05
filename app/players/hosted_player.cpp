#include "app/players/hosted_player.hpp"

#include <fmt/format.h>

#include "mcp/tools/common/next_step.hpp"
#include "sim/match/host.hpp"

namespace sandtable::players {

HostedPlayer::HostedPlayer(match::Host& host, std::shared_ptr<match::Agent> agent, match::ModelUsage no_usage)
    : host_(&host), agent_(std::move(agent)), no_usage_(std::move(no_usage)), report_{no_usage_} {}

PlayerReport HostedPlayer::report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
}

void HostedPlayer::change_report(const std::function<void(PlayerReport&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(report_);
}

void HostedPlayer::resume() {
    change_report([](PlayerReport& report) { report.interruption.reset(); });
}

bool HostedPlayer::has_left() const {
    return !host_->credentials().agent_with(agent_->token);
}

std::jthread HostedPlayer::start_thread(std::function<void(const match::RoomStatus&)> play_match) {
    return std::jthread([this, play = std::move(play_match)](const std::stop_token& stop) {
        const std::stop_callback pass_on_stop(stop, [this] { must_stop_ = true; });
        while (const auto status = wait_for_decision(any_match)) {
            change_report([this](PlayerReport& report) { report = {no_usage_, true}; });
            // Each match has a conversation of its own, which must not begin with the result of the last.
            agent_->match_cursor.move_on_to(status->match_number);
            play(*status);
            change_report([](PlayerReport& report) {
                report.is_busy = false;
                report.interruption.reset();
            });
        }
    });
}

std::optional<match::RoomStatus> HostedPlayer::room_status(int match_number) const {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    if (!room || must_stop_ || host_->has_stopped() || has_left()) return std::nullopt;
    if (match_number != any_match && room->status().match_number != match_number) return std::nullopt;
    return room->status();
}

bool HostedPlayer::is_out_of(const match::RoomStatus& status) const {
    const Viewer seat = agent_->assignment.seat;
    return status.result || (seat && (seat->index >= status.participants.size() || status.eliminated.has(*seat)));
}

std::optional<match::RoomStatus> HostedPlayer::wait_for_decision(int match_number,
                                                                 const std::function<bool()>& is_ready) const {
    constexpr double stop_check_interval_s = 0.05;
    const auto has_decision = [&](const match::RoomStatus& status) {
        if (status.paused || status.phase < match::Phase::deployment || is_out_of(status)) return false;
        if (report().interruption || (is_ready && !is_ready())) return false;
        return !agent_->holds_seat ||
               mcp::turn_status_of(status, agent_->assignment.seat) == mcp::TurnStatus::your_turn;
    };
    for (auto status = room_status(match_number); status; status = room_status(match_number)) {
        if (match_number != any_match && is_out_of(*status)) break;
        if (has_decision(*status)) return status;
        std::ignore = host_->wait_for(status->room_id, match::wall_now() + stop_check_interval_s,
                                      [&](const match::RoomSnapshot& room) { return has_decision(room.status()); });
    }
    return std::nullopt;
}

void HostedPlayer::interrupt(Interruption interruption) {
    // An army would otherwise fight on with no commander. Nobody waits for an adviser.
    if (agent_->holds_seat) {
        host_->adjust_room(agent_->assignment.room_id, [](match::Room& room, match::WallTime now) {
            if (!room.status().result) room.set_paused(true, now);
        });
    }
    change_report([&](PlayerReport& report) { report.interruption = std::move(interruption); });
}

void HostedPlayer::interrupt_at(const Budget& budget) {
    interrupt({Interruption::Cause::budget,
               fmt::format("The budget is reached: the models have used {}.", budget.spent_text())});
}

}  // namespace sandtable::players
