#pragma once

#include <memory>

#include "app/session/scripts/console_runner.hpp"
#include "app/shell/console/console_input.hpp"
#include "app/shell/console/console_log.hpp"
#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// The Lua console, above the field. It has the keyboard until the user clicks on the field.
class ConsolePanel {
public:
    explicit ConsolePanel(std::unique_ptr<ConsoleRunner> runner);

    /// Opens it, gives it the keyboard back, or else closes it.
    void toggle(const MatchController& controller);
    /// Also stops the script, which would otherwise run on unseen.
    void close();
    void release_keyboard() { wants_keyboard_ = false; }
    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] bool has_keyboard(const MatchController& controller) const;
    /// False for a key that is left to the window. The text field gets its own keys from the window.
    [[nodiscard]] bool handle_key(const InputEvent& event, const MatchController& controller);

    /// Takes the script's output. True if there is something new to draw.
    bool update();
    /// 0 while it is closed.
    [[nodiscard]] float height(const MatchController& controller, float window_height) const;
    /// `may_take_keyboard` is false while a dialog or the chat is open.
    void draw(const Rect& box, MatchController& controller, bool may_take_keyboard);

private:
    /// Empty if a script can run.
    [[nodiscard]] std::string why_blocked(const MatchController& controller) const;
    void run(const std::string& code);
    void show_outcome(const mcp::script::Outcome& outcome);
    void draw_header(ui::Panel& panel, bool is_blocked);
    void draw_block(ui::Panel& panel, MatchController& controller, const std::string& cause) const;
    void draw_log(const ui::Panel& panel, Rect box);
    void draw_input(const ui::Panel& panel, Rect row, bool may_take_keyboard);

    std::unique_ptr<ConsoleRunner> runner_;
    ConsoleLog log_;
    ConsoleInput input_;
    bool is_open_ = false;
    bool wants_keyboard_ = false;
    bool scrolls_to_end_ = true;
    /// The pages that Page Up and Page Down have asked for since the last frame. Up is negative.
    int pages_to_scroll_ = 0;
    std::size_t first_row_ = 0;
};

}  // namespace sandtable::app
