#include "app/players/clients/client_player.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "app/players/clients/client_process.hpp"
#include "mcp/prompts/prompts.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "sim/core/hash.hpp"
#include "sim/match/host.hpp"
#include "sim/match/thought_writer.hpp"

namespace sandtable::players {
namespace {

constexpr std::chrono::milliseconds client_poll_interval(50);
/// Runs in a row in which the match does not go on.
constexpr int max_fruitless_runs = 3;
constexpr double restart_delay_s = 0.5;
/// A client reports its totals as it exits, so it gets this long to read the result and say its last words.
constexpr double client_exit_grace_s = 30;
constexpr double client_kill_delay_s = 2;
constexpr std::size_t max_client_error_length = 300;
constexpr std::size_t max_client_model_length = 100;

std::string client_prompt(const match::Agent& agent, std::string_view game) {
    if (!agent.holds_seat) return mcp::adviser_instructions(agent.assignment.role);
    const mcp::GamePrompts wording = mcp::adapter_for(game).prompts();
    return fmt::format(
        "Play {} in Sandtable, with the tools of the MCP server \"sandtable\". You have a seat already, and the match "
        "may be under way. Call connect_to_match with no arguments. {}From then on, make the call that each reply "
        "names in \"next\", with {}. Play to win, and keep playing until status is eliminated or finished: nobody "
        "reads or answers what you write.",
        wording.match_name, wording.first_step, wording.move_contents);
}

match::ModelUsage no_client_usage(const InstalledClient& client) {
    return {client.model.empty() ? std::string(client.kind->name) : client.model, ""};
}

/// What `total` has beyond `counted`.
match::TokenUsage usage_beyond(const match::TokenUsage& total, const match::TokenUsage& counted) {
    const auto rest = [&](std::int64_t match::TokenUsage::* count) {
        return std::max<std::int64_t>(total.*count - counted.*count, 0);
    };
    return {rest(&match::TokenUsage::input_tokens), rest(&match::TokenUsage::cached_tokens),
            rest(&match::TokenUsage::output_tokens),
            total.cost_usd.transform([&](double cost) { return std::max(cost - counted.cost_usd.value_or(0), 0.0); })};
}

}  // namespace

ClientPlayer::ClientPlayer(match::Host& host, std::shared_ptr<match::Agent> agent, Setup setup)
    : host_(&host),
      agent_(std::move(agent)),
      setup_(std::move(setup)),
      report_{no_client_usage(setup_.client)},
      thread_([this](const std::stop_token& stop) {
          const std::stop_callback pass_on_stop(stop, [this] { stop_.request_stop(); });
          while (const auto status = wait_for_decision(0)) play_match(*status);
      }) {}

PlayerReport ClientPlayer::report() const {
    const std::scoped_lock lock(mutex_);
    return report_;
}

void ClientPlayer::change_report(const std::function<void(PlayerReport&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(report_);
}

void ClientPlayer::resume() {
    change_report([](PlayerReport& report) { report.interruption.reset(); });
}

bool ClientPlayer::has_left() const {
    return !host_->credentials().agent_with(agent_->token);
}

std::optional<match::RoomStatus> ClientPlayer::room_status(int match_number) const {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    if (!room || stop_.stop_requested() || host_->has_stopped() || has_left()) return std::nullopt;
    if (match_number != 0 && room->status().match_number != match_number) return std::nullopt;
    return room->status();
}

bool ClientPlayer::is_out_of(const match::RoomStatus& status) const {
    const Viewer seat = agent_->assignment.seat;
    return status.result || (seat && (seat->index >= status.participants.size() || status.eliminated.has(*seat)));
}

std::optional<match::RoomStatus> ClientPlayer::wait_for_decision(int match_number, match::WallTime not_before) const {
    const auto is_ready = [&](const match::RoomStatus& status) {
        if (status.paused || status.phase < match::Phase::deployment || is_out_of(status)) return false;
        if (report().interruption || match::wall_now() < not_before) return false;
        if (setup_.url.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        return !agent_->holds_seat ||
               mcp::turn_status_of(status, agent_->assignment.seat) == mcp::TurnStatus::your_turn;
    };
    for (auto status = room_status(match_number); status; status = room_status(match_number)) {
        if (match_number != 0 && is_out_of(*status)) break;
        if (is_ready(*status)) return status;
        std::this_thread::sleep_for(client_poll_interval);
    }
    return std::nullopt;
}

bool ClientPlayer::is_over_budget() const {
    return !setup_.budget->reserve({}) || setup_.budget->dollars_left().value_or(1) <= 0;
}

void ClientPlayer::play_match(const match::RoomStatus& first_status) {
    const int match_number = first_status.match_number;
    const std::string prompt = client_prompt(*agent_, first_status.game);
    Hasher fingerprint;
    fingerprint.add(setup_.client.kind->name, std::string_view(prompt));
    change_report([&](PlayerReport& report) {
        report = {no_client_usage(setup_.client), true};
        report.usage.prompt_fingerprint = fmt::format("{:016x}", fingerprint.value());
    });

    int fruitless_runs = 0;
    while (const auto before = wait_for_decision(match_number, match::wall_now() + fruitless_runs * restart_delay_s)) {
        if (is_over_budget()) {
            interrupt({Interruption::Cause::budget,
                       fmt::format("The budget is reached: the models have used {}.", setup_.budget->spent_text())});
            continue;
        }
        const match::WallTime last_call = agent_->last_call;
        const std::string reason = run_client(*before, prompt);
        const auto after = room_status(match_number);
        if (!after || is_out_of(*after) || is_over_budget()) continue;
        const bool has_played =
            agent_->last_call != last_call &&
            (after->phase != before->phase || after->turn != before->turn || after->time != before->time);
        fruitless_runs = has_played ? 0 : fruitless_runs + 1;
        if (fruitless_runs < max_fruitless_runs) continue;
        fruitless_runs = 0;
        interrupt(
            {Interruption::Cause::failure,
             fmt::format("{} stopped {} times in a row without playing. Run `{}` to check its login and its model. "
                         "The last time: {}",
                         setup_.client.kind->title, max_fruitless_runs, setup_.client.kind->name,
                         printable(host_->credentials().redacted(reason), max_client_error_length))});
    }
    change_report([](PlayerReport& report) {
        report.is_busy = false;
        report.interruption.reset();
    });
}

std::string ClientPlayer::run_client(const match::RoomStatus& status, const std::string& prompt) {
    // A game's own endpoint lists only the tools of a seat's holder.
    const std::string url = agent_->holds_seat ? fmt::format("{}/{}", setup_.url.get(), status.game) : setup_.url.get();
    const auto process = ClientProcess::start(
        setup_.client, {url, agent_->token, prompt, setup_.budget->dollars_left()}, setup_.key_variables);
    if (!process) return process.error().message;
    follow(**process, status.match_number);
    return (*process)->exit_reason();
}

void ClientPlayer::follow(ClientProcess& process, int match_number) {
    match::ThoughtWriter thoughts(*host_, agent_);
    match::TokenUsage counted;
    bool is_thinking = false;
    std::optional<match::WallTime> out_since;
    std::optional<match::WallTime> stopping_since;
    while (const auto status = room_status(match_number)) {
        // Read first, or the client's last lines could be missed.
        const bool has_exited = process.has_exited();
        for (const ClientEvent& event : process.read_events()) {
            count_usage(event, counted);
            if (!event.text.empty() && !std::exchange(is_thinking, true)) thoughts.begin_thinking();
            if (is_thinking) thoughts.add_thinking(event.text);
            if (!event.ends_reply || !(is_thinking || event.used || event.total)) continue;
            is_thinking = false;
            thoughts.end_thinking(report().usage.tokens);
        }
        const match::WallTime now = match::wall_now();
        if (has_exited || now - stopping_since.value_or(now) > client_kill_delay_s) return;
        if (!out_since && is_out_of(*status)) out_since = now;
        if (!stopping_since && (out_since ? now - *out_since > client_exit_grace_s : is_over_budget())) {
            stopping_since = now;
            process.request_stop();
        }
        std::this_thread::sleep_for(client_poll_interval);
    }
}

void ClientPlayer::count_usage(const ClientEvent& event, match::TokenUsage& counted) {
    const match::TokenUsage more =
        event.total ? usage_beyond(*event.total, counted) : event.used.value_or(match::TokenUsage{});
    counted += more;
    setup_.budget->settle({}, more);
    change_report([&](PlayerReport& report) {
        report.usage.tokens += more;
        if (!event.model.empty()) report.usage.model = printable(event.model, max_client_model_length);
    });
}

void ClientPlayer::interrupt(Interruption interruption) {
    // An army would otherwise fight on with no commander. Nobody waits for an adviser.
    if (agent_->holds_seat) {
        host_->adjust_room(agent_->assignment.room_id, [](match::Room& room, match::WallTime now) {
            if (!room.status().result) room.set_paused(true, now);
        });
    }
    change_report([&](PlayerReport& report) { report.interruption = std::move(interruption); });
}

}  // namespace sandtable::players
