#include "app/shell/window/main_loop.hpp"

#include <chrono>
#include <thread>

#include "app/session/terminal.hpp"
#include "app/shell/screenshots/agent_screenshots.hpp"
#include "app/shell/window/main_window.hpp"
#include "app/ui/painter.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

/// Frame limits for a display with no vsync. A software renderer must leave some CPU time free.
constexpr double shortest_frame_s = 1.0 / 120;
constexpr double shortest_software_frame_s = 1.0 / 40;
/// How often an idle window checks for changes, and how often a window that shows a timer is redrawn.
constexpr double idle_poll_s = 0.04;
constexpr double idle_redraw_s = 1;
/// A click takes effect in one frame, and shows in the next.
constexpr int frames_after_input = 2;

/// The field's shaders can take most of a second to compile on a first run, and the window would stand blank.
void show_title(Window& window) {
    // No widget is there yet to take any input.
    [[maybe_unused]] const auto inputs = window.begin_frame();
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill_opaque(ui::window_rect(), ui::background);
    painter.text(ui::window_rect(), "Sandtable", ui::title.coloured(ui::accent).centred());
    window.end_frame();
}

}  // namespace

Result<> run_window(Window& window, Session& session, GameModules games,
                    const std::function<void(MainWindow&)>& opening) {
    show_title(window);
    MainWindow main_window(window, session, games, session.options().data_dir / "settings.json");
    if (opening) opening(main_window);
    ScreenshotRenderer screenshots(session, games);
    const double shortest_frame = window.is_software_rendered() ? shortest_software_frame_s : shortest_frame_s;
    match::WallTime last_round = match::wall_now();
    match::WallTime last_drawn = 0;
    int frames_owed = frames_after_input;
    while (!main_window.has_quit() && !os::was_interrupted() && !session.report_progress()) {
        screenshots.serve();
        const match::WallTime now = match::wall_now();
        const bool changed = main_window.advance(static_cast<float>(now - std::exchange(last_round, now)));
        const bool timer_is_due = now - last_drawn > idle_redraw_s && main_window.shows_timer();
        const bool due = (changed || frames_owed > 0 || timer_is_due) && !window.is_minimised();
        if (!due && !window.wait_for_input(idle_poll_s)) continue;

        last_drawn = now;
        frames_owed = main_window.draw_frame() ? frames_after_input : std::max(frames_owed - 1, changed ? 1 : 0);
        std::this_thread::sleep_for(std::chrono::duration<double>(now + shortest_frame - match::wall_now()));
    }
    return {};
}

}  // namespace sandtable::app
