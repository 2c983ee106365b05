#pragma once

#include <optional>
#include <string>

#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// Brings in an agent that holds no seat: a human's co-commander, an observer or a dev.
class InviteDialog {
public:
    /// `url` is for prompts, and `local_url` for the bridge.
    [[nodiscard]] MenuChoice draw(MatchController& controller, const std::string& url, const std::string& local_url);

private:
    /// The first that is on offer, until another is chosen.
    std::optional<match::RoleAssignment> chosen_;
};

}  // namespace sandtable::app
