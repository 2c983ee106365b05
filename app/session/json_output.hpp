#pragma once

#include <string>

#include "app/players/hosted_players.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/playback.hpp"
#include "sim/replay/replay_buffer.hpp"

// What `--json` prints.

namespace sandtable::app {

[[nodiscard]] std::string ready_line(const match::Host& host, const std::string& url, const std::string& public_url);
[[nodiscard]] std::string finished_line(const match::RoomSnapshot& room, const replay::ReplayBuffer::FileStatus& replay,
                                        std::span<const players::SeatReport> hosted);
/// For a match that a budget or a provider's failure has ended early.
[[nodiscard]] std::string stopped_line(const match::RoomSnapshot& room, const replay::ReplayBuffer::FileStatus& replay,
                                       std::span<const players::SeatReport> hosted,
                                       const players::Interruption& interruption);
[[nodiscard]] std::string pairing_code_line(const match::RoleAssignment& address, const std::string& code);

// What `sandtable replay` prints.

[[nodiscard]] std::string replay_info_line(const replay::Playback& playback);
[[nodiscard]] std::string verified_line(const replay::Replay& replay, std::uint64_t state_hash);
/// As the game's state tool would reply.
[[nodiscard]] std::string state_line(const match::PlayerSnapshot& player_snapshot);

}  // namespace sandtable::app
