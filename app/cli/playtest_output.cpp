#include "app/cli/playtest_output.hpp"

#include <nlohmann/json.hpp>

#include "app/games/battle/playtest/playtest_pictures.hpp"
#include "sim/battle/playtest/report_json.hpp"
#include "sim/battle/playtest/report_text.hpp"

namespace sandtable::app {

PlaytestOutput::PlaytestOutput(const playtest::PlaytestPlan& plan, std::span<const playtest::VariantStats> all_stats,
                               const std::optional<SweepRange>& sweep)
    : variants_(plan.variants), all_stats_(all_stats) {
    std::vector<playtest::SweepPoint> points;
    for (std::size_t index = 0; index < all_stats.size(); ++index) {
        reports_.push_back(playtest::report_of(variants_[index], all_stats[index]));
        if (sweep) points.push_back({sweep->values[index], reports_.back()});
    }
    if (sweep) {
        sweep_ = playtest::sweep_of(sweep->key, std::move(points));
    } else if (all_stats.size() > 1) {
        difference_ = playtest::difference_of(variants_[0], all_stats[0], variants_[1], all_stats[1]);
    }
}

std::string PlaytestOutput::text() const {
    if (sweep_) return playtest::sweep_text(*sweep_);
    const std::string report = playtest::report_text(variants_[0], reports_[0]);
    if (!difference_) return report;
    return report + "\n\n" + playtest::difference_text(variants_[1], reports_[1], reports_[0], *difference_);
}

std::string PlaytestOutput::json_line(bool is_complete) const {
    Json line{{"event", "playtest"}, {"map", variants_[0].label}, {"complete", is_complete}};
    // A sweep's own figures are those of its first value, so that every playtest has them.
    line.update(playtest::report_json(reports_[0]));
    if (sweep_) line.update({{"verdict", sweep_->verdict}, {"sweep", playtest::sweep_json(*sweep_)}});
    if (difference_) {
        line["against"] = {{"file", variants_[1].label}};
        line["against"].update(playtest::report_json(reports_[1]));
        line["difference"] = playtest::difference_json(*difference_);
    }
    return to_text(line);
}

Result<Image> PlaytestOutput::picture(std::optional<playtest::HeatKind> kind) const {
    const auto games_of = [&](std::size_t index) {
        return PicturedGames{&variants_[index], &all_stats_[index].heat(), &reports_[index]};
    };
    if (sweep_) return sweep_picture(*sweep_);
    return difference_ ? difference_picture(games_of(0), games_of(1), *difference_, kind)
                       : heat_picture(games_of(0), kind);
}

}  // namespace sandtable::app
