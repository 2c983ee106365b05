#pragma once

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/json/json_cursor.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/room_status.hpp"
#include "sim/match/viewer_event_logs.hpp"
#include "sim/replay/display_log.hpp"
#include "sim/replay/replay_header.hpp"

namespace sandtable::replay {

/// An index entry for one frame of a replay: the match after a tick, or after a player's input between two ticks.
/// Several moments can have the same time.
struct Moment {
    Ticks time;
    /// A keyframe holds the whole state. Other frames hold only changes.
    bool is_key = false;
    /// The index of the frame's line, and the length of each list at that point.
    std::size_t line = 0;
    std::size_t statuses = 0;
    std::size_t inputs = 0;
    /// One count for each possible seat, and then one for the spectator.
    std::array<std::size_t, max_seats + 1> events{};
};

/// A parsed replay, with its lines indexed by type. It knows no game, so frames and inputs stay as text.
class Replay {
public:
    Replay() = default;
    Replay(Replay&&) = default;
    Replay& operator=(Replay&&) = default;

    /// Parses the next complete lines. Refused only if the header is missing, is not a replay's, or is too new.
    [[nodiscard]] Result<> add_lines(std::string text);
    /// Notes that data is missing here. Frames are skipped until the next keyframe.
    void add_gap(std::string cause);
    /// Notes that the file ends before its last checksum, even if it has an end line.
    void mark_as_cut() { is_closed_ = false; }

    [[nodiscard]] bool has_header() const { return header_.has_value(); }
    [[nodiscard]] const ReplayHeader& header() const { return *header_; }
    [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
    /// The moment at which the battle's clock reached `time`, before any order given then. For a time past the end, the
    /// last moment.
    [[nodiscard]] std::size_t moment_at(Ticks time) const;
    [[nodiscard]] match::RoomStatus status_at(std::size_t moment) const;
    /// The events that the viewer had received by that moment.
    [[nodiscard]] match::EventLog events_at(std::size_t moment, Viewer viewer) const;
    /// The calls that the seat's agent had made by then, each with its reply.
    [[nodiscard]] match::CallLog::Contents calls_until(Seat seat, Ticks time) const;
    [[nodiscard]] match::CallLog::Contents calls_of_attached_until(int id, Ticks time) const;
    [[nodiscard]] const DisplayLog& display_log() const { return display_log_; }

    [[nodiscard]] std::string_view frame_line(std::size_t moment) const { return lines_[moments_[moment].line]; }
    /// The players' inputs between the previous moment and this moment.
    [[nodiscard]] std::span<const std::string> inputs_before(std::size_t moment) const;
    [[nodiscard]] std::vector<match::Announcement> announcements_until(std::size_t moment) const;
    /// Every line after the header, up to the moment's own.
    [[nodiscard]] std::string text_until(std::size_t moment) const;
    /// The number of moments before the first gap.
    [[nodiscard]] std::size_t unbroken_moments() const { return gap_ ? gap_->moments_before : moments_.size(); }

    /// Whether the recording was ended properly, at the result or earlier.
    [[nodiscard]] bool is_closed() const { return is_closed_; }
    [[nodiscard]] bool is_complete() const { return is_closed_ && !gap_; }
    /// What is missing and why, in a sentence. Empty if nothing is.
    [[nodiscard]] std::string damage() const;

private:
    struct Gap {
        std::size_t moments_before = 0;
        std::string cause;
    };

    [[nodiscard]] Result<> add_line(std::string_view line);
    void add_record(const JsonCursor& record, std::string_view line);
    void add_moment(Ticks time, bool is_key);

    /// Owns the text that `lines_` points into.
    std::deque<std::string> texts_;
    std::vector<std::string_view> lines_;
    std::size_t lines_read_ = 0;

    std::optional<ReplayHeader> header_;
    std::vector<Moment> moments_;
    std::vector<match::RoomStatus> statuses_;
    std::vector<std::string> inputs_;
    match::ViewerEventLogs logs_;
    std::vector<SeatSet> audiences_;
    std::array<std::vector<std::shared_ptr<const match::ToolCall>>, max_seats> calls_;
    std::map<int, std::vector<std::shared_ptr<const match::ToolCall>>> calls_of_attached_;
    DisplayLog display_log_;

    /// The first gap.
    std::optional<Gap> gap_;
    int gaps_ = 0;
    bool awaits_keyframe_ = true;
    bool is_closed_ = false;
};

}  // namespace sandtable::replay
