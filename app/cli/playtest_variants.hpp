#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/match_flags.hpp"
#include "app/cli/sweep_flag.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/playtest/variant.hpp"

namespace sandtable::app {

/// Makes the variants of `sandtable playtest` from its flags and files. Each file is read once.
class PlaytestVariants {
public:
    /// `seats` is the text of `--seats`, if it was given.
    [[nodiscard]] static Result<PlaytestVariants> open(const SessionOptions& options, std::string seats);

    /// The map and the rules as they were given.
    [[nodiscard]] Result<playtest::Variant> as_given() const { return build(given_, config_, seats_); }
    /// The same with another map or other rules, whichever `file` holds.
    [[nodiscard]] Result<playtest::Variant> against(const std::string& file) const;
    /// One for each value.
    [[nodiscard]] Result<std::vector<playtest::Variant>> swept(const SweepRange& range) const;

private:
    /// What a variant is made from.
    struct Sources {
        std::string label;
        std::shared_ptr<const battle::Rulebook> rules;
        /// Empty for random maps.
        std::filesystem::path map_file = {};
        std::string map_bytes = {};
        /// A number of the rules to change, after the scenario's own changes.
        std::optional<std::pair<std::vector<std::string>, double>> rules_change = std::nullopt;
    };

    [[nodiscard]] Result<> read_map_file(const std::string& name_or_file, Sources& sources) const;
    [[nodiscard]] static Result<playtest::Variant> build(const Sources& sources, MatchConfig config,
                                                         const std::string& seats);

    /// With the shipped rules.
    content::AssetCatalog catalog_;
    Sources given_;
    MatchConfig config_;
    std::string seats_;
};

}  // namespace sandtable::app
