#pragma once

#include <vector>

#include "app/players/api/model_failure.hpp"

namespace sandtable::players {

/// A model in a server's list.
struct ListedModel {
    std::string name;
    /// Empty if the server does not say.
    std::optional<int> context_tokens = std::nullopt;
    /// True unless the server says that the model cannot call tools.
    bool may_have_tools = true;
};

/// Asks the profile's server for its models, which costs nothing.
[[nodiscard]] ModelResult<std::vector<ListedModel>> list_models(const ModelProfile& profile,
                                                                const CancelCheck& is_cancelled);

/// What a check may spend.
enum class CheckDepth : std::uint8_t {
    /// Only reads what the server says of its models.
    free,
    /// If the server does not list the model, also sends a request of a few tokens, since the name may be an alias.
    name,
    /// Also has the model call a tool.
    tool_call,
};

/// Finds what would keep the model from playing, and returns its profile with the size of its context filled in.
[[nodiscard]] Result<ModelProfile> check_model(ModelProfile profile, CheckDepth depth, const CancelCheck& is_cancelled);

}  // namespace sandtable::players
