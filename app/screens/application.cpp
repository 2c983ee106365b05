#include "app/screens/application.hpp"

#include "app/session/terminal.hpp"

namespace sandtable::app {

Result<> run_window(Window& window, Session& session) {
    while (!window.close_requested() && !was_interrupted() && !session.report_progress()) {
        if (!Window::wait_for_input(0.1)) continue;
        [[maybe_unused]] const auto inputs = window.begin_frame();
        window.end_frame();
    }
    return {};
}

}  // namespace sandtable::app
