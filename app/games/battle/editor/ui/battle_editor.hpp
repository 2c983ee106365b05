#pragma once

#include "app/games/battle/editor/ui/editor_screen.hpp"
#include "app/shell/game_editor.hpp"

namespace sandtable::app {

/// The battle's `GameEditor`. It turns what the window shows into a map to edit, and hands that to an `EditorScreen`.
class BattleEditor final : public GameEditor {
public:
    explicit BattleEditor(Session& session) : session_(&session) {}

    void edit(MapToEdit map);
    [[nodiscard]] Result<> edit_shown_map(const MatchPresenter& presenter, const MatchConfig* lobby) override;
    [[nodiscard]] Result<> edit_shown_moment(const MatchController& controller) override;
    [[nodiscard]] Result<> edit_file(const std::filesystem::path& file) override;
    void drop_file(const std::filesystem::path& file) override { screen_->open(file.string()); }

    [[nodiscard]] bool has_work() const override;
    [[nodiscard]] bool is_editing(const std::filesystem::path& file) const override;
    void on_reload(const ReloadReport& report) override;
    void quit() override;
    [[nodiscard]] Request take_request() override;
    [[nodiscard]] std::optional<ReplayToWatch> take_replay_to_watch() override {
        return screen_ ? screen_->take_replay_to_watch() : std::nullopt;
    }

    void handle(const InputEvent& event) override { screen_->handle(event); }
    bool advance(float seconds) override { return screen_->advance(seconds); }
    Rect draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality) override {
        return screen_->draw(renderer, surface, quality);
    }
    [[nodiscard]] MatchConfig test_match() const override { return screen_->test_match(); }
    void copy_view_to(MatchController& controller) override;
    void copy_view_from(const MatchController& controller) override;
    void show_message(std::string text) override { screen_->editor().show_message(std::move(text)); }

private:
    [[nodiscard]] Result<> edit_if_loaded(Result<MapToEdit> map);

    Session* session_;
    /// Null until a map is first loaded.
    std::unique_ptr<EditorScreen> screen_;
    /// The window was closed before any map was loaded.
    bool has_quit_ = false;
};

}  // namespace sandtable::app
