#pragma once

#include <filesystem>
#include <memory>
#include <optional>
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

/// One row in a list of maps.
struct ListedMap {
    /// Loads this very file: its name if that leads here, and otherwise its path.
    std::string source = {};
    std::filesystem::path file = {};
    bool is_shipped = false;
    /// What to show in place of the map's name, if another listed map has that name too.
    std::optional<std::string> distinct_title = std::nullopt;
};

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

    /// Every map and then every challenge. `also`, which `map_file` accepts, comes first unless it is one of them.
    [[nodiscard]] std::vector<ListedMap> list_maps(const std::optional<std::string>& also = std::nullopt) const;
    /// If the name fits several maps, says which one `map_file` takes and how to get the others. Otherwise empty.
    [[nodiscard]] std::string ambiguity_warning(const std::string& name_or_file) const;

private:
    /// The maps and then the challenges.
    [[nodiscard]] std::vector<std::filesystem::path> all_files() const;
    [[nodiscard]] bool is_shipped(const std::filesystem::path& file) const;
    /// The name inside the file, as a key. Empty if the file is broken.
    [[nodiscard]] std::optional<std::string> name_key_in(const std::filesystem::path& file) const;

    std::shared_ptr<const battle::Rulebook> rules_;
    std::vector<std::filesystem::path> map_folders_;
    std::vector<std::filesystem::path> challenge_folders_;
};

}  // namespace sandtable::content
