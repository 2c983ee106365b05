#pragma once

#include <optional>
#include <string>

#include "app/session/session.hpp"

namespace sandtable::mcp {
struct BridgeOptions;
}

namespace sandtable::app {

/// The match options as they were typed.
struct MatchFlags {
    std::optional<std::string> game;
    std::optional<std::string> seats;
    std::optional<std::string> teams;
    std::optional<std::string> map;
    std::optional<std::string> seed;
    std::optional<std::string> rules;
    std::optional<std::string> from;
    std::optional<std::string> at;
    std::optional<std::string> clock;
    std::string speed = "1";
    std::string turn_seconds = "10";
    std::string turn_timeout = "120";
    std::string rooms = "1";
    std::vector<std::string> added_rooms;
    std::string port = std::to_string(mcp::default_port);
    std::string bind = mcp::ListenOptions{}.bind;
    std::optional<std::string> public_url;
    std::optional<std::string> data_dir;
    std::optional<std::string> models;
    std::optional<std::string> budget;
    std::optional<std::string> token_budget;
    std::optional<std::string> script_timeout;
    bool evens_points = false;
    bool has_central_goal = false;
    bool no_replay = false;
    bool sealed = false;
    bool json = false;
    bool exit_when_done = false;
    bool repeats = false;
};

/// The flags of `sandtable bridge`, as they were typed.
struct BridgeFlags {
    std::string port = std::to_string(mcp::default_port);
    std::optional<std::string> role;
    std::optional<std::string> player;
    std::optional<std::string> room;
    bool no_key = false;
};

/// Checks every flag. A refusal names the flag, and says what would work.
[[nodiscard]] Result<SessionOptions> options_from(const MatchFlags& flags, const std::string& default_seats);
[[nodiscard]] Result<mcp::BridgeOptions> options_from(const BridgeFlags& flags);

/// Parses the value of `--at`: seconds, or minutes and seconds as the window shows them.
[[nodiscard]] Result<Ticks> time_from(const std::string& given, std::string_view flag = "--at");

}  // namespace sandtable::app
