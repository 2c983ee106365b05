#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mcp/tools/common/event_pages.hpp"

namespace sandtable::mcp {

/// How far an `end_turn` with `until: "news"` went.
struct TurnsEnded {
    int count = 0;
    std::string stopped_because;
};

/// The reply of one `wait_for_events` or `end_turn` call. Construct it before the call gives orders or waits.
class WaitReply {
public:
    /// `ending_turn` is the turn that an `end_turn` call names.
    WaitReply(const Arguments& arguments, const Caller& caller, std::optional<int> ending_turn);

    /// The agent has been sent the events up to this id, except the `postponed` ones.
    [[nodiscard]] std::size_t events_after() const { return events_after_; }
    /// The indices of the events that earlier replies had no room for.
    [[nodiscard]] std::span<const std::size_t> postponed() const { return postponed_; }

    /// A message that could not be sent does not fail the call, whose orders matter more. The reply says why instead.
    void note_chat(const Result<>& sent) { chat_refusal_ = sent ? "" : sent.error().message; }

    /// Everything that the agent needs for its next decision. `results` has a receipt or a refusal for each order.
    [[nodiscard]] Json write(const Caller& caller, const Json& results,
                             const std::optional<TurnsEnded>& turns_ended = std::nullopt) const;
    [[nodiscard]] bool is_brief() const { return detail_ == "brief"; }

private:
    [[nodiscard]] Json heading(const Caller& caller, const Json& results, bool is_whole) const;
    [[nodiscard]] std::vector<std::size_t> unread_events(const match::EventLog& log) const;
    /// Returns the events that it postponed. `spent` is the size of the rest of the reply.
    [[nodiscard]] std::vector<std::size_t> add_unread_events(Json& reply, const Caller& caller,
                                                             std::size_t spent) const;

    std::string detail_;
    std::optional<int> ending_turn_;
    std::size_t events_after_;
    std::vector<std::size_t> postponed_;
    /// The player's own order events after this id are left out, because the reply has their receipts.
    std::size_t receipted_after_;
    /// The id of the reply that the agent has read, if that was the last one sent.
    std::optional<int> last_read_;
    std::string chat_refusal_;
};

[[nodiscard]] Parameter detail_parameter();
[[nodiscard]] Parameter last_reply_parameter();

}  // namespace sandtable::mcp
