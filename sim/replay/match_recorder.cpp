#include "sim/replay/match_recorder.hpp"

#include <ctime>

#include "sim/match/branch_state.hpp"
#include "sim/os/entropy.hpp"
#include "sim/replay/display_codec.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

constexpr Ticks keyframe_interval = 5_s;
/// However fast the match runs, a crash loses at most this much game time, plus what the writer thread has not yet
/// written.
constexpr Ticks write_interval = 2_s;

// An agent that floods the host must not fill the disk, or make a replay too large to open.
constexpr std::size_t max_call_bytes = 16 << 20;
constexpr int max_calls = 20'000;
/// Enough for each agent to read the result.
constexpr int max_calls_after_the_end = 20;
/// For thoughts, and again for toasts, bubbles and drawings.
constexpr std::size_t max_display_bytes = 4 << 20;
constexpr int max_display_lines = 10'000;

class MatchRecorder final : public Recorder {
public:
    MatchRecorder(ReplayWriterThread& replay_writer, const RecordingOptions& options, const MatchSetup& setup,
                  const std::string& room_id);

    void record_event(const Event& event, SeatSet audience) override;
    void record_moment(Game& game, const RoomStatus& status) override;
    void stop() override;
    void record_call(Seat seat, const ToolCall& call) override {
        append_call(quotas_[seat.index].calls, {false, seat.number()}, call);
    }
    void record_call_of_attached(int id, const ToolCall& call) override {
        append_call(quotas_.back().calls, {true, id}, call);
    }
    void record_thought(AgentKey agent, Ticks time, const ThoughtChange& change) override;
    void record_overlay(AgentKey agent, Ticks time, const OverlayChange& change) override;

    [[nodiscard]] const std::shared_ptr<ReplayBuffer>& replay_buffer() const { return replay_buffer_; }

private:
    enum class Stage : std::uint8_t { waiting, recording, ended };

    struct Quota {
        std::size_t bytes_used = 0;
        int lines_left = 0;
    };

    struct AgentQuotas {
        Quota calls{0, max_calls};
        Quota thoughts{0, max_display_lines};
        Quota overlays{0, max_display_lines};
    };

    void begin();
    void append_call(Quota& quota, AgentKey owner, const ToolCall& call);
    /// The caller holds the mutex.
    void append_agent_line(const std::string& line);
    [[nodiscard]] AgentQuotas& quotas_of(AgentKey agent) {
        return agent.is_attached ? quotas_.back() : quotas_[static_cast<std::size_t>(agent.number - 1)];
    }

    ReplayWriterThread* replay_writer_;
    ReplayHeader header_;
    std::shared_ptr<ReplayBuffer> replay_buffer_;
    std::string past_;
    /// The events since the last moment.
    std::string events_;
    std::string last_status_;
    std::optional<Ticks> last_time_;

    /// Guards the three members below against agents' threads. Only the room's thread changes `stage_`.
    std::mutex mutex_;
    Stage stage_ = Stage::waiting;
    std::string early_lines_;
    /// One for each seat, and then one that all attached agents share.
    std::array<AgentQuotas, max_seats + 1> quotas_;
};

MatchRecorder::MatchRecorder(ReplayWriterThread& replay_writer, const RecordingOptions& options,
                             const MatchSetup& setup, const std::string& room_id)
    : replay_writer_(&replay_writer),
      header_{setup.record.format,
              options.program,
              normalize_key(os::random_characters(16)),
              room_id,
              0,
              setup.game,
              setup.seed,
              setup.seats,
              setup.clock,
              setup.record,
              std::nullopt},
      replay_buffer_(std::make_shared<ReplayBuffer>(options.folder, header_.match_id, room_id, options.is_sealed)) {
    if (!setup.branch_state) return;
    header_.seats = setup.branch_state->first_seats;
    // The status lines do not name hosted players, so the header has those of this match and not of its origin.
    for (std::size_t seat = 0; seat < header_.seats.size(); ++seat)
        header_.seats[seat].player = setup.seats[seat].player;
    header_.origin = setup.branch_state->origin;
    past_ = std::move(setup.branch_state->recorded_past);
}

void MatchRecorder::begin() {
    header_.started_at = std::time(nullptr);
    replay_buffer_->append(header_line(header_));
    replay_buffer_->begin_section();
    replay_buffer_->append(std::exchange(past_, {}));
    const std::scoped_lock lock(mutex_);
    replay_buffer_->append(std::exchange(early_lines_, {}));
    stage_ = Stage::recording;
}

