#include "sim/match/thought_writer.hpp"

#include <utility>

#include "sim/core/text.hpp"
#include "sim/match/host.hpp"
#include "sim/match/secrets.hpp"

namespace sandtable::match {
namespace {

/// Only a long run of separators can make the start of a secret this long.
constexpr std::size_t max_held_back_bytes = 200;

void record_thought_change(const RoomSnapshot* room, const Agent& agent, const ThoughtChange& change) {
    if (room != nullptr && room->recorder) room->recorder->record_thought(agent.key(), room->status().time, change);
}

}  // namespace

ThoughtWriter::ThoughtWriter(Host& host, std::shared_ptr<Agent> agent) : host_(&host), agent_(std::move(agent)) {}

ThoughtWriter::~ThoughtWriter() {
    if (is_thinking_) agent_->thoughts.end_thinking(std::nullopt);
}

void ThoughtWriter::begin_thinking() {
    is_thinking_ = true;
    unfinished_character_.clear();
    held_back_.clear();
    agent_->thoughts.begin_thinking();
}

void ThoughtWriter::add_thinking(std::string_view piece) {
    std::string& bytes = unfinished_character_.append(piece);
    const std::size_t whole = bytes.size() - unfinished_utf8_bytes(bytes);
    held_back_ += lines_without_controls(std::string_view(bytes).substr(0, whole));
    bytes.erase(0, whole);

    held_back_ = host_->credentials().redacted(std::move(held_back_));
    const std::size_t safe = start_of_unfinished_secret(held_back_);
    agent_->thoughts.add_thinking(std::string_view(held_back_).substr(0, safe));
    held_back_.erase(0, safe);
    if (held_back_.size() > max_held_back_bytes) std::erase_if(held_back_, is_secret_separator);
}

void ThoughtWriter::end_thinking(const TokenUsage& match_total) {
    // Read first: a new match clears the store before it is published, so an old reply never enters its replay.
    const auto room = host_->snapshot(agent_->assignment.room_id);
    is_thinking_ = false;
    unfinished_character_.clear();
    agent_->thoughts.add_thinking(std::exchange(held_back_, {}));
    if (const auto change = agent_->thoughts.end_thinking(match_total))
        record_thought_change(room.get(), *agent_, *change);
}

void ThoughtWriter::set_plan(std::string_view plan) {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    // Redacted before it is cut, or the cut could leave most of a token.
    const std::string clean =
        printable(host_->credentials().redacted(without_controls(plan, max_thinking_bytes)), max_plan_length);
    if (agent_->thoughts.set_plan(clean)) record_thought_change(room.get(), *agent_, {.plan = clean});
}

}  // namespace sandtable::match
