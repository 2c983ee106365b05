#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "sim/match/agent.hpp"

namespace sandtable::match {

/// Stores the pairing codes, the agents' tokens and the bridge key. Thread-safe.
class Credentials {
public:
    /// The limit per minute. A right code still works past the limit, or someone guessing could lock the others out.
    static constexpr std::size_t max_wrong_codes = 30;

    /// Returns a code of the form `WH-XXXX-XXXX-XXXX-XXXX`. Revokes the assignment's unused code, and the token of the
    /// seat's holder.
    std::string issue_code(const RoleAssignment& assignment, bool holds_seat);
    /// Revokes the unused codes and the tokens of every assignment that the predicate selects.
    void revoke(const std::function<bool(const RoleAssignment&)>& should_revoke);
    void revoke(const Agent& agent);

    /// The room that an unused code leads to.
    [[nodiscard]] std::optional<std::string> room_of(std::string_view code) const;
    /// Past the limit, returns the seconds until another wrong code may be tried.
    [[nodiscard]] std::optional<double> count_wrong_code(WallTime now);
    /// Exchanges an unused code for a new agent, or returns null. Codes and tokens ignore letter case and separators.
    [[nodiscard]] std::shared_ptr<Agent> redeem(std::string_view code);
    /// Creates an agent without a code. With `holds_seat`, this revokes the seat's code.
    [[nodiscard]] std::shared_ptr<Agent> admit(const RoleAssignment& assignment, bool holds_seat,
                                               std::string bridge_id);
    [[nodiscard]] std::shared_ptr<Agent> agent_with(std::string_view token) const;

    [[nodiscard]] std::optional<std::string> unused_code(const RoleAssignment& assignment) const;
    /// The agent that holds that seat.
    [[nodiscard]] std::shared_ptr<const Agent> agent_at(const RoleAssignment& assignment) const;
    /// Seat holders and attached agents, in order of arrival.
    [[nodiscard]] std::vector<std::shared_ptr<Agent>> agents_in(std::string_view room_id) const;

    /// Creates the bridge key. Whoever presents the key may take any role.
    std::string issue_bridge_key();
    [[nodiscard]] bool is_bridge_key(std::string_view guess) const;

    /// Replaces every code, token and key with `***`, whoever owns it and even if it is revoked. Use this on all text
    /// that others will read.
    [[nodiscard]] std::string redacted(std::string text) const;

private:
    struct UnusedCode {
        RoleAssignment assignment;
        bool holds_seat = false;
        std::string code;
    };

    [[nodiscard]] std::shared_ptr<Agent> create_agent(const RoleAssignment& assignment, bool holds_seat,
                                                      std::string bridge_id);
    [[nodiscard]] std::vector<UnusedCode>::const_iterator find_unused_code(std::string_view code) const;
    void revoke_earlier(const RoleAssignment& assignment, bool holds_seat);
    void remember(std::string_view secret);

    mutable std::mutex mutex_;
    std::vector<UnusedCode> unused_codes_;
    std::vector<std::shared_ptr<Agent>> agents_;
    int agents_created_ = 0;
    std::vector<WallTime> wrong_codes_;
    std::optional<std::string> bridge_key_;
    std::unordered_set<std::string> secrets_;
};

}  // namespace sandtable::match
