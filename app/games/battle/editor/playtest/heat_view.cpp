#include "app/games/battle/editor/playtest/heat_view.hpp"

#include <utility>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

SeatSet seats_shown_by(const HeatChoice& choice) {
    return choice.seat ? SeatSet(*choice.seat) : SeatSet::everyone();
}

int largest_amount_at(const HeatSpot& spot) {
    return spot.moments.empty() ? 0 : spot.moments.front().amount;
}

}  // namespace

std::string heat_title(playtest::HeatKind kind) {
    return capitalised(playtest::heat_kind_names[std::to_underlying(kind)]);
}

void HeatView::set_results(std::shared_ptr<const PlaytestResults> results) {
    if (results == results_) return;
    results_ = std::move(results);
    make_overlay();
    if (spot_ && (!overlay_ || spot_->moments.empty())) pick_spot(spot_->place);
}

void HeatView::choose(const HeatChoice& choice) {
    if (std::exchange(chosen_, choice) == choice) return;
    make_overlay();
    if (spot_) pick_spot(spot_->place);
}

HeatChoice HeatView::choice() const {
    HeatChoice shown = chosen_;
    if (!results_ || !results_->before) shown.version = HeatVersion::after;
    const bool has_seat = shown.seat && results_ && shown.seat->index < results_->request.seats;
    if (!has_seat || shown.version == HeatVersion::change) shown.seat.reset();
    return shown;
}

void HeatView::make_overlay() {
    overlay_.reset();
    const HeatChoice shown = choice();
    if (!results_ || !shown.kind || results_->after.report.games == 0) return;
    const playtest::HeatMaps& after = results_->after.stats.heat();
    const std::optional<VersionResults>& saved = results_->before;
    const playtest::HeatMaps& before = saved ? saved->stats.heat() : after;
    // Both versions share a scale, so that a colour means the same before and after.
    HeatScale scale(after, *shown.kind);
    if (saved) scale = scale.covering({before, *shown.kind});
    overlay_ = shown.version == HeatVersion::change
                   ? HeatOverlay::of_change(after, before, scale)
                   : HeatOverlay(shown.version == HeatVersion::before ? before : after, scale, seats_shown_by(shown),
                                 results_->request.seats);
}

void HeatView::pick_spot(Point place) {
    spot_.reset();
    if (!overlay_) return;
    const HeatChoice shown = choice();
    const playtest::HeatKind kind = overlay_->scale().kind();
    const auto spot_in = [&](const VersionResults& version, bool is_saved) {
        HeatSpot spot{place,
                      kind,
                      {results_, &version},
                      is_saved,
                      version.stats.heat().moments_near(kind, seats_shown_by(shown), place, HeatSpot::radius)};
        if (spot.moments.size() > HeatSpot::most_moments) spot.moments.resize(HeatSpot::most_moments);
        return spot;
    };
    HeatSpot spot = spot_in(results_->after, false);
    if (const auto& saved = results_->before; saved && shown.version != HeatVersion::after) {
        // A change is best seen in the version that has the heat.
        HeatSpot before = spot_in(*saved, true);
        if (shown.version == HeatVersion::before || largest_amount_at(before) > largest_amount_at(spot))
            spot = std::move(before);
    }
    spot_ = std::move(spot);
}

}  // namespace sandtable::app
