#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/match/model_usage.hpp"
#include "sim/match/role.hpp"

namespace sandtable::players {

/// Why a hosted player cannot go on. It has paused its room.
struct Interruption {
    enum class Cause : std::uint8_t { budget, failure };

    Cause cause = Cause::failure;
    /// In whole sentences, with the remedy.
    std::string message;
};

/// How a hosted player stands in its room's present match.
struct PlayerReport {
    match::ModelUsage usage;
    /// It may still add to `usage`.
    bool is_busy = false;
    std::optional<Interruption> interruption = std::nullopt;
};

/// An agent that this program runs itself, for one seat or role in one room, through every match there. Destroying it
/// stops it.
class HostedPlayer {
public:
    virtual ~HostedPlayer() = default;

    [[nodiscard]] virtual PlayerReport report() const = 0;
    /// Goes on after an interruption.
    virtual void resume() = 0;
    /// True once its token has been revoked.
    [[nodiscard]] virtual bool has_left() const = 0;
};

}  // namespace sandtable::players
