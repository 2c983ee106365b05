#include "sim/replay/replay.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/replay/display_codec.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::replay {
namespace {

constexpr std::size_t max_line_bytes = 4 << 20;
/// After this many gaps, the rest of the file is ignored.
constexpr int max_gaps = 1000;

match::CallLog::Contents log_until(const std::vector<std::shared_ptr<const match::ToolCall>>& calls, Ticks time) {
    match::CallLog::Contents contents;
    for (const auto& call : calls) {
        if (call->time > time) continue;
        contents.latest.push_back(call);
        ++contents.calls;
        contents.refusals += static_cast<int>(call->refusals.size());
    }
    return contents;
}

}  // namespace

Result<> Replay::add_lines(std::string text) {
    std::string_view rest = texts_.emplace_back(std::move(text));
    while (!rest.empty() && gaps_ < max_gaps) {
        const std::size_t length = std::min(rest.find('\n'), rest.size());
        const std::string_view line = trimmed(rest.substr(0, length));
        const bool is_unfinished = length == rest.size();
        rest.remove_prefix(std::min(length + 1, rest.size()));
        ++lines_read_;
        if (line.empty()) continue;
        if (!header_) {
            auto header = read_header(line.substr(0, max_line_bytes));
            if (!header) return pass_on(header);
            header_ = std::move(*header);
        } else if (const auto added = add_line(line); added) {
            lines_.push_back(line);
        } else if (!is_unfinished) {
            add_gap(fmt::format("line {}: {}", lines_read_, added.error().message));
        }
    }
    return {};
}

Result<> Replay::add_line(std::string_view line) {
    if (line.size() > max_line_bytes) return refuse(error::bad_file, "it is longer than the limit of 4 MB");
    // Frames are most of a file, and building a JSON tree for each would double the time to open it.
    for (const bool is_key : {false, true}) {
        if (const auto time = time_of_frame(line, is_key); time && Json::accept(line))
            return catch_parse_error([&] { add_moment(*time, is_key); });
    }
    return read_line(line, [&](const JsonCursor& record) { add_record(record, line); });
}

void Replay::add_record(const JsonCursor& record, std::string_view line) {
    const std::size_t seats = header_->seats.size();
    const std::string type = record["type"].text(60);
    // A later version may add other types.
    if (type == "frame" || type == "keyframe") {
        add_moment(read_ticks(record["tick"]), type == "keyframe");
    } else if (type == "status") {
        statuses_.push_back(read_status(record, *header_));
    } else if (type == "input") {
        inputs_.emplace_back(line);
    } else if (type == "end") {
        is_closed_ = true;
    } else if (type == "call") {
        const auto attached_agent = record.find("attached");
        auto& calls = attached_agent ? calls_of_attached_[attached_agent->integer(1, max_count)]
                                     : calls_[read_seat(record["seat"], seats).index];
        match::ToolCall call = read_call(record);
        call.number = static_cast<int>(calls.size()) + 1;
        calls.push_back(std::make_shared<const match::ToolCall>(std::move(call)));
    } else if (type == "thought") {
        display_log_.add(read_agent_key(record, seats), read_ticks(record["tick"]), read_thought(record));
    } else if (type == "overlay") {
        if (auto change = read_overlay(record))
            display_log_.add(read_agent_key(record, seats), read_ticks(record["tick"]), std::move(*change));
    } else if (type == "event") {
        auto [event, audience] = read_event(record, seats);
        logs_.append(std::move(event), audience, seats);
        audiences_.push_back(audience);
    }
}

void Replay::add_moment(Ticks time, bool is_key) {
    if (!moments_.empty() && time < moments_.back().time) throw ParseError("its time runs backwards");
    if (!awaits_keyframe_ && time > moments_.back().time + 1_ticks) add_gap("frames are missing");
    if (statuses_.empty() || (awaits_keyframe_ && !is_key)) {
        if (!gap_) add_gap("its first lines are missing");
        return;
    }
    awaits_keyframe_ = false;
    moments_.push_back({time, is_key, lines_.size(), statuses_.size(), inputs_.size(), logs_.sizes()});
}

void Replay::add_gap(std::string cause) {
    if (!gap_) gap_ = {moments_.size(), std::move(cause)};
    ++gaps_;
    awaits_keyframe_ = true;
}

std::size_t Replay::moment_at(Ticks time) const {
    auto found = std::ranges::lower_bound(moments_, time, {}, &Moment::time);
    while (found != moments_.end() && statuses_[found->statuses - 1].phase < match::Phase::battle) ++found;
    if (found != moments_.begin() && (found == moments_.end() || found->time > time)) --found;
    return static_cast<std::size_t>(found - moments_.begin());
}

match::RoomStatus Replay::status_at(std::size_t moment) const {
    match::RoomStatus status = statuses_[moments_[moment].statuses - 1];
    status.time = moments_[moment].time;
    return status;
}

match::EventLog Replay::events_at(std::size_t moment, Viewer viewer) const {
    return logs_.of(viewer).first(moments_[moment].events[viewer ? viewer->index : max_seats]);
}

match::CallLog::Contents Replay::calls_until(Seat seat, Ticks time) const {
    return log_until(calls_[seat.index], time);
}

match::CallLog::Contents Replay::calls_of_attached_until(int id, Ticks time) const {
    const auto calls = calls_of_attached_.find(id);
    return calls == calls_of_attached_.end() ? match::CallLog::Contents() : log_until(calls->second, time);
}

std::span<const std::string> Replay::inputs_before(std::size_t moment) const {
    return std::span(inputs_).first(moments_[moment].inputs).subspan(moment == 0 ? 0 : moments_[moment - 1].inputs);
}

std::vector<match::Announcement> Replay::announcements_until(std::size_t moment) const {
    std::vector<match::Announcement> announcements;
    for (std::size_t index = 0; index < moments_[moment].events.back(); ++index)
        announcements.push_back({logs_.of(spectator)[index], audiences_[index]});
    return announcements;
}

std::string Replay::text_until(std::size_t moment) const {
    std::string text;
    for (const std::string_view line : std::span(lines_).first(moments_[moment].line + 1)) text.append(line) += '\n';
    return text;
}

std::string Replay::damage() const {
    const auto time_of = [&](std::size_t count) {
        return clock_text(count == 0 ? 0 : moments_[count - 1].time.amount());
    };
    if (gap_) {
        return fmt::format("The replay is incomplete: it is corrupt after {} ({}). What is whole in it still plays.",
                           time_of(gap_->moments_before), gap_->cause);
    }
    if (is_closed_) return {};
    return fmt::format("The replay is incomplete: it is cut short at {}, and plays up to there.",
                       time_of(moments_.size()));
}

}  // namespace sandtable::replay
