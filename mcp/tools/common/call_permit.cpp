#include "mcp/tools/common/call_permit.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "sim/os/this_process.hpp"

namespace sandtable::mcp {
namespace {

constexpr int max_calls_in_progress = 32;
constexpr int max_calls_without_rests = 4;
/// As a multiple of the call's processor time.
constexpr double rest_factor = 12;
constexpr double longest_rest_s = 0.1;

}  // namespace

CallPermit::CallPermit(match::Agent& agent)
    : agent_(&agent),
      cpu_at_start_s_(os::thread_cpu_seconds()),
      is_one_too_many_(++agent.calls_in_progress > max_calls_in_progress),
      work_(agent.work_mutex, std::defer_lock) {
    if (!is_one_too_many_) work_.lock();
}

CallPermit::~CallPermit() {
    if (agent_->calls_in_progress > max_calls_without_rests) {
        const double rest_s = (os::thread_cpu_seconds() - cpu_at_start_s_) * rest_factor;
        std::this_thread::sleep_for(std::chrono::duration<double>(std::min(rest_s, longest_rest_s)));
    }
    --agent_->calls_in_progress;
}

Result<> CallPermit::granted() const {
    if (!is_one_too_many_) return {};
    return std::unexpected(
        Refusal{error::rate_limited,
                fmt::format("{} of your calls are in progress, which is the limit. Wait for their replies.",
                            max_calls_in_progress),
                1});
}

void CallPermit::release_work_lock() {
    if (work_.owns_lock()) work_.unlock();
}

}  // namespace sandtable::mcp
