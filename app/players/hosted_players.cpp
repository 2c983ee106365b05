#include "app/players/hosted_players.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/players/api/model_check.hpp"
#include "app/players/clients/client_player.hpp"
#include "app/players/profiles/providers.hpp"
#include "sim/core/text.hpp"
#include "sim/match/host.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::players {
namespace {

constexpr std::size_t max_shown_name_length = 40;

/// A profile's name, or a model's without its provider and maker.
std::string shown_name(const ModelProfile& profile) {
    return printable(profile.name.substr(profile.name.rfind('/') + 1), max_shown_name_length);
}

std::string shown_name(const InstalledClient& client) {
    return printable(
        client.model.empty() ? std::string(client.kind->title) : fmt::format("{} {}", client.kind->title, client.model),
        max_shown_name_length);
}

}  // namespace

HostedPlayers::HostedPlayers(match::Host& host, BackendFinder find_backend, PlayerOptions options)
    : host_(&host),
      find_backend_(std::move(find_backend)),
      options_(std::move(options)),
      run_budget_(std::make_shared<Budget>(options_.budget)) {}

Result<> HostedPlayers::prepare(const std::string& player) {
    if (const auto client = client_named_in(player)) return prepare_client(player, *client);
    if (models_.contains(player)) return {};
    const auto found = find_model(model_named_in(player).value_or(""), options_.sources);
    return add_checked(player, found ? check_model(*found, CheckDepth::name, os::was_interrupted) : found);
}

Result<> HostedPlayers::add_checked(const std::string& player, Result<ModelProfile> checked) {
    const auto added = checked ? add_checked(std::move(*checked)) : pass_on(checked);
    if (!added) return pass_on(added);
    // The name may have been typed in another letter case.
    models_.emplace(player, models_.at(*added));
    return {};
}

Result<> HostedPlayers::prepare_client(const std::string& player, std::string_view name) {
    auto client = find_client(name);
    if (!client) return pass_on(client);
    if (options_.budget.dollars && !options_.budget.tokens && !client->kind->reports_cost) {
        return refuse(
            error::bad_argument,
            fmt::format("--budget cannot bound {}, which reports no cost. Add --token-budget.", client->kind->title));
    }
    clients_.insert_or_assign(player, std::move(*client));
    return {};
}

Result<std::string> HostedPlayers::add_checked(ModelProfile profile) {
    std::string player = "model:" + profile.name;
    if (options_.budget.dollars && !options_.budget.tokens && !profile.has_known_cost()) {
        return refuse(error::bad_argument,
                      fmt::format("--budget cannot bound {}, which has no price. Give it a profile with a price, or "
                                  "add --token-budget.",
                                  player));
    }
    models_.insert_or_assign(player, std::move(profile));
    return player;
}

std::set<std::string> HostedPlayers::key_variables() const {
    std::set<std::string> variables;
    for (const auto& [player, profile] : models_) variables.insert(profile.key_env);
    return variables;
}

bool HostedPlayers::costs_dollars(const std::string& player) const {
    if (const auto client = clients_.find(player); client != clients_.end()) return client->second.kind->reports_cost;
    const auto model = models_.find(player);
    return model != models_.end() && model->second.billing != Billing::free && model->second.has_known_cost();
}

void HostedPlayers::expect(std::span<const std::string> players) {
    expected_sharers_ = std::ranges::count_if(players, [this](const auto& player) { return costs_dollars(player); });
    count_sharers();
}

void HostedPlayers::count_sharers() {
    const auto sharers_of = [this](const std::shared_ptr<Budget>& budget) {
        return std::ranges::count_if(
            entries_, [&](const Entry& entry) { return entry.budget == budget && costs_dollars(entry.player); });
    };
    run_budget_->set_sharers(std::max(sharers_of(run_budget_), expected_sharers_));
    for (const auto& [room_id, budget] : match_budgets_) budget->set_sharers(sharers_of(budget));
}

Result<> HostedPlayers::seat(const std::string& room_id, std::span<const match::SeatSetup> seats) {
    std::erase_if(entries_, [&](const Entry& entry) {
        if (entry.assignment.room_id != room_id) return false;
        if (entry.running->has_left()) return true;
        if (!entry.holds_seat || seats[entry.assignment.seat->index].player == entry.player) return false;
        // A new code takes the seat from its holder.
        std::ignore = host_->new_pairing_code(entry.assignment);
        return true;
    });
    count_sharers();
    if (const auto budget = match_budgets_.find(room_id); budget != match_budgets_.end()) budget->second->restart();
    for (Seat seat; seat.index < seats.size(); ++seat.index) {
        const match::RoleAssignment assignment{room_id, seat};
        if (seats[seat.index].player.empty() || std::ranges::count(entries_, assignment, &Entry::assignment) > 0)
            continue;
        if (auto started = start(assignment, seats[seat.index].player); !started) return started;
    }
    return {};
}

Result<> HostedPlayers::start(const match::RoleAssignment& assignment, const std::string& player) {
    if (auto prepared = prepare(player); !prepared) return prepared;
    const bool is_client = clients_.contains(player);
    const std::string name = is_client ? shown_name(clients_.at(player)) : shown_name(models_.at(player));
    const auto code = host_->new_pairing_code(assignment);
    const auto agent = code ? host_->pair(*code, name) : pass_on(code);
    if (!agent) return pass_on(agent);
    const auto budget = budget_for(!is_client && models_.at(player).billing == Billing::free, assignment.room_id);
    std::unique_ptr<HostedPlayer> running;
    if (is_client) {
        // A model of any provider may join while the client runs.
        std::set<std::string> keys = key_variables();
        for (const Provider& provider : all_providers()) keys.emplace(provider.key_env);
        running = std::make_unique<ClientPlayer>(
            *host_, *agent, ClientPlayer::Setup{clients_.at(player), url_, std::move(keys), budget});
    } else {
        running = std::make_unique<ModelPlayer>(*host_, find_backend_, *agent, models_.at(player), budget);
    }
    entries_.push_back({assignment, player, (*agent)->holds_seat, budget, std::move(running)});
    count_sharers();
    return {};
}

std::shared_ptr<Budget> HostedPlayers::budget_for(bool is_free, const std::string& room_id) {
    if (options_.budget.is_set() || is_free) return run_budget_;
    std::shared_ptr<Budget>& budget = match_budgets_[room_id];
    if (!budget) budget = std::make_shared<Budget>(options_.match_budget);
    return budget;
}

void HostedPlayers::close_room(const std::string& room_id) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.assignment.room_id == room_id; });
    match_budgets_.erase(room_id);
    count_sharers();
}

std::vector<SeatReport> HostedPlayers::reports(const std::string& room_id) const {
    std::vector<SeatReport> reports;
    for (const Entry& entry : entries_) {
        if (entry.assignment.room_id == room_id)
            reports.push_back({entry.assignment, entry.player, entry.holds_seat, entry.running->report()});
    }
    return reports;
}

void HostedPlayers::resume(const std::string& room_id) {
    std::set<const Budget*> extended;
    bool was_paused = false;
    for (const Entry& entry : entries_) {
        const auto interruption = entry.running->report().interruption;
        if (entry.assignment.room_id != room_id || !interruption) continue;
        if (interruption->cause == Interruption::Cause::budget && extended.insert(entry.budget.get()).second)
            entry.budget->extend();
        entry.running->resume();
        was_paused = was_paused || entry.holds_seat;
    }
    if (was_paused)
        host_->adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.set_paused(false, now); });
}

}  // namespace sandtable::players
