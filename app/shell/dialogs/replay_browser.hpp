#pragma once

#include <filesystem>
#include <string>

#include "app/session/session.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/dialogs/replay_list.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The dialog that lists past matches, and opens or deletes them.
class ReplayBrowser final : public Dialog {
public:
    explicit ReplayBrowser(Session& session) : session_(&session), list_(session.options().replays_dir()) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override { return std::exchange(to_delete_, std::nullopt).has_value(); }
    [[nodiscard]] bool delays_result() const override { return true; }

private:
    [[nodiscard]] const std::filesystem::path& chosen_file() const { return list_.file(list_.chosen()); }
    [[nodiscard]] MenuChoice watch_chosen(MatchController& controller);
    [[nodiscard]] bool draw_rows(const ui::Panel& panel, const Rect& box);
    void draw_footer(const ui::Panel& panel, Rect footer, MatchController& controller);
    void draw_folder_size(const ui::Panel& panel, Rect row);
    void draw_delete_question(const ui::Panel& panel, Rect footer, ReplayList::Rows rows);
    void delete_rows(ReplayList::Rows rows);

    Session* session_;
    ReplayList list_;
    /// The replays that the user is being asked about.
    std::optional<ReplayList::Rows> to_delete_;
    /// Why the chosen file did not open, or a file was not deleted. It stays until another is chosen.
    std::string refusal_;
    /// Set when a key moves the selection, so that the list scrolls to it.
    bool scroll_to_chosen_ = true;
};

}  // namespace sandtable::app
