#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/games/battle/editor/field_view.hpp"
#include "app/games/battle/editor/map_document.hpp"

// Lists, opens, saves and recovers the editor's maps. Only these functions give the editor access to the session.

namespace sandtable::app {

class Session;
struct ReloadReport;
struct UnsavedMap;

/// Who commands a seat in a playtest: the user, the army's bot, or nobody.
enum class PlaytestPlayer : std::uint8_t { you, bot, orders };

/// A map that is ready to open in the editor, with the seats for a playtest.
struct MapToEdit {
    MapDocument document;
    std::size_t seats = min_seats;
    /// If empty, the user plays against bots.
    std::vector<PlaytestPlayer> players = {};
    /// If empty, the whole table is shown with no overlays.
    std::optional<FieldView> view = std::nullopt;
};

/// `source` is anything that `--map` takes, or a file that does not exist yet. A shipped map is opened as a copy.
/// `seed` and `seats` are used to generate a random map.
[[nodiscard]] Result<MapToEdit> load_map_to_edit(Session& session, const std::string& source, std::uint64_t seed,
                                                 std::size_t seats);
/// For a map that has no file. It is converted to the session's rules, if they have all its unit types.
[[nodiscard]] Result<MapToEdit> load_map_to_edit(Session& session, const UnsavedMap& unsaved, std::size_t seats);
/// For a moment of a match. Whatever its rules have otherwise than the session's becomes the scenario's own rules.
[[nodiscard]] Result<MapToEdit> load_moment_to_edit(Session& session, const UnsavedMap& moment);
[[nodiscard]] MapToEdit blank_map_to_edit(Session& session, std::size_t seats);

/// One row of the editor's Open dialog.
struct MapListing {
    /// What to pass to `load_map_to_edit`.
    std::string source;
    std::string name;
    /// The map's description, or the error in its file.
    std::string description;
};
/// Every map and lesson, shipped or the user's own.
[[nodiscard]] std::vector<MapListing> list_maps_to_edit(Session& session);

/// Saves the document and watches its file from then on. Returns the message for the user.
[[nodiscard]] Result<std::string> save_edited_map(Session& session, MapDocument& document, bool as_copy);
/// Updates the document after the rules file or its own file has changed on disk. Returns why it could not, if so.
[[nodiscard]] Result<> apply_reload(Session& session, const ReloadReport& reload, MapDocument& document);

/// Unsaved work that an earlier run left behind.
struct AbandonedMap {
    Autosave::Found autosave;
    std::string name;
};
[[nodiscard]] std::optional<AbandonedMap> find_abandoned_map(Session& session);
[[nodiscard]] Result<MapToEdit> load_abandoned_map(Session& session, const AbandonedMap& abandoned, std::size_t seats);

}  // namespace sandtable::app
