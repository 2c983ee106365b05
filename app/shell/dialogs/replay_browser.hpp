#pragma once

#include <filesystem>
#include <string>

#include "app/session/session.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/dialogs/replay_list.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The dialog that lists past matches, and opens one.
class ReplayBrowser final : public Dialog {
public:
    explicit ReplayBrowser(Session& session) : session_(&session), list_(session.options().replays_dir()) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    [[nodiscard]] bool delays_result() const override { return true; }

private:
    [[nodiscard]] const std::filesystem::path& chosen_file() const { return list_.file(list_.chosen()); }
    [[nodiscard]] MenuChoice watch_chosen(MatchController& controller);
    [[nodiscard]] bool draw_rows(const ui::Panel& panel, const Rect& box);
    void draw_footer(const ui::Panel& panel, Rect footer, MatchController& controller);

    Session* session_;
    ReplayList list_;
    /// Why the chosen file did not open. It stays until another is chosen.
    std::string refusal_;
    /// Set when a key moves the selection, so that the list scrolls to it.
    bool scroll_to_chosen_ = true;
};

}  // namespace sandtable::app
