#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/match/match_setup.hpp"

namespace sandtable::replay {

/// Format 2 adds teams, goals, reinforcements and more kinds of ground, and format 3 a scenario's spells and sightings.
/// A match is stored in the oldest format that can hold it.
inline constexpr int replay_format = 3;

/// A replay's first line, which has everything needed to read the other lines.
struct ReplayHeader {
    int format = replay_format;
    std::string program;
    std::string match_id;
    std::string room_id;
    /// Seconds since 1970.
    std::int64_t started_at = 0;
    std::string game;
    std::uint64_t seed = 0;
    /// The seats at the start of the match. The status lines have later changes.
    std::vector<match::SeatSetup> seats;
    match::ClockSetup clock;
    match::RecordedGameSetup record;
    std::optional<match::BranchOrigin> origin;
};

/// Ends with a newline.
[[nodiscard]] std::string header_line(const ReplayHeader& header);
/// A refusal says whether the line is not a replay header, is of a newer format, or is damaged.
[[nodiscard]] Result<ReplayHeader> read_header(std::string_view line);

}  // namespace sandtable::replay
