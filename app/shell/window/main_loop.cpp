#include "app/shell/window/main_loop.hpp"

#include <chrono>
#include <thread>

#include "app/session/terminal.hpp"
#include "app/ui/painter.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

/// Frame limits for a display with no vsync. A software renderer must leave some CPU time free.
constexpr double shortest_frame_s = 1.0 / 120;
constexpr double shortest_software_frame_s = 1.0 / 60;
/// How often an idle window checks for changes, and how often a window that shows a timer is redrawn.
constexpr double idle_poll_s = 0.04;
constexpr double idle_redraw_s = 1;
/// A click takes effect in one frame, and shows in the next.
constexpr int frames_after_input = 2;

/// The field's shaders can take most of a second to compile on a first run, and the window would stand blank.
Window& showing_title(Window& window) {
    // No widget is there yet to take any input.
    [[maybe_unused]] const auto inputs = window.begin_frame();
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill_opaque(ui::window_rect(), ui::background);
    painter.text(ui::window_rect(), "Sandtable", ui::title.coloured(ui::accent).centred());
    window.end_frame();
    window.show_frame();
    return window;
}

std::filesystem::path settings_file_of(const Session& session) {
    return session.options().data_dir / "settings.json";
}

}  // namespace

WindowLoop::WindowLoop(Window& window, Session& session, GameModules games)
    : window_(&window),
      size_memory_(window, settings_file_of(session)),
      main_window_(showing_title(window), session, games, settings_file_of(session)),
      screenshots_(session, games),
      frames_owed_(frames_after_input) {}

void WindowLoop::step() {
    screenshots_.serve();
    const match::WallTime now = match::wall_now();
    const bool changed = main_window_.advance(static_cast<float>(now - std::exchange(last_round_, now)));
    const bool timer_is_due = now - last_drawn_ > idle_redraw_s && main_window_.shows_timer();
    const bool due = (changed || frames_owed_ > 0 || timer_is_due) && !window_->is_minimised();
    if (!due && !window_->wait_for_input(idle_poll_s)) return;

    last_drawn_ = now;
    frames_owed_ = main_window_.draw_frame() ? frames_after_input : std::max(frames_owed_ - 1, changed ? 1 : 0);
    const double shortest_frame = window_->is_software_rendered() ? shortest_software_frame_s : shortest_frame_s;
    std::this_thread::sleep_for(std::chrono::duration<double>(now + shortest_frame - match::wall_now()));
}

Result<> run_window(Window& window, Session& session, GameModules games,
                    const std::function<void(MainWindow&)>& opening) {
    WindowLoop loop(window, session, games);
    if (opening) opening(loop.main_window());
    while (!loop.main_window().has_quit() && !os::was_interrupted() && !session.report_progress()) loop.step();
    loop.save_window_size();
    return {};
}

}  // namespace sandtable::app
