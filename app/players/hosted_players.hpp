#pragma once

#include <future>
#include <map>
#include <set>
#include <span>

#include "app/players/model_player.hpp"
#include "app/players/player_options.hpp"

namespace sandtable::players {

/// The report of the player in one seat or role.
struct SeatReport {
    match::RoleAssignment assignment;
    /// As in `SeatSetup::player`.
    std::string player;
    bool holds_seat = false;
    PlayerReport report;

    [[nodiscard]] bool is_interrupted_by(Interruption::Cause cause) const {
        return report.interruption && report.interruption->cause == cause;
    }
};

/// A session's hosted players: it checks them, seats them and stops them. Use it from one thread.
class HostedPlayers {
public:
    HostedPlayers(match::Host& host, BackendFinder find_backend, PlayerOptions options);

    [[nodiscard]] ModelSources& sources() { return options_.sources; }

    /// Gives coding clients the MCP endpoint. Call it once, when the server listens.
    void set_url(std::string url) { url_promise_.set_value(std::move(url)); }

    /// Makes sure that a `SeatSetup::player` can play. The first time, this asks a model's server. A client is only
    /// looked for on the PATH.
    [[nodiscard]] Result<> prepare(const std::string& player);
    /// The same for a model that has passed `check_model` already. Returns its `SeatSetup::player`.
    [[nodiscard]] Result<std::string> add_checked(ModelProfile profile);
    /// The same with the outcome of the check, for a `player` that may be spelled otherwise than its profile.
    [[nodiscard]] Result<> add_checked(const std::string& player, Result<ModelProfile> checked);
    [[nodiscard]] bool has_checked(const std::string& player) const { return models_.contains(player); }
    /// The environment variables that hold the keys of the models prepared so far.
    [[nodiscard]] std::set<std::string> key_variables() const;

    /// Names the prepared players that are about to play at once, so that the first to start leaves the others their
    /// shares of the run's budget. Players that are seated before any of them starts need not be named.
    void expect(std::span<const std::string> players);

    /// Call this for each new match. It starts the players that the seats name, and stops those that they no longer do.
    [[nodiscard]] Result<> seat(const std::string& room_id, std::span<const match::SeatSetup> seats);
    /// Starts one player. Call it directly for a coach, an observer or a dev.
    [[nodiscard]] Result<> start(const match::RoleAssignment& assignment, const std::string& player);
    void close_room(const std::string& room_id);

    [[nodiscard]] std::vector<SeatReport> reports(const std::string& room_id) const;
    /// Has the room's interrupted players go on, with as much budget again if they had reached it, and ends the pause.
    void resume(const std::string& room_id);

private:
    struct Entry {
        match::RoleAssignment assignment;
        std::string player;
        bool holds_seat = false;
        std::shared_ptr<Budget> budget;
        std::unique_ptr<HostedPlayer> running;
    };

    [[nodiscard]] Result<> prepare_client(const std::string& player, std::string_view name);
    [[nodiscard]] std::shared_ptr<Budget> budget_for(bool is_free, const std::string& room_id);
    [[nodiscard]] bool costs_dollars(const std::string& player) const;
    /// Tells each budget how many players share its dollars.
    void count_sharers();

    match::Host* host_;
    BackendFinder find_backend_;
    PlayerOptions options_;
    /// By `SeatSetup::player`.
    std::map<std::string, ModelProfile> models_;
    std::map<std::string, InstalledClient> clients_;
    std::promise<std::string> url_promise_;
    std::shared_future<std::string> url_ = url_promise_.get_future().share();
    std::shared_ptr<Budget> run_budget_;
    std::map<std::string, std::shared_ptr<Budget>> match_budgets_;
    std::ptrdiff_t expected_sharers_ = 0;
    std::vector<Entry> entries_;
};

}  // namespace sandtable::players