void MatchRecorder::record_event(const Event& event, SeatSet audience) {
    if (stage_ != Stage::ended) events_ += event_line(event, audience);
}

void MatchRecorder::record_moment(Game& game, const RoomStatus& status) {
    if (stage_ == Stage::ended) return;
    if (stage_ == Stage::waiting) begin();
    const bool is_first = !last_time_;
    const bool has_ticked = std::exchange(last_time_, status.time) != status.time;
    const auto is_due = [&](Ticks interval) {
        return is_first || (has_ticked && status.time.count % interval.count == 0);
    };
    const bool is_key = is_due(keyframe_interval) || status.result;

    std::string lines;
    for (const std::string& input : game.take_inputs()) lines += input_line(input);
    lines += std::exchange(events_, {});
    std::string new_status = status_line(status);
    if (is_key || new_status != last_status_) lines += new_status;
    last_status_ = std::move(new_status);
    if (!has_ticked && lines.empty()) return;
    lines += frame_line(status.time, is_key, game);

    if (is_key) replay_buffer_->begin_section();
    replay_buffer_->append(lines);
    replay_writer_->schedule_write(replay_buffer_, is_due(write_interval));
    if (status.result) stop();
}

void MatchRecorder::stop() {
    const std::scoped_lock lock(mutex_);
    if (stage_ != Stage::recording) return;
    stage_ = Stage::ended;
    for (AgentQuotas& agent : quotas_) {
        for (Quota* quota : {&agent.calls, &agent.thoughts, &agent.overlays})
            quota->lines_left = std::min(quota->lines_left, max_calls_after_the_end);
    }
    replay_buffer_->append(end_line());
    replay_buffer_->end();
    replay_writer_->schedule_write(replay_buffer_, true);
}

void MatchRecorder::append_call(Quota& quota, AgentKey owner, const ToolCall& call) {
    std::string line = call_line(owner, call);
    const std::scoped_lock lock(mutex_);

    if (quota.lines_left == 0) return;
    --quota.lines_left;
    quota.bytes_used += line.size();
    if (quota.bytes_used > max_call_bytes) {
        const std::string placeholder =
            R"({"not_recorded":"This agent's calls have used up their room in the replay."})";
        line = call_line(
            owner, {call.number, call.match_number, call.time, call.tool, "{}", call.thinking_time_s, placeholder});
    }
    append_agent_line(line);
}

void MatchRecorder::record_thought(AgentKey agent, Ticks time, const ThoughtChange& change) {
    std::string line = thought_line(agent, time, change);
    const std::scoped_lock lock(mutex_);
    Quota& quota = quotas_of(agent).thoughts;
    if (quota.lines_left == 0) return;
    --quota.lines_left;
    quota.bytes_used += line.size();
    // Plans and usage are short, so they go on.
    if (quota.bytes_used > max_display_bytes && change.thinking)
        line = thought_line(agent, time, {"(The replay has no room for more thinking.)", change.plan, change.usage});
    append_agent_line(line);
}

void MatchRecorder::record_overlay(AgentKey agent, Ticks time, const OverlayChange& change) {
    std::string line = overlay_line(agent, time, change);
    const std::scoped_lock lock(mutex_);
    Quota& quota = quotas_of(agent).overlays;
    if (quota.lines_left == 0) return;
    --quota.lines_left;
    quota.bytes_used += line.size();
    if (quota.lines_left == 0 || quota.bytes_used > max_display_bytes) {
        // Later erasures go unrecorded too, so the drawings would stay for ever.
        quota.lines_left = 0;
        line = overlay_line(agent, time, DrawingErasure{});
    }
    append_agent_line(line);
}

void MatchRecorder::append_agent_line(const std::string& line) {
    if (stage_ == Stage::waiting) {
        early_lines_ += line;
    } else {
        replay_buffer_->append(line);
        replay_writer_->schedule_write(replay_buffer_, stage_ == Stage::ended);
    }
}

}  // namespace

RecorderFactory recorder_factory(ReplayWriterThread& replay_writer, RecordingOptions options) {
    return [&replay_writer, options = std::move(options)](const MatchSetup& setup, const std::string& room_id) {
        return std::make_shared<MatchRecorder>(replay_writer, options, setup, room_id);
    };
}

std::shared_ptr<const ReplayBuffer> replay_buffer_of(const RoomSnapshot& room) {
    const auto* recorder = dynamic_cast<const MatchRecorder*>(room.recorder.get());
    return recorder == nullptr ? nullptr : recorder->replay_buffer();
}

}  // namespace sandtable::replay
