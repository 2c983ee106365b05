#pragma once

#include "app/games/battle/editor/autosave.hpp"
#include "app/games/battle/editor/undo_stack.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {

/// A draft and its file.
class MapDocument {
public:
    enum class InitialState : std::uint8_t {
        /// It can be had again, so leaving it untouched loses nothing.
        unmodified,
        unsaved,
    };

    /// With no `file`, saving makes one among the user's maps.
    MapDocument(UndoStack undo_stack, std::optional<std::filesystem::path> file, InitialState state,
                const std::filesystem::path& data_dir);

    [[nodiscard]] UndoStack& undo_stack() { return undo_stack_; }
    [[nodiscard]] const UndoStack& undo_stack() const { return undo_stack_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }
    [[nodiscard]] bool is_unsaved() const { return text_ != saved_text_; }

    /// After any change to the draft. It brings the safety copy up to date.
    [[nodiscard]] Result<> update_autosave();
    /// A file that holds anything which saving would lose, such as comments, is first copied to `NAME.bak`. Gives what
    /// to tell the user.
    [[nodiscard]] Result<std::string> save(const content::AssetCatalog& catalog);
    /// As a new file among the user's maps, which is the document's from then on.
    [[nodiscard]] Result<std::string> save_a_copy(const content::AssetCatalog& catalog);
    /// Takes in its file as another program has left it, as one step. Refused while there is unsaved work.
    [[nodiscard]] Result<> reload();
    void discard_autosave() { autosave_.discard(); }

private:
    [[nodiscard]] std::string current_text() const;
    [[nodiscard]] std::filesystem::path unused_file(const content::AssetCatalog& catalog) const;
    [[nodiscard]] Result<std::string> save_to(const std::filesystem::path& file);

    UndoStack undo_stack_;
    std::optional<std::filesystem::path> file_;
    std::filesystem::path user_maps_;
    Autosave autosave_;
    /// Of the draft at the last `keep_safe`, and at the last save.
    std::string text_;
    std::string saved_text_;
};

[[nodiscard]] inline std::filesystem::path autosave_dir(const std::filesystem::path& data_dir) {
    return data_dir / "drafts";
}

}  // namespace sandtable::app
