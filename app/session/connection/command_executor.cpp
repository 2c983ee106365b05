#include "app/session/connection/command_executor.hpp"

#include <algorithm>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

using match::Room;
using match::WallTime;

/// Has an overload for each `MatchCommand`.
class CommandExecutor : CommandTarget {
public:
    using Outcome = Result<match::AnyReceipt>;

    explicit CommandExecutor(const CommandTarget& target) : CommandTarget(target) {}

    Outcome operator()(command::TogglePause /*toggle*/) const {
        return adjust([](Room& room, WallTime now) {
            if (room.status().phase == match::Phase::battle) room.set_paused(!room.status().paused, now);
        });
    }

    Outcome operator()(command::Pause /*pause*/) const {
        return adjust([](Room& room, WallTime now) { room.set_paused(true, now); });
    }

    Outcome operator()(command::PauseIfNoAgentPlays /*pause*/) const {
        return adjust([](Room& room, WallTime now) {
            const bool has_agents =
                std::ranges::count(room.status().participants, match::SeatKind::agent, &match::Participant::owner) > 0;
            if (room.status().phase == match::Phase::battle && !has_agents) room.set_paused(true, now);
        });
    }

    Outcome operator()(const command::SetSpeed& set) const {
        return adjust([&](Room& room, WallTime now) {
            room.set_speed(set.speed, now);
            room.set_paused(false, now);
        });
    }

    // It scales the room's own speed, which is ahead of the last snapshot's when two keys come in one frame.
    Outcome operator()(command::ScaleSpeed scale) const {
        return adjust([&](Room& room, WallTime now) {
            const double speed = room.status().clock.speed.value_or(max_playback_speed * 2);
            if (scale.factor < 1 ? speed > min_playback_speed : speed < max_playback_speed)
                room.set_speed(speed * scale.factor, now);
            room.set_paused(false, now);
        });
    }

    Outcome operator()(command::Step step) const {
        return change([&](Room& room, WallTime now) { return room.step(step.length, now); });
    }

    Outcome operator()(const command::Act& act) const {
        return as_seat(act.seat,
                       [&](Room& room, WallTime now) { return room.act(act.seat, act.action, act.turn, now); });
    }

    Outcome operator()(const command::EndTurn& end) const {
        return as_seat(end.seat, [&](Room& room, WallTime now) {
            return room.end_turn(end.seat, end.turn, end.last_action, now);
        });
    }

    Outcome operator()(command::ToggleTurnSkipping toggle) const {
        if (!policy.may_command(toggle.seat)) return not_your_seat();
        skipper.toggle(toggle.seat);
        return {};
    }

    Outcome operator()(command::LiftCurtain /*lift*/) const {
        if (policy.is_curtained()) policy.lift_curtain();
        return {};
    }

    Outcome operator()(command::SwitchArmy wanted) const {
        policy.switch_to(wanted.seat);
        return {};
    }
    Outcome operator()(command::BeginPlaytest /*begin*/) const {
        return adjust([](Room& room, WallTime) { room.begin_playtest(); });
    }

    Outcome operator()(command::TakeOver take) const {
        return change([&](Room& room, WallTime now) { return room.take_over(take.seat, take.taken, now); });
    }

    Outcome operator()(const command::SendDirective& directive) const {
        const std::string text = host.credentials().redacted(directive.text);
        return change([&](Room& room, WallTime) { return room.send_directive(directive.seat, text); });
    }

    Outcome operator()(const command::Chat& chat) const {
        const match::ChatSpeaker speaker{chat.army ? "The player" : "A spectator", chat.army};
        const std::string text = host.credentials().redacted(std::string(trimmed(chat.text)));
        return adjust([&](Room& room, WallTime) {
            if (policy.chat_begins_playtest()) room.begin_playtest();
            room.chat(speaker, text, chat.only_to_army ? chat.army : std::nullopt);
        });
    }

    Outcome operator()(const command::AnswerQuestion& answer) const {
        const auto agent = find_agent(host, room_id, answer.agent_id);
        if (agent && !answer.option) agent->overlay.close_question(answer.question_id);
        if (agent && (!answer.option || agent->overlay.answer(answer.question_id, *answer.option))) return {};
        return refuse(error::bad_argument, "That question is closed, or has no such answer.");
    }

    Outcome operator()(const command::ClickButton& click) const {
        const auto agent = find_agent(host, room_id, click.agent_id);
        if (!agent) return refuse(error::not_connected, "That button's agent has left.");
        return adjust([&](Room& room, WallTime) { room.click(*agent, click.button, click.clicker); });
    }

    Outcome operator()(const command::DetachAgent& detach) const {
        if (!policy.may_detach(detach.agent)) return refuse(error::forbidden, "That agent is another player's coach.");
        host.detach(room_id, [&](const match::Agent& agent) { return agent.id == detach.agent.id; });
        return {};
    }

    Outcome operator()(const command::NewPairingCode& request) const {
        const auto code = host.new_pairing_code(request.assignment);
        return code ? Outcome() : pass_on(code);
    }

private:
    static Outcome not_your_seat() { return refuse(error::forbidden, "That seat is not yours to command now."); }

    [[nodiscard]] Outcome change(const std::function<Result<>(Room&, WallTime)>& job) const {
        const auto done = host.change_room(room_id, job);
        return done ? Outcome() : pass_on(done);
    }

    [[nodiscard]] Outcome adjust(const std::function<void(Room&, WallTime)>& job) const {
        host.adjust_room(room_id, job);
        return {};
    }

    [[nodiscard]] Outcome as_seat(Seat seat, const std::function<Outcome(Room&, WallTime)>& job) const {
        if (!policy.may_command(seat)) return not_your_seat();
        Outcome receipt;
        const auto done = host.change_room(room_id, [&](Room& room, WallTime now) -> Result<> {
            // The room may have a new match, with fewer seats, since the policy last saw it.
            if (seat.index >= room.status().participants.size())
                return refuse(error::not_connected, "Your seat is no longer in this match.");
            receipt = job(room, now);
            return receipt ? Result<>() : pass_on(receipt);
        });
        if (!done) return pass_on(done);
        return receipt;
    }
};

}  // namespace

Result<match::AnyReceipt> execute_command(const MatchCommand& command, const CommandTarget& target) {
    return std::visit(CommandExecutor(target), command);
}

std::shared_ptr<match::Agent> find_agent(const match::Host& host, const std::string& room_id, int id) {
    for (const auto& agent : host.credentials().agents_in(room_id)) {
        if (agent->id == id) return agent;
    }
    return nullptr;
}

}  // namespace sandtable::app
