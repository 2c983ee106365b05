#pragma once

#include <optional>

#include "app/session/file_watch.hpp"
#include "app/session/match_factory.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {

/// The rules and the maps, reloaded when their files change. After a bad edit, the last good version stays in use.
class ReloadingAssets {
public:
    [[nodiscard]] static Result<ReloadingAssets> open(AssetPaths sources);

    [[nodiscard]] const content::AssetCatalog& files() const { return library_; }
    [[nodiscard]] const std::shared_ptr<const battle::Rulebook>& rules() const { return library_.rules(); }
    /// As `AssetCatalog::load_map`. The file is watched from then on.
    [[nodiscard]] Result<battle::Map> load_map(const std::string& name_or_file);

    /// Reads again whatever has changed.
    [[nodiscard]] std::vector<ReloadReport> refresh();
    /// Goes up with each change, and when a map is added or removed.
    [[nodiscard]] int version() const { return version_; }

private:
    ReloadingAssets(AssetPaths sources, content::AssetCatalog library);
    [[nodiscard]] ReloadReport reload_rules(const std::filesystem::path& changed);
    [[nodiscard]] Result<battle::Map> read_map(const std::filesystem::path& file);

    AssetPaths sources_;
    content::AssetCatalog library_;
    FileWatch rules_watch_;
    FileWatch maps_watch_;
    /// Kept as text, since the rules may have changed by the time that a map is needed.
    std::map<std::filesystem::path, std::string> last_good_maps_;
    int version_ = 0;
};

}  // namespace sandtable::app
