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
#include "sim/replay/replay_header.hpp"

namespace sandtable::replay {

/// The match after one tick, or after something that a player did between two. So several can have one time.
struct Moment {
    Ticks time;
    /// Its frame is whole, where the others hold only what has changed.
    bool is_key = false;
    /// The moment's line, and how much of each list had been written by then.
    std::size_t line = 0;
    std::size_t statuses = 0;
    std::size_t inputs = 0;
    /// For each seat there can be, and last the spectator.
    std::array<std::size_t, max_seats + 1> events{};
};

/// The lines of a replay, sorted by what they hold. It knows no game, and leaves frames and inputs as text.
class Replay {
public:
    Replay() = default;
    Replay(Replay&&) = default;
    Replay& operator=(Replay&&) = default;

    /// Takes the next whole lines. Refused only for a header that is missing, foreign or too new.
    [[nodiscard]] Result<> add_lines(std::string text);
    /// Something is missing here. Frames are passed over until the next whole one.
    void add_gap(std::string cause);
    /// The file stops short of its last checksum, whatever its lines say.
    void mark_as_cut() { is_closed_ = false; }

    [[nodiscard]] bool has_header() const { return header_.has_value(); }
    [[nodiscard]] const ReplayHeader& header() const { return *header_; }
    [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
    /// The moment at which the battle's clock reached `time`, before any order given then. The last, for a later time.
    [[nodiscard]] std::size_t moment_at(Ticks time) const;
    [[nodiscard]] match::RoomStatus status_at(std::size_t moment) const;
    /// What the viewer had been told by then.
    [[nodiscard]] match::EventLog events_at(std::size_t moment, Viewer viewer) const;
    /// The calls that the seat's agent had made by then, each with its reply.
    [[nodiscard]] match::CallLog::Contents calls_until(Seat seat, Ticks time) const;
    [[nodiscard]] match::CallLog::Contents calls_of_attached_until(int id, Ticks time) const;

    [[nodiscard]] std::string_view frame_line(std::size_t moment) const { return lines_[moments_[moment].line]; }
    /// What the players did between the moment before and this one.
    [[nodiscard]] std::span<const std::string> inputs_before(std::size_t moment) const;
    [[nodiscard]] std::vector<match::Announcement> announcements_until(std::size_t moment) const;
    /// Every line after the header, up to the moment's own.
    [[nodiscard]] std::string text_until(std::size_t moment) const;
    /// How many moments come before anything is missing.
    [[nodiscard]] std::size_t unbroken_moments() const { return gap_ ? gap_->moments_before : moments_.size(); }

    /// Its recording was ended in good order, at the result or before.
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

    /// `lines_` looks into these.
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

    /// The first.
    std::optional<Gap> gap_;
    int gaps_ = 0;
    bool awaits_keyframe_ = true;
    bool is_closed_ = false;
};

}  // namespace sandtable::replay
