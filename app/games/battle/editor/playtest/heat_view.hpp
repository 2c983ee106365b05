#pragma once

#include <vector>

#include "app/games/battle/editor/playtest/playtest_job.hpp"
#include "app/games/battle/playtest/heat_overlay.hpp"

namespace sandtable::app {

/// Whose heat is shown: the saved version's, that of the map in the editor, or the difference.
enum class HeatVersion : std::uint8_t { before, after, change };

/// "Jams".
[[nodiscard]] std::string heat_title(playtest::HeatKind kind);

/// Which heat map lies on the field.
struct HeatChoice {
    /// Empty for none.
    std::optional<playtest::HeatKind> kind = playtest::HeatKind::fighting;
    /// Empty for all seats.
    std::optional<Seat> seat = std::nullopt;
    HeatVersion version = HeatVersion::after;

    friend bool operator==(const HeatChoice&, const HeatChoice&) = default;
};

/// A place that the user has clicked, with the games behind its heat.
struct HeatSpot {
    static constexpr Length radius = 6_m;
    static constexpr std::size_t most_moments = 6;

    Point place;
    playtest::HeatKind kind = playtest::HeatKind::fighting;
    /// The games that the moments are from.
    std::shared_ptr<const VersionResults> games = nullptr;
    bool is_of_saved_version = false;
    /// The largest first.
    std::vector<playtest::HeatMoment> moments = {};
};

/// The heat map on the editor's field, and the spot that is picked on it.
class HeatView {
public:
    /// `results` may be null. A spot keeps its list as more games come in, so that no row moves from under the pointer.
    void set_results(std::shared_ptr<const PlaytestResults> results);
    void choose(const HeatChoice& choice);
    /// As chosen, less a seat or a version that the results do not have.
    [[nodiscard]] HeatChoice choice() const;
    /// Null if there is no heat to show.
    [[nodiscard]] const HeatOverlay* overlay() const { return overlay_ ? &*overlay_ : nullptr; }

    /// Does nothing unless there is heat to show.
    void pick_spot(Point place);
    void clear_spot() { spot_.reset(); }
    [[nodiscard]] const std::optional<HeatSpot>& spot() const { return spot_; }

private:
    void make_overlay();

    std::shared_ptr<const PlaytestResults> results_;
    HeatChoice chosen_;
    std::optional<HeatOverlay> overlay_;
    std::optional<HeatSpot> spot_;
};

}  // namespace sandtable::app
