#pragma once

#include "app/render/field_renderer.hpp"
#include "app/session/file_watch.hpp"
#include "app/session/session.hpp"
#include "app/shell/game_editor.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// Reloads rules, maps and shaders when their files change, and shows a card with the outcome. It owns the renderer,
/// since new shaders replace it.
class HotReloader {
public:
    HotReloader(Session& session, GameModules games);

    /// Tells the editor of each reload. True if there is something new to draw.
    bool update(GameEditor& editor, bool is_editor_shown);
    /// Draws the card, if there is one, off the top of `safe_area`.
    void draw_card(Rect& safe_area);

    [[nodiscard]] FieldRenderer& renderer() { return *renderer_; }

private:
    [[nodiscard]] std::optional<ReloadReport> reload_shaders();

    Session* session_;
    GameModules games_;
    std::unique_ptr<FieldRenderer> renderer_;
    FileWatch shader_watch_;
    std::optional<ReloadReport> card_;
    match::WallTime card_shown_at_ = 0;
};

}  // namespace sandtable::app
