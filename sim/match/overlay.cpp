#include "sim/match/overlay.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/format.h>

namespace sandtable::match {
namespace {

template <class Item>
void drop_expired(std::vector<Item>& items, WallTime now) {
    std::erase_if(items, [&](const Item& item) { return item.expires_at && *item.expires_at <= now; });
}

template <class Item>
std::size_t drop(std::vector<Item>& items, const std::optional<std::string>& id) {
    drop_expired(items, wall_now());
    return std::erase_if(items, [&](const Item& item) { return !id || item.id == *id; });
}

template <class Item>
void add_dropping_oldest(std::vector<Item>& items, Item item, std::size_t limit) {
    drop(items, item.id);
    if (items.size() == limit) items.erase(items.begin());
    items.push_back(std::move(item));
}

}  // namespace

template <class Item>
Result<std::string> Overlay::add_or_replace(std::vector<Item>& items, Item item, std::size_t limit,
                                            std::string_view kind, std::string_view remedy) {
    const std::scoped_lock lock(mutex_);
    drop_expired(items, wall_now());
    const auto find_same_id = [&] { return std::ranges::find(items, item.id, &Item::id); };
    if (item.id.empty()) {
        do {
            item.id = fmt::format("{}-{}", kind, ++ids_made_);
        } while (find_same_id() != items.end());
    }
    const auto replaced = find_same_id();
    if (replaced == items.end() && items.size() == limit) {
        return refuse(error::bad_argument,
                      fmt::format("You have {} {}s, which is the limit. Call {}, or give the id of "
                                  "one to replace.",
                                  limit, kind, remedy));
    }
    ++version_;
    return (replaced == items.end() ? items.emplace_back(std::move(item)) : *replaced = std::move(item)).id;
}

Result<std::string> Overlay::draw(GroundDrawing drawing) {
    return add_or_replace(contents_.drawings, std::move(drawing), max_drawings, "drawing", "canvas.clear");
}

Result<std::string> Overlay::add(OverlayButton button) {
    return add_or_replace(contents_.buttons, std::move(button), max_buttons, "button", "ui.remove");
}

void Overlay::add(Toast toast) {
    const std::scoped_lock lock(mutex_);
    toast.id = fmt::format("toast-{}", ++version_);
    add_dropping_oldest(contents_.toasts, std::move(toast), max_toasts);
}

void Overlay::add(SpeechBubble bubble) {
    const std::scoped_lock lock(mutex_);
    ++version_;
    add_dropping_oldest(contents_.bubbles, std::move(bubble), max_bubbles);
}

std::size_t Overlay::erase_drawings(const std::optional<std::string>& id) {
    const std::scoped_lock lock(mutex_);
    ++version_;
    return drop(contents_.drawings, id);
}

std::size_t Overlay::remove_buttons(const std::optional<std::string>& id) {
    const std::scoped_lock lock(mutex_);
    ++version_;
    return drop(contents_.buttons, id);
}

void Overlay::clear() {
    const std::scoped_lock lock(mutex_);
    ++version_;
    contents_ = {};
    settled_.notify_all();
}

Result<std::string> Overlay::ask(OverlayQuestion question) {
    const std::scoped_lock lock(mutex_);
    if (contents_.question) {
        const double left = question.shown_at < contents_.question->expires_at
                                ? *contents_.question->expires_at - question.shown_at
                                : 0;
        return std::unexpected(
            Refusal{error::rate_limited, "Your last question is still on the screen. Wait for its answer.", left});
    }
    question.id = fmt::format("question-{}", ++version_);
    picked_.reset();
    return contents_.question.emplace(std::move(question)).id;
}

bool Overlay::is_open(std::string_view question_id) const {
    return contents_.question && contents_.question->id == question_id && !picked_;
}

bool Overlay::answer(std::string_view question_id, std::size_t option) {
    const std::scoped_lock lock(mutex_);
    if (!is_open(question_id) || option >= contents_.question->options.size()) return false;
    ++version_;
    picked_ = option;
    settled_.notify_all();
    return true;
}

bool Overlay::wait_until_settled(std::string_view question_id, WallTime deadline) {
    std::unique_lock lock(mutex_);
    return settled_.wait_for(lock, std::chrono::duration<double>(deadline - wall_now()),
                             [&] { return !is_open(question_id); });
}

std::optional<std::size_t> Overlay::close_question(std::string_view question_id) {
    const std::scoped_lock lock(mutex_);
    if (!contents_.question || contents_.question->id != question_id) return std::nullopt;
    ++version_;
    contents_.question.reset();
    return picked_;
}

Overlay::Contents Overlay::contents(WallTime now) const {
    const std::scoped_lock lock(mutex_);
    Contents shown = contents_;
    drop_expired(shown.drawings, now);
    drop_expired(shown.buttons, now);
    drop_expired(shown.toasts, now);
    drop_expired(shown.bubbles, now);
    if (picked_) shown.question.reset();
    return shown;
}

int Overlay::version() const {
    const std::scoped_lock lock(mutex_);
    return version_;
}

}  // namespace sandtable::match
