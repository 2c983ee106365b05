#include "app/cli/bench_mcp.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/session/terminal.hpp"
#include "mcp/http/tool_client.hpp"
#include "sim/match/host.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

/// Calls for each second of the benchmark: by one client on an idle host, and by each agent under load.
constexpr int calls_alone = 200;
constexpr int calls_a_second = 10;

/// By this game time the armies have met and replies are at their largest. Measuring starts then.
constexpr Ticks time_to_meet = 50_s;

using Milliseconds = std::vector<double>;

class BenchAgent {
public:
    BenchAgent(const std::string& url, Seat seat) : client_(url), seat_(seat) {}

    Result<> pair(const std::string& code) {
        const auto reply = client_.call("connect_to_match", {{"pairing_code", code}});
        if (!reply) return pass_on(reply);
        token_ = Json::parse(*reply).at("agent_token");
        return {};
    }

    Result<> call(std::string_view tool, Json arguments = Json::object()) {
        arguments["agent_token"] = token_;
        const match::WallTime start = match::wall_now();
        const auto reply = client_.call(tool, arguments);
        times_.push_back((match::wall_now() - start) * 1000);
        if (!reply) return pass_on(reply);
        return {};
    }

    /// Orders `count` regiments, starting at index `first`, to fight their way to the centre.
    Result<> advance(int first, int count) {
        Json orders = Json::array();
        for (int n = first; n < first + count; ++n) {
            orders.push_back({{"regiment_id", fmt::format("{}-{}", seat_.colour(), n % 8 + 1)},
                              {"kind", "move"},
                              {"x", 0},
                              {"y", 0},
                              {"engage", true}});
        }
        return call("issue_orders", {{"orders", std::move(orders)}});
    }

    /// Of every ten calls, one gives an order, one reads the events, and the rest read the state.
    Result<> play(match::WallTime start, int seconds) {
        for (int n = 0; n < calls_a_second * seconds && !os::was_interrupted(); ++n) {
            std::this_thread::sleep_for(
                std::chrono::duration<double>(start + static_cast<double>(n) / calls_a_second - match::wall_now()));
            const int kind = (n + seat_.number()) % calls_a_second;
            auto done = kind == 0   ? advance(n / calls_a_second, 1)
                        : kind == 5 ? call("get_visible_events", {{"new_only", true}})
                                    : call("get_battle_state");
            if (!done) return done;
        }
        return {};
    }

    Milliseconds take_times() { return std::exchange(times_, {}); }

private:
    mcp::ToolClient client_;
    Seat seat_;
    std::string token_;
    Milliseconds times_;
};

using BenchAgents = std::vector<std::unique_ptr<BenchAgent>>;

double percentile(Milliseconds times, double share) {
    std::ranges::sort(times);
    return times.empty() ? 0 : times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

/// Seats four agents, and fast-forwards the room until the armies have met.
Result<> fill_room(Session& session, const std::string& room_id, BenchAgents& agents) {
    match::Host& host = session.host();
    const std::size_t first = agents.size();
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        agents.push_back(std::make_unique<BenchAgent>(session.url(), seat));
        if (auto paired = agents.back()->pair(host.credentials().unused_code({room_id, seat}).value_or("")); !paired)
            return paired;
    }
    for (std::size_t i = first; i < agents.size(); ++i) {
        if (auto deployed = agents[i]->call("deploy_army"); !deployed) return deployed;
    }
    for (std::size_t i = first; i < agents.size(); ++i) {
        if (auto ordered = agents[i]->advance(0, 8); !ordered) return ordered;
        agents[i]->take_times();
    }
    host.adjust_room(room_id, [](match::Room& room, match::WallTime now) {
        room.set_speed(std::nullopt, now);
        while (room.status().phase == match::Phase::battle && room.status().time < time_to_meet) room.advance(now);
        room.set_speed(1, match::wall_now());
    });
    return {};
}

int late_ticks(Session& session) {
    int late = 0;
    for (const std::string& room_id : session.rooms().ids()) late += session.host().snapshot(room_id)->late_ticks;
    return late;
}

}  // namespace

Result<> bench_mcp(SessionOptions options, int seconds) {
    const bool json = std::exchange(options.json, false);
    options.match.seed = 1;
    options.saves_replays = false;
    const auto opened = Session::open(std::move(options));
    if (!opened) return pass_on(opened);
    Session& session = **opened;
    BenchAgents agents;
    for (const std::string& room_id : session.rooms().ids()) {
        if (auto filled = fill_room(session, room_id, agents); !filled) return filled;
    }
    for (int n = 0; n < calls_alone * seconds && !os::was_interrupted(); ++n) {
        if (auto read = agents.front()->call("get_battle_state"); !read) return read;
    }
    const double median_alone = percentile(agents.front()->take_times(), 0.5);

    const int late_before = late_ticks(session);
    const match::WallTime start = match::wall_now() + 0.1;
    std::vector<std::future<Result<>>> players;
    for (const auto& agent : agents) {
        // Stagger the agents over the interval, as independent agents would be.
        const double offset = static_cast<double>(players.size()) / static_cast<double>(agents.size()) / calls_a_second;
        players.push_back(std::async(std::launch::async, &BenchAgent::play, agent.get(), start + offset, seconds));
    }
    Milliseconds loaded;
    for (std::size_t i = 0; i < agents.size(); ++i) {
        if (auto played = players[i].get(); !played) return played;
        std::ranges::copy(agents[i]->take_times(), std::back_inserter(loaded));
    }
    const int late = late_ticks(session) - late_before;
    if (os::was_interrupted()) return refuse(error::unavailable, "Interrupted before the measurement was complete.");

    print_line(json ? to_text({{"p50_ms", rounded(median_alone, 3)},
                               {"p99_ms", rounded(percentile(loaded, 0.99), 3)},
                               {"loaded_p50_ms", rounded(percentile(loaded, 0.5), 3)},
                               {"late_ticks", late},
                               {"agents", agents.size()},
                               {"rooms", session.rooms().ids().size()},
                               {"calls", loaded.size()}})
                    : fmt::format("One client, get_battle_state: median {:.2f} ms\n{} agents in {} rooms, {} calls a "
                                  "second each: median {:.2f} ms, 99th percentile {:.2f} ms, {} late ticks",
                                  median_alone, agents.size(), session.rooms().ids().size(), calls_a_second,
                                  percentile(loaded, 0.5), percentile(loaded, 0.99), late));
    return {};
}

}  // namespace sandtable::app
