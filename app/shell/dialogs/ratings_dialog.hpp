#pragma once

#include "app/session/session.hpp"
#include "app/shell/dialogs/arena_results_list.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Shows what `sandtable rate` prints, and opens the matches behind it.
class RatingsDialog final : public Dialog {
public:
    RatingsDialog(Session& session, ArenaResultsList list) : session_(&session), list_(std::move(list)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    [[nodiscard]] bool is_busy() const override { return list_.is_reading(); }
    [[nodiscard]] bool delays_result() const override { return true; }

    /// Reads the files again.
    void refresh() { list_.refresh(); }

private:
    enum class Page : std::uint8_t { ratings, pairs, head_to_head, agents, matches };

    void draw_agents(const ui::Panel& panel, Rect box) const;
    void draw_files(const ui::Panel& panel, Rect column);
    void draw_pages(const ui::Panel& panel, Rect row);
    void draw_ratings(const ui::Panel& panel, const Rect& box);
    void draw_pairs(const ui::Panel& panel, Rect box);
    void draw_head_to_head(const ui::Panel& panel, const Rect& box);
    [[nodiscard]] bool draw_matches(const ui::Panel& panel, const Rect& box);
    [[nodiscard]] MenuChoice watch_chosen(MatchController& controller);
    void show_matches_of(std::vector<std::string> entrants);

    Session* session_;
    ArenaResultsList list_;
    Page page_ = Page::ratings;
    std::size_t chosen_ = 0;
    /// Set when a key moves the selection, so that the list scrolls to it.
    bool scroll_to_chosen_ = true;
    /// Why the chosen match did not open. It stays until another is chosen.
    std::string refusal_;
};

}  // namespace sandtable::app
