#include "app/session/scripts/console_runner.hpp"

#include <utility>

#include "app/session/connection/view_policy.hpp"
#include "mcp/script/host_functions.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_console_output_bytes = 200'000;
/// Lua's deepest nesting fits, even under the sanitizers.
constexpr std::size_t console_stack_bytes = 8 << 20;

ViewPolicy view_policy_of(const match::RoomStatus& status) {
    ViewPolicy policy;
    policy.update(status);
    return policy;
}

}  // namespace

ConsoleRunner::ConsoleRunner(match::Host& host, mcp::ScreenshotService& screenshots, const std::string& room_id,
                             bool is_arena)
    : host_(&host), room_id_(room_id), is_arena_(is_arena), runner_(host, screenshots, room_id, spectator, "console") {}

ConsoleRunner::~ConsoleRunner() {
    stop();
}

std::string_view ConsoleRunner::why_disabled() const {
    if (is_arena_) return "An arena's matches can only be watched, so no script runs in them.";
    if (host_->is_sealed()) return "The game was started with --sealed, so no script runs in it.";
    return {};
}

Result<> ConsoleRunner::start(std::string code) {
    if (!why_disabled().empty()) return refuse(error::forbidden, std::string(why_disabled()));
    if (is_running()) return refuse(error::unavailable, "A script is still running.");
    is_stopping_ = false;
    thread_ = os::BackgroundThread::start(console_stack_bytes, [this, code = std::move(code)] { run(code); });
    if (!thread_) return refuse(error::unavailable, "The system cannot start another thread.");
    return {};
}

void ConsoleRunner::run(std::string code) {
    const auto print = [this](std::string_view text) {
        const std::scoped_lock lock(mutex_);
        update_.output += text;
    };
    const auto stop_cause = [this](const match::RoomStatus& status) -> std::string {
        if (!view_policy_of(status).may_see_all()) return "A script would show what the fog hides.";
        return is_stopping_ ? "the script was stopped." : "";
    };
    const auto before_call = [this](std::string_view function) -> Result<> {
        if (!mcp::script::reaches_players(function)) return {};
        // As with the window's own chat, since whoever sees every army could help an agent.
        return host_->change_room(room_id_, [](match::Room& room, match::WallTime) {
            if (view_policy_of(room.status()).chat_begins_playtest()) room.begin_playtest();
            return Result<>();
        });
    };
    mcp::script::Outcome outcome =
        runner_.run(std::move(code), {max_console_output_bytes, print, stop_cause, before_call});
    const std::scoped_lock lock(mutex_);
    update_.outcome = std::move(outcome);
}

ConsoleRunner::Update ConsoleRunner::poll() {
    std::unique_lock lock(mutex_);
    Update update = std::exchange(update_, {});
    lock.unlock();
    if (update.outcome) thread_.reset();
    return update;
}

}  // namespace sandtable::app
