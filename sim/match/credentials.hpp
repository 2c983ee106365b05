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

/// Pairing codes, the tokens that they buy, and the bridge's key. Safe to use from any thread.
class Credentials {
public:
    /// In a minute. A right code works all the same, or whoever guessed could keep the others out.
    static constexpr std::size_t max_wrong_codes = 30;

    /// A code of the form `WH-XXXX-XXXX-XXXX-XXXX`. It voids the post's unused code, and the token of a seat's holder.
    std::string issue_code(const RoleAssignment& assignment, bool holds_seat);
    /// Voids the unused codes and the tokens of every post that is `should_revoke`.
    void revoke(const std::function<bool(const RoleAssignment&)>& should_revoke);
    void revoke(const Agent& agent);

    /// The room that an unused code leads to.
    [[nodiscard]] std::optional<std::string> room_of(std::string_view code) const;
    /// Past the limit, it gives the seconds until there is room for another.
    [[nodiscard]] std::optional<double> count_wrong_code(WallTime now);
    /// Null unless the code is unused. Neither codes nor tokens mind letter case or separators.
    [[nodiscard]] std::shared_ptr<Agent> redeem(std::string_view code);
    /// Admits an agent with no code. One that `holds_seat` voids the seat's code.
    [[nodiscard]] std::shared_ptr<Agent> admit(const RoleAssignment& assignment, bool holds_seat,
                                               std::string bridge_id);
    [[nodiscard]] std::shared_ptr<Agent> agent_with(std::string_view token) const;

    [[nodiscard]] std::optional<std::string> unused_code(const RoleAssignment& assignment) const;
    /// The agent that holds that seat.
    [[nodiscard]] std::shared_ptr<const Agent> agent_at(const RoleAssignment& assignment) const;
    /// Holders of seats and attached agents alike, in the order that they came.
    [[nodiscard]] std::vector<std::shared_ptr<Agent>> agents_in(std::string_view room_id) const;

    /// From now on, whoever shows this key may take any role.
    std::string issue_bridge_key();
    [[nodiscard]] bool is_bridge_key(std::string_view guess) const;

    /// Puts `***` for every code, token and key, whoever's it is and even if it is void. For all text that others will
    /// read.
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
