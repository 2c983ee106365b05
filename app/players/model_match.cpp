#include "app/players/model_match.hpp"

#include <utility>

#include <fmt/format.h>

#include "mcp/tools/common/player_listing.hpp"
#include "sim/core/hash.hpp"

namespace sandtable::players {
namespace {

constexpr int max_mistakes_in_turn = 3;
/// A model that only reads would otherwise spend tokens until the turn's time ran out.
constexpr int max_replies_in_turn = 8;

constexpr std::string_view built_in_instructions =
    "Only a tool call has any effect, so end each reply with one. The turn is filled in for you.";
constexpr std::string_view no_call_reminder =
    "That reply made no tool call, so nothing happened. Make the call that the last `next` names, as a real tool call.";
constexpr std::string_view cut_off_reminder =
    "That reply was cut off at the limit on its length, so nothing happened. Think less, and make one short tool call.";
constexpr std::string_view unreadable_call_reminder =
    "Your last tool call could not be read, so nothing happened. Make it again, with one JSON object as its arguments.";

std::string system_text(std::string instructions, const ModelProfile& profile) {
    if (const std::size_t at = instructions.find(mcp::connect_instruction); at != std::string::npos)
        instructions.erase(at, mcp::connect_instruction.size());
    return fmt::format("{}\n{}{}{}", instructions, built_in_instructions, profile.instructions.empty() ? "" : "\n\n",
                       profile.instructions);
}

std::string fingerprint_of(const Prompt& prompt) {
    Hasher hash;
    hash.add(std::string_view(prompt.system));
    for (const ToolSpec& tool : prompt.tools)
        hash.add(std::string_view(tool.name), std::string_view(tool.description), std::string_view(tool.schema));
    return fmt::format("{:016x}", hash.value());
}

}  // namespace

ModelMatch::ModelMatch(const ModelProfile& profile, const match::Agent& agent, ModelClient& client, ModelTools tools,
                       std::string_view game_instructions)
    : holds_seat_(agent.holds_seat), tools_(std::move(tools)) {
    Prompt prompt{system_text(std::string(game_instructions), profile), tools_.specs()};
    prompt_fingerprint_ = fingerprint_of(prompt);
    context_ =
        std::make_unique<ModelContext>(profile, std::move(prompt), client, [this] { return tools_.read_state(true); });
}

ModelResult<> ModelMatch::step(const match::RoomStatus& status) {
    catch_up(status);
    const auto reply = context_->ask(std::exchange(input_, {}));
    if (!reply && reply.error().kind != FailureKind::unreadable_call) return std::unexpected(reply.error());
    ++replies_in_turn_;
    if (reply) {
        act_on(*reply, status);
    } else {
        remind(unreadable_call_reminder);
    }
    // An adviser may simply have nothing to do.
    const bool is_done_talking = !holds_seat_ && reply && reply->calls.empty();
    if (is_done_talking) input_.text.clear();
    if (is_done_talking || mistakes_in_turn_ >= max_mistakes_in_turn || replies_in_turn_ >= max_replies_in_turn) {
        mistakes_in_turn_ = replies_in_turn_ = 0;
        input_.add_text(holds_seat_ ? "Your turn has passed. The match now:" : "The match now:");
        input_.add_text(tools_.pass_turn(status));
    }
    return {};
}

/// The player waits for the model's turn itself, so the last result may be out of date.
void ModelMatch::catch_up(const match::RoomStatus& status) {
    const std::optional<match::Phase> last_phase = std::exchange(phase_, status.phase);
    const bool is_new_turn = std::exchange(turn_, status.turn) != status.turn;
    // In a scenario or a resumed match there is no deployment, in which the model would read the terrain itself.
    if (holds_seat_ && !last_phase && status.phase == match::Phase::battle)
        context_->keep_for_later(tools_.read_setup());
    if (!holds_seat_ || !last_phase) return;
    if (last_phase != status.phase || is_new_turn) mistakes_in_turn_ = replies_in_turn_ = 0;
    if (status.turn ? status.turn != tools_.turn_seen() : last_phase != status.phase)
        input_.add_text("The match now:\n" + tools_.read_state(false));
}

void ModelMatch::act_on(const ModelReply& reply, const match::RoomStatus& status) {
    if (reply.was_cut_off) {
        for (const ModelCall& call : reply.calls) input_.results.push_back({call, "Not made.", true});
        return remind(cut_off_reminder);
    }
    if (reply.calls.empty()) return remind(no_call_reminder);
    ModelTools::Outcome outcome = tools_.run(reply.calls);
    input_.results = std::move(outcome.results);
    if (outcome.has_mistake) ++mistakes_in_turn_;
    // With no turn to end, each wait stands for one.
    const bool has_no_turns = !holds_seat_ || (!status.turn && status.phase == match::Phase::battle);
    if (outcome.has_waited && has_no_turns) mistakes_in_turn_ = replies_in_turn_ = 0;
    if (status.phase != match::Phase::deployment || !holds_seat_) return;
    // What a player reads in order to deploy, such as the terrain, is in no later reply.
    for (const CallResult& result : input_.results) {
        if (!result.is_error && mcp::find_tool(result.call.name)->effect == mcp::ToolEffect::reads)
            context_->keep_for_later(result.text);
    }
}

void ModelMatch::remind(std::string_view reminder) {
    ++mistakes_in_turn_;
    input_.add_text(std::string(reminder));
}

}  // namespace sandtable::players
