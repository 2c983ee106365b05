#include "app/shell/dialogs/report_maker.hpp"

#include <chrono>
#include <thread>

#include "app/shell/game_module.hpp"
#include "sim/replay/replay_buffer.hpp"

namespace sandtable::app {
namespace {

/// Where a match's recording is. The buffer is the room's own, which it has even if it saves no file.
struct RecordingSource {
    std::string match_id;
    std::shared_ptr<const replay::ReplayBuffer> buffer;
    std::filesystem::path file;
    bool has_ended = false;
};

RecordingSource shown_recording_source(const MatchPresenter& presenter) {
    RecordingSource source{
        {}, presenter.room().connection().recording(), {}, presenter.last_snapshot().status.result.has_value()};
    if (source.buffer) source.match_id = source.buffer->match_id();
    if (!presenter.is_in_replay()) return source;
    const replay::Playback& playback = presenter.replay_client()->playback();
    if (playback.replay().header().match_id == source.match_id) return source;
    return {playback.replay().header().match_id, playback.buffer(), playback.file()};
}

Result<replay::Playback> open_recording_source(const RecordingSource& source, const GameInfo& game) {
    using namespace std::chrono_literals;
    const std::span formats(&game.replay_format, 1);
    if (!source.buffer) {
        if (source.file.empty()) return refuse(error::unavailable, "No recording of this match is kept.");
        return replay::Playback::open(source.file, formats);
    }
    // The buffer lags the match a little.
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (source.has_ended && !source.buffer->file_status().ended && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(10ms);
    return replay::Playback::follow(source.buffer, formats);
}

Result<MatchReport> report_of_recording(const RecordingSource& source, const GameInfo& game) {
    auto playback = open_recording_source(source, game);
    if (!playback) return pass_on(playback);
    return game.make_report(*playback, game);
}

bool has_job_ended(const std::future<Result<MatchReport>>& job) {
    return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void ReportMaker::update(const MatchController& controller) {
    RecordingSource source = shown_recording_source(controller.presenter());
    if (const std::pair shown(source.match_id, controller.presenter().last_snapshot().status.time); shown != match_) {
        match_ = shown;
        result_.reset();
        std::erase_if(jobs_, has_job_ended);
        jobs_.push_back(std::async(std::launch::async, report_of_recording, std::move(source), controller.game().info));
    }
    if (!has_news()) return;
    result_ = jobs_.back().get();
    jobs_.pop_back();
}

bool ReportMaker::has_news() const {
    return match_ && !result_ && has_job_ended(jobs_.back());
}

}  // namespace sandtable::app
