#include "app/story/headline_queue.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace sandtable::app {

void sort_headlines(std::vector<Headline>& headlines) {
    std::ranges::sort(headlines, {}, [](const Headline& each) { return std::tie(each.time, each.kind, each.text); });
}

std::optional<ShownHeadline> headline_at(std::span<const Headline> headlines, Ticks now, Ticks duration) {
    headlines = {headlines.begin(), std::ranges::upper_bound(headlines, now, {}, &Headline::time)};
    if (headlines.empty()) return std::nullopt;
    if (headlines.back().kind == HeadlineKind::result) return ShownHeadline{&headlines.back(), 0};

    const Ticks least_duration = std::max(duration * 70_percent, 1_ticks);
    const Ticks most_delay = duration * 2;
    std::vector<const Headline*> waiting;
    const Headline* shown = nullptr;
    Ticks shown_at;
    auto next = headlines.begin();
    for (Ticks free_at; next != headlines.end() || !waiting.empty();) {
        if (waiting.empty()) free_at = std::max(free_at, next->time);
        if (free_at > now) break;
        for (; next != headlines.end() && next->time <= free_at; ++next) waiting.push_back(&*next);
        std::erase_if(waiting, [&](const Headline* each) { return free_at - each->time > most_delay; });
        if (waiting.empty()) continue;
        const auto gravest = std::ranges::max_element(waiting, {}, &Headline::kind);
        shown = *gravest;
        waiting.erase(gravest);
        shown_at = std::exchange(free_at, free_at + least_duration);
    }
    if (shown == nullptr || now - shown_at >= duration) return std::nullopt;
    return ShownHeadline{shown, static_cast<float>((now - shown_at).amount() / duration.amount())};
}

}  // namespace sandtable::app
