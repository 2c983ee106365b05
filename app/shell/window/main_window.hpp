#pragma once

#include "app/render/dynamic_resolution.hpp"
#include "app/shell/window/menu_dispatcher.hpp"
#include "app/shell/window/screen_saver_policy.hpp"
#include "app/shell/window/welcome_card.hpp"
#include "app/shell/window/window_sound.hpp"

namespace sandtable::app {

/// The program's window: it routes input to a room's screen or the map editor, and draws it with any dialog in front.
class MainWindow {
public:
    /// With an empty `settings_file`, it uses the default settings and saves none.
    MainWindow(Window& window, Session& session, GameModules games, std::filesystem::path settings_file);
    // Not copyable: its parts keep pointers to each other.
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    /// Advances by `seconds` of wall time. True if there is something new to draw.
    bool advance(float seconds);
    /// Takes the waiting input, and draws one frame. True if there was any input.
    bool draw_frame();

    [[nodiscard]] bool has_quit() const { return editor_.has_quit(); }
    /// Whether it shows wall seconds, and so must be redrawn each second even with nothing else new.
    [[nodiscard]] bool shows_timer() const;

    [[nodiscard]] RoomScreen& room() const { return rooms_.shown(); }
    [[nodiscard]] RoomSwitcher& rooms() { return rooms_; }
    void offer_welcome() { welcome_.emplace(services_.settings.settings(), room().controller()); }
    void close_dialogs() { services_.dialogs.clear(); }
    void show_arena_progress(ArenaProgress progress) { services_.arena_progress = std::move(progress); }
    [[nodiscard]] EditorMode& editor_mode() { return editor_; }
    [[nodiscard]] MenuDispatcher& menu() { return menu_; }
    [[nodiscard]] GraphicsQuality quality() const { return services_.settings.quality(); }
    [[nodiscard]] Settings& settings() { return services_.settings.settings(); }
    /// The share of the window's resolution at which the last frame's field was drawn.
    [[nodiscard]] float field_scale() const { return services_.field_scale; }

private:
    void handle(const InputEvent& event);
    void draw_room();
    void update_screen_saver(float seconds);
    [[nodiscard]] bool adapts_resolution();
    void measure_frame();
    void record_facts() const;

    WindowServices services_;
    RoomSwitcher rooms_;
    EditorMode editor_;
    MenuDispatcher menu_;
    WindowSound sound_;
    std::optional<WelcomeCard> welcome_;
    DynamicResolution resolution_;
    ScreenSaverPolicy screen_saver_;

    int frames_drawn_ = 0;
    /// Counts keystrokes and button releases, so that a test knows when its input has been handled.
    int inputs_handled_ = 0;
    int last_input_frame_ = 0;
};

}  // namespace sandtable::app
