#pragma once

#include "app/session/session.hpp"
#include "app/shell/challenges/best_results.hpp"
#include "app/shell/challenges/challenge_entry.hpp"
#include "app/shell/dialogs/match_result_dialog.hpp"

namespace sandtable::app {

/// The challenges of every game, with the user's best results.
class ChallengeProgress {
public:
    ChallengeProgress(Session& session, GameModules games) : session_(&session), games_(games) {}

    /// Reads the challenges and the best results again.
    void refresh();
    [[nodiscard]] const std::vector<ChallengeEntry>& entries() const { return entries_; }
    [[nodiscard]] const BestResults& results() const { return results_; }
    /// Why the best results are missing or will not be kept. Empty if all is well.
    [[nodiscard]] const std::string& warning() const { return warning_; }

    /// The index of the challenge that the room's match is, if any.
    [[nodiscard]] std::optional<std::size_t> played_in(const std::string& room_id) const;
    /// Keeps the result of the room's finished match, if it counts. Empty if the match is no challenge.
    [[nodiscard]] std::optional<ChallengeVerdict> record(const MatchClient& room);

private:
    [[nodiscard]] std::filesystem::path file() const { return session_->options().data_dir / "challenges.json"; }

    Session* session_;
    GameModules games_;
    std::vector<ChallengeEntry> entries_;
    BestResults results_;
    std::string warning_;
};

/// "1:05 · strength 320".
[[nodiscard]] std::string best_win_text(const BestWin& win);

}  // namespace sandtable::app
