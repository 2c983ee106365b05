#pragma once

#include "app/games/battle/editor/autosave.hpp"
#include "app/games/battle/editor/undo_stack.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {

/// An edited map with its file, its autosave and its saved state.
class MapDocument {
public:
    /// Whether the map counts as saved when it is opened.
    enum class InitialState : std::uint8_t {
        /// The map can be loaded or generated again, so closing it without edits loses nothing.
        unmodified,
        unsaved,
    };

    /// With no `file`, saving creates a file among the user's maps.
    MapDocument(UndoStack undo_stack, std::optional<std::filesystem::path> file, InitialState state,
                const std::filesystem::path& data_dir);

    [[nodiscard]] UndoStack& undo_stack() { return undo_stack_; }
    [[nodiscard]] const UndoStack& undo_stack() const { return undo_stack_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }
    /// The shipped map of which this is a copy, if it is one.
    [[nodiscard]] const std::optional<std::filesystem::path>& shipped_file() const { return shipped_file_; }
    void set_shipped_file(std::filesystem::path file) { shipped_file_ = std::move(file); }
    [[nodiscard]] bool is_unsaved() const { return text_ != saved_text_; }

    /// Call after every change to the undo stack.
    [[nodiscard]] Result<> update_autosave();
    /// If the file holds anything that saving would lose, such as comments, it is first copied to `NAME.bak`. Returns
    /// the message for the user.
    [[nodiscard]] Result<std::string> save(const content::AssetCatalog& catalog);
    /// Saves to a new file among the user's maps, and uses that file from then on.
    [[nodiscard]] Result<std::string> save_a_copy(const content::AssetCatalog& catalog);
    /// Loads the file after another program has changed it, as one undo step. Refused while there is unsaved work.
    [[nodiscard]] Result<> reload();
    void discard_autosave() { autosave_.discard(); }

private:
    [[nodiscard]] std::string current_text() const;
    [[nodiscard]] std::filesystem::path unused_file(const content::AssetCatalog& catalog) const;
    [[nodiscard]] Result<std::string> save_to(const std::filesystem::path& file);

    UndoStack undo_stack_;
    std::optional<std::filesystem::path> file_;
    std::optional<std::filesystem::path> shipped_file_;
    std::filesystem::path user_maps_;
    Autosave autosave_;
    /// The map's file text at the last `update_autosave`, and at the last save.
    std::string text_;
    std::string saved_text_;
};

[[nodiscard]] inline std::filesystem::path autosave_dir(const std::filesystem::path& data_dir) {
    return data_dir / "drafts";
}

}  // namespace sandtable::app
