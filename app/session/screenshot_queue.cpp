#include "app/session/screenshot_queue.hpp"

#include <algorithm>
#include <utility>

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
    const auto is_its_own = [&](const Order& order) { return order.request.agent == request.agent; };
    if (orders_.size() == longest_queue || std::ranges::count_if(orders_, is_its_own) == most_for_an_agent)
        return std::unexpected(Refusal{error::rate_limited, "Many screenshots are waiting to be taken. Try again.", 1});
    auto picture = orders_.emplace_back(Order{request, {}}).picture.get_future();
    lock.unlock();
    if (picture.wait_for(longest_wait) == std::future_status::ready) return picture.get();
    return refuse(error::unavailable, "The program was too busy to draw a screenshot. Try again.");
}

void ScreenshotQueue::serve_one(const Take& take) {
    std::unique_lock lock(mutex_);
    if (orders_.empty()) return;
    Order order = std::move(orders_.front());
    orders_.pop_front();
    lock.unlock();
    order.picture.set_value(take(order.request));
}

void ScreenshotQueue::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    for (Order& order : std::exchange(orders_, {})) order.picture.set_value(shutting_down());
}

}  // namespace sandtable::app
