#pragma once

#include <filesystem>

#include "app/input/input_event.hpp"
#include "app/render/field_renderer.hpp"
#include "app/session/match_factory.hpp"
#include "app/shell/replay_to_watch.hpp"

namespace sandtable::app {

class MatchController;
class MatchPresenter;

/// A game's map editor, as the window drives it. It keeps its map while a match is shown.
class GameEditor {
public:
    enum class Request : std::uint8_t { none, play, leave, quit };

    virtual ~GameEditor() = default;

    // Each loads a map. It asks about unsaved work first.
    /// The map that is shown. `lobby` is the lobby's config if the room is in the lobby, and else null.
    [[nodiscard]] virtual Result<> edit_shown_map(const MatchPresenter& presenter, const MatchConfig* lobby) = 0;
    /// A scenario made of the moment that is shown, under the same camera and debug overlays.
    [[nodiscard]] virtual Result<> edit_shown_moment(const MatchController& controller) = 0;
    [[nodiscard]] virtual Result<> edit_file(const std::filesystem::path& file) = 0;
    /// As `edit_file`, while the editor is on screen. It shows its own errors.
    virtual void drop_file(const std::filesystem::path& file) = 0;

    /// Whether it has a map that the user would want back: one with a file, changes or playtest results.
    [[nodiscard]] virtual bool has_work() const = 0;
    [[nodiscard]] virtual bool is_editing(const std::filesystem::path& file) const = 0;
    virtual void on_reload(const ReloadReport& report) = 0;
    /// Asks about unsaved work, and then requests `quit`.
    virtual void quit() = 0;
    [[nodiscard]] virtual Request take_request() = 0;
    /// One of a playtest's games, once the user has picked it and it is ready.
    [[nodiscard]] virtual std::optional<ReplayToWatch> take_replay_to_watch() = 0;

    // These need a loaded map.
    virtual void handle(const InputEvent& event) = 0;
    /// True if there is something new to draw.
    virtual bool advance(float seconds) = 0;
    /// Returns the area between the panels.
    virtual Rect draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) = 0;
    /// The map as a match, for `Request::play`.
    [[nodiscard]] virtual MatchConfig test_match() const = 0;
    // These carry the camera and the debug overlays to that match, and back.
    virtual void copy_view_to(MatchController& controller) = 0;
    virtual void copy_view_from(const MatchController& controller) = 0;
    virtual void show_message(std::string text) = 0;
};

}  // namespace sandtable::app
