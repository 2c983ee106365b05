#include "app/players/clients/client_player.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "app/players/clients/client_process.hpp"
#include "mcp/prompts/prompts.hpp"
#include "mcp/tools/common/game_adapter.hpp"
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

/// In real time the match goes on by itself, so that alone does not show that a client has played.
bool has_done_more_than_connect(const match::Agent& agent, int earlier_calls) {
    return std::ranges::any_of(agent.calls.contents().latest, [&](const auto& call) {
        return call->number > earlier_calls && call->tool != "connect_to_match";
    });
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
    : HostedPlayer(host, std::move(agent), no_client_usage(setup.client)),
      setup_(std::move(setup)),
      thread_(start_thread([this](const match::RoomStatus& status) { play_match(status); })) {}

std::optional<ClientPlayer::RunUsage> ClientPlayer::begin_run() const {
    if (setup_.budget->is_spent()) return std::nullopt;
    if (!setup_.client.kind->reports_cost || !setup_.budget->limits_dollars()) return RunUsage{};
    const auto share = setup_.budget->take_share();
    return share ? std::optional(RunUsage{share}) : std::nullopt;
}

void ClientPlayer::end_run(const RunUsage& usage) const {
    if (!usage.share) return;
    usage.counted.total_tokens() > 0 ? setup_.budget->write_off_share(*usage.share)
                                     : setup_.budget->settle_share(*usage.share, {});
}

void ClientPlayer::play_match(const match::RoomStatus& first_status) {
    const int match_number = first_status.match_number;
    const std::string prompt = client_prompt(*agent_, first_status.game);
    Hasher fingerprint;
    fingerprint.add(setup_.client.kind->name, std::string_view(prompt));
    change_report(
        [&](PlayerReport& report) { report.usage.prompt_fingerprint = fmt::format("{:016x}", fingerprint.value()); });

    int fruitless_runs = 0;
    match::WallTime not_before = 0;
    const auto is_ready = [&] {
        return match::wall_now() >= not_before &&
               setup_.url.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    while (const auto before = wait_for_decision(match_number, is_ready)) {
        auto usage = begin_run();
        if (!usage) {
            interrupt_at(*setup_.budget);
            continue;
        }
        const int earlier_calls = agent_->calls.contents().calls;
        const std::string reason = run_client(*before, prompt, *usage);
        end_run(*usage);
        const auto after = room_status(match_number);
        if (!after || is_out_of(*after) || setup_.budget->is_spent()) continue;
        const bool has_played =
            has_done_more_than_connect(*agent_, earlier_calls) &&
            (after->phase != before->phase || after->turn != before->turn || after->time != before->time);
        fruitless_runs = has_played ? 0 : fruitless_runs + 1;
        not_before = match::wall_now() + fruitless_runs * restart_delay_s;
        if (fruitless_runs < max_fruitless_runs) continue;
        fruitless_runs = 0;
        interrupt(
            {Interruption::Cause::failure,
             fmt::format("{} stopped {} times in a row without playing. Run `{}` to check its login and its model. "
                         "The last time: {}",
                         setup_.client.kind->title, max_fruitless_runs, setup_.client.kind->name,
                         printable(host_->credentials().redacted(reason), max_client_error_length))});
    }
}

std::string ClientPlayer::run_client(const match::RoomStatus& status, const std::string& prompt, RunUsage& usage) {
    // A game's own endpoint lists only the tools of a seat's holder.
    const std::string url = agent_->holds_seat ? fmt::format("{}/{}", setup_.url.get(), status.game) : setup_.url.get();
    const auto max_dollars = usage.share.transform([](const Budget::Share& share) { return share.dollars; });
    const auto process =
        ClientProcess::start(setup_.client, {url, agent_->token, prompt, max_dollars}, setup_.key_variables);
    if (!process) return process.error().message;
    follow(**process, status.match_number, usage);
    return (*process)->exit_reason();
}

void ClientPlayer::follow(ClientProcess& process, int match_number, RunUsage& usage) {
    match::ThoughtWriter thoughts(*host_, agent_);
    bool is_thinking = false;
    std::optional<match::WallTime> out_since;
    while (const auto status = room_status(match_number)) {
        // Read first, or the client's last lines could be missed.
        const bool has_exited = process.has_exited();
        for (const ClientEvent& event : process.read_events()) {
            count_usage(event, usage);
            if (!event.text.empty() && !std::exchange(is_thinking, true)) thoughts.begin_thinking();
            if (is_thinking) thoughts.add_thinking(event.text);
            if (!event.ends_reply || !(is_thinking || event.used || event.total)) continue;
            is_thinking = false;
            thoughts.end_thinking(report().usage.tokens);
        }
        const match::WallTime now = match::wall_now();
        if (has_exited) return;
        if (!out_since && is_out_of(*status)) out_since = now;
        if (out_since ? now - *out_since > client_exit_grace_s : setup_.budget->is_spent()) break;
        std::this_thread::sleep_for(client_poll_interval);
    }
    stop(process, usage);
    if (room_status(match_number)) thoughts.end_thinking(report().usage.tokens);
}

void ClientPlayer::stop(ClientProcess& process, RunUsage& usage) {
    process.request_stop();
    const match::WallTime deadline = match::wall_now() + client_kill_delay_s;
    while (true) {
        const bool has_exited = process.has_exited();
        for (const ClientEvent& event : process.read_events()) count_usage(event, usage);
        // Whoever destroys the player is waiting for this thread.
        if (has_exited || must_stop() || match::wall_now() > deadline) return;
        std::this_thread::sleep_for(client_poll_interval);
    }
}

void ClientPlayer::count_usage(const ClientEvent& event, RunUsage& usage) {
    const match::TokenUsage more =
        event.total ? usage_beyond(*event.total, usage.counted) : event.used.value_or(match::TokenUsage{});
    usage.counted += more;
    if (usage.share && more.cost_usd) {
        setup_.budget->settle_share(*usage.share, more);
        usage.share.reset();
    } else {
        setup_.budget->settle({}, more);
    }
    change_report([&](PlayerReport& report) {
        report.usage.tokens += more;
        if (!event.model.empty()) report.usage.model = printable(event.model, max_client_model_length);
    });
}

}  // namespace sandtable::players
