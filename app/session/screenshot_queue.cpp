#include "app/session/screenshot_queue.hpp"

#include <algorithm>
#include <utility>

#include "sim/match/host.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t longest_queue = 32;
constexpr int most_for_an_agent = 4;
constexpr std::chrono::seconds longest_wait(25);

std::unexpected<Refusal> shutting_down() {
    return refuse(error::unavailable, "The host is shutting down.");
}

}  // namespace

Result<std::string> ScreenshotQueue::render_screenshot(const mcp::ScreenshotRequest& request) {
    std::unique_lock lock(mutex_);
    if (closed_) return shutting_down();
    const auto is_its_own = [&](const Job& job) { return job.request.agent == request.agent; };
    if (jobs_.size() == longest_queue || std::ranges::count_if(jobs_, is_its_own) == most_for_an_agent)
        return std::unexpected(Refusal{error::rate_limited, "Many screenshots are waiting to be taken. Try again.", 1});
    auto png = jobs_.emplace_back(Job{request, {}}).png.get_future();
    lock.unlock();
    if (png.wait_for(longest_wait) == std::future_status::ready) return png.get();
    return refuse(error::unavailable, "The program was too busy to draw a screenshot. Try again.");
}

void ScreenshotQueue::serve_one(const Render& render) {
    std::unique_lock lock(mutex_);
    if (jobs_.empty()) return;
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job.png.set_value(serve(job.request, render));
}

Result<std::string> ScreenshotQueue::serve(const mcp::ScreenshotRequest& request, const Render& render) const {
    const match::RoleAssignment& assignment = request.agent->assignment;
    const auto room = host_->snapshot(assignment.room_id);
    if (!room || (request.viewer && request.viewer->index >= room->status().participants.size()))
        return refuse(error::unavailable, "The match has changed meanwhile. Try again.");
    AgentOverlays overlays;
    overlays.refresh(*host_, room->status(), match::wall_now());
    const bool is_player = assignment.role == match::Role::player;
    return render({room->for_viewer(request.viewer), overlays,
                   is_player ? OverlayAudience::player_agent : OverlayAudience::onlooker, request.scale});
}

void ScreenshotQueue::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    for (Job& job : std::exchange(jobs_, {})) job.png.set_value(shutting_down());
}

}  // namespace sandtable::app
