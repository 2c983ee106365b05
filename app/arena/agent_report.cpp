#include "app/arena/agent_report.hpp"

#include "sim/match/host.hpp"

namespace sandtable::app {

arena::AgentReport agent_report(const match::Host& host, const match::RoleAssignment& assignment) {
    const Seat seat = assignment.seat.value_or(Seat{});
    const auto room = host.snapshot(assignment.room_id);
    const auto agent = host.credentials().agent_at(assignment);
    const match::CallLog::Contents calls = agent ? agent->calls.contents() : match::CallLog::Contents{};
    return {.seat = seat,
            .missed_turns = room->timeouts[seat.index].missed_turns,
            .unattended = room->stats.unattended[seat.index],
            .calls = calls.calls,
            .refusals = calls.refusals,
            .think_s = calls.thinking_time_s};
}

arena::AgentReport agent_report(const match::Host& host, const players::SeatReport& seat) {
    arena::AgentReport report = agent_report(host, seat.assignment);
    report.usage = seat.report.usage;
    if (seat.is_interrupted_by(players::Interruption::Cause::failure)) report.fault = seat.report.interruption->message;
    return report;
}

}  // namespace sandtable::app
