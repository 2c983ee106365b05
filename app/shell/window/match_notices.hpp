#pragma once

#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

/// A match's cards over the field: the briefing of a scenario that no human plays, and a warning that the replay is not
/// being saved. Each is shown once for a match, until it is dismissed.
class MatchNotices {
public:
    /// True if there is a new warning.
    bool update(const LiveClient& room);
    void draw(Rect area, const MatchPresenter& presenter, std::string_view briefing);

private:
    std::string warning_;
    int warned_of_match_ = 0;
    int briefed_for_match_ = 0;
};

}  // namespace sandtable::app
