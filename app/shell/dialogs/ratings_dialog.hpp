#pragma once

#include "app/shell/dialogs/results_list.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Shows what `sandtable rate` prints, and the matches behind it. It gives `MenuChoice::open_result` when one is to be
/// watched.
class RatingsDialog {
public:
    explicit RatingsDialog(ResultsList list) : list_(std::move(list)) {}

    [[nodiscard]] MenuChoice draw();
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event);

    /// Reads the files again.
    void refresh() {
        list_.refresh();
        if (chosen_ >= list_.matches()) chosen_ = 0;
    }
    [[nodiscard]] const arena::GameResult& chosen() const { return list_.match(chosen_); }
    /// Says why the chosen match did not open, until another is chosen.
    void show_refusal(std::string words) { refusal_ = std::move(words); }

private:
    enum class Page : std::uint8_t { ratings, head_to_head, agents, matches };

    void draw_files(const ui::Panel& panel, Rect column);
    void draw_pages(const ui::Panel& panel, Rect row);
    void draw_ratings(const ui::Panel& panel, const Rect& box);
    void draw_head_to_head(const ui::Panel& panel, const Rect& box);
    [[nodiscard]] bool draw_matches(const ui::Panel& panel, const Rect& box);
    void show_matches_of(std::vector<std::string> entrants);

    ResultsList list_;
    Page page_ = Page::ratings;
    std::size_t chosen_ = 0;
    /// The keys have moved the choice, and the list must follow.
    bool revealing_ = true;
    std::string refusal_;
};

}  // namespace sandtable::app
