#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/caller.hpp"
#include "sim/content/json_text.hpp"

namespace sandtable::mcp {

/// Puts one call in its agent's log. The log is shown in the window, so no token or pairing code goes into it.
class CallRecord {
public:
    CallRecord(const Player& player, std::string_view tool, const Json& arguments, std::string pairing_code = {});

    /// `text` is `reply` as it is sent.
    void finish(const Result<Json>& reply, const std::string& text) const;

private:
    [[nodiscard]] std::string blanked(std::string text) const;

    std::shared_ptr<match::Agent> agent_;
    std::string pairing_code_;
    std::shared_ptr<const match::Call> call_;
};

}  // namespace sandtable::mcp
