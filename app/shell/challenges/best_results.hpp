#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "sim/core/quantity.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

/// The best of a challenge's wins. The two figures may come from different matches.
struct BestWin {
    Ticks fastest;
    int most_strength_left = 0;

    friend bool operator==(const BestWin&, const BestWin&) = default;
};

/// Keyed by the challenge's id. A challenge that has been played and never won has an empty entry.
using BestResults = std::map<std::string, std::optional<BestWin>>;

/// Empty if there is no such file.
[[nodiscard]] Result<BestResults> load_best_results(const std::filesystem::path& file);

/// What `add_best_result` found in the file.
struct PreviousBest {
    std::optional<BestWin> best;
    /// Where the file was moved to, if it could not be read.
    std::optional<std::filesystem::path> backup;
};

/// Adds a win, or with none a loss, and keeps every other entry. A file that cannot be read is first moved aside.
[[nodiscard]] Result<PreviousBest> add_best_result(const std::filesystem::path& file, const std::string& id,
                                                   std::optional<BestWin> win);

}  // namespace sandtable::app
