#pragma once

#include <filesystem>
#include <string>

#include "app/shell/dialogs/replay_list.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The dialog that lists past matches. It gives `MenuChoice::open_replay` when one is to be opened.
class ReplayBrowser {
public:
    explicit ReplayBrowser(std::filesystem::path folder) : list_(std::move(folder)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller);
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event);

    [[nodiscard]] const std::filesystem::path& chosen_file() const { return list_.file(list_.chosen()); }
    /// Says why the chosen file did not open, until another is chosen.
    void show_refusal(std::string words) { refusal_ = std::move(words); }

private:
    [[nodiscard]] bool draw_rows(const ui::Panel& panel, const Rect& box);
    void draw_foot(const ui::Panel& panel, Rect foot, MatchController& controller);

    ReplayList list_;
    std::string refusal_;
    /// The keys have moved the choice, and the list must follow.
    bool revealing_ = true;
};

}  // namespace sandtable::app
