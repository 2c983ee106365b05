#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/core/random_map_name.hpp"
#include "sim/core/result.hpp"

namespace sandtable::content {

/// The shipped map that is fair for that many armies.
[[nodiscard]] constexpr std::string_view default_map(std::size_t armies) {
    if (armies == 3) return "three-springs";
    return armies == 4 ? "four-brooks" : "two-fords";
}

/// Finds and loads the rules, maps and challenges that matches are made from.
class AssetCatalog {
public:
    /// Reads the rules in `assets`. Maps come from its `maps` folder and from `user_maps`, which need not exist.
    [[nodiscard]] static Result<AssetCatalog> open(const std::filesystem::path& assets,
                                                   const std::filesystem::path& user_maps = {});

    /// Applies a user's rules file on top of the current rules.
    [[nodiscard]] Result<> override_rules(const std::filesystem::path& file);

    [[nodiscard]] const std::shared_ptr<const battle::Rulebook>& rules() const { return rules_; }
    /// File names without `.json`: the shipped maps, then the user's.
    [[nodiscard]] std::vector<std::string> map_names() const;
    /// The same for the shipped challenges, from the easiest to the hardest. The first are lessons in one rule each.
    [[nodiscard]] std::vector<std::string> challenge_names() const;
    /// The shipped file of one of `challenge_names`, even if a user's map has that name. Empty for any other name.
    [[nodiscard]] std::filesystem::path challenge_file(const std::string& name) const;
    /// Accepts a path, one of `map_names` or `challenge_names`, or the name inside a map file.
    [[nodiscard]] Result<std::filesystem::path> map_file(const std::string& name_or_file) const;
    [[nodiscard]] Result<battle::Map> load_map(const std::string& name_or_file) const;

private:
    std::shared_ptr<const battle::Rulebook> rules_;
    std::vector<std::filesystem::path> map_folders_;
    std::vector<std::filesystem::path> challenge_folders_;
};

}  // namespace sandtable::content
