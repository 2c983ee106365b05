#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::fuzz {

/// Feeds bytes to one of the project's parsers, and then uses the result. Throws if an invariant is broken.
struct Target {
    std::string_view name;
    /// True if the input was accepted.
    bool (*feed)(std::string_view bytes);
    /// Valid inputs, for the fuzzer to start from.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Target> targets();

[[nodiscard]] std::vector<Target> match_file_targets();
[[nodiscard]] std::vector<Target> user_file_targets();
[[nodiscard]] std::vector<Target> model_stream_targets();
[[nodiscard]] bool feed_requests(std::string_view bytes);
[[nodiscard]] std::vector<std::string> request_seeds();

}  // namespace sandtable::fuzz
