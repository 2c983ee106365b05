#pragma once

#include <string>

#include "app/session/match_factory.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {

/// Tells a replay's map from others of its name: the title that the lobby gives its file, or a version such as
/// "version 3fa9" if no listed file has it now. Empty if the name alone leads to it.
[[nodiscard]] std::string recorded_map_note(const content::AssetCatalog& catalog,
                                            const match::RecordedGameSetup& record);

/// Logs a warning if the name that was given for a map fits several.
void warn_if_map_is_ambiguous(const AssetPaths& paths, const std::string& name_or_file);

}  // namespace sandtable::app
