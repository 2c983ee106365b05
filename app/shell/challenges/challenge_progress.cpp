#include "app/shell/challenges/challenge_progress.hpp"

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/status_text.hpp"

namespace sandtable::app {
namespace {

constexpr std::string_view changed_rules_text = "With --rules, no result of a challenge is kept.";

std::string comparison_text(const std::optional<BestWin>& win, const std::optional<BestWin>& best) {
    if (!win) return best ? "Your best: " + best_win_text(*best) : "This challenge is not won yet.";
    if (!best) return "Your first win of this challenge: " + best_win_text(*win);
    const bool is_faster = win->fastest < best->fastest;
    const bool is_stronger = win->most_strength_left > best->most_strength_left;
    if (!is_faster && !is_stronger) return "Your best is still " + best_win_text(*best);
    const char* record = is_faster ? "Your fastest win" : "Your strongest finish";
    return fmt::format("{}. Before: {}", is_faster && is_stronger ? "Your fastest win and strongest finish" : record,
                       best_win_text(*best));
}

}  // namespace

std::string best_win_text(const BestWin& win) {
    // Rounded down, as the match's clock is.
    const Ticks whole_seconds{win.fastest.count - win.fastest.count % ticks_per_second};
    return fmt::format("{} · strength {}", short_time_text(whole_seconds), win.most_strength_left);
}

void ChallengeProgress::refresh() {
    entries_.clear();
    for (const GameModule& game : games_) {
        if (game.list_challenges != nullptr)
            std::ranges::move(game.list_challenges(*session_), std::back_inserter(entries_));
    }
    const auto loaded = load_best_results(file());
    results_ = loaded.value_or(BestResults());
    warning_ = session_->options().rules_file ? changed_rules_text : "";
    if (!loaded)
        warning_ =
            "Your best results cannot be read. The next result moves the file to a backup. " + loaded.error().message;
}

std::optional<std::size_t> ChallengeProgress::played_in(const std::string& room_id) const {
    const MatchConfig* config = session_->rooms().config(room_id);
    for (std::size_t index = 0; config != nullptr && index < entries_.size(); ++index) {
        if (entries_[index].is_played_by(*config)) return index;
    }
    return std::nullopt;
}

std::optional<ChallengeVerdict> ChallengeProgress::record(const MatchClient& room) {
    const match::RoomStatus& status = room.status();
    if (!status.result || status.participants.front().owner != match::SeatKind::human) return std::nullopt;
    refresh();
    const auto index = played_in(status.room_id);
    if (!index) return std::nullopt;

    ChallengeVerdict verdict{.text = {},
                             .is_won = std::ranges::count(status.result->winners, Seat{}) > 0,
                             .has_next = *index + 1 < entries_.size()};
    if (status.playtest || session_->options().rules_file) {
        verdict.text = status.playtest ? "A playtest does not count for the challenge." : changed_rules_text;
        return verdict;
    }
    std::optional<BestWin> win;
    if (verdict.is_won)
        win =
            BestWin{status.time, game_named(games_, status.game).hud->team_strength(*room.snapshot(spectator), Seat{})};
    const auto earlier = add_best_result(file(), entries_[*index].id, win);
    verdict.is_error = !earlier;
    verdict.text =
        earlier ? comparison_text(win, earlier->best) : "The result could not be saved. " + earlier.error().message;
    if (const auto backup = earlier ? earlier->backup : std::nullopt)
        verdict.text += "\nThe earlier results could not be read, and are now in " + backup->filename().string() + ".";
    return verdict;
}

}  // namespace sandtable::app
