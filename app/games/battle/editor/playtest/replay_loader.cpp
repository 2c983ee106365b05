#include "app/games/battle/editor/playtest/replay_loader.hpp"

#include <algorithm>
#include <chrono>

#include "app/games/battle/playtest/variant_setup.hpp"
#include "app/input/coordinates.hpp"

namespace sandtable::app {
namespace {

bool has_replay_loaded(const std::future<Result<replay::Playback>>& job) {
    return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void ReplayLoader::load(const playtest::Variant& variant, const playtest::HeatMoment& moment) {
    std::erase_if(jobs_, has_replay_loaded);
    jobs_.push_back(std::async(std::launch::async, replay_of, variant, moment.seed));
    moment_ = moment;
}

bool ReplayLoader::is_ready() const {
    return moment_ && has_replay_loaded(jobs_.back());
}

std::optional<Result<ReplayToWatch>> ReplayLoader::take() {
    if (!moment_ || !is_ready()) return std::nullopt;
    const playtest::HeatMoment moment = *moment_;
    moment_.reset();
    auto playback = jobs_.back().get();
    jobs_.pop_back();
    if (!playback) return pass_on(playback);
    return ReplayToWatch{std::move(*playback), std::max(moment.time - lead_time, 0_ticks), to_metres(moment.place)};
}

}  // namespace sandtable::app
