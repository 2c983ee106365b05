#include "app/session/connection/agent_overlays.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/match/host.hpp"
#include "sim/replay/display_log.hpp"

namespace sandtable::app {
namespace {

using match::WallTime;

constexpr double fade_in_s = 0.15;
constexpr double fade_out_s = 0.6;

float opacity_of(const match::OverlayItem& item, WallTime now) {
    double share = (now - item.shown_at) / fade_in_s;
    if (item.expires_at) {
        // A short-lived item must not spend its whole life fading.
        const double fade_out = std::min(fade_out_s, (*item.expires_at - item.shown_at) / 3);
        share = std::min(share, (*item.expires_at - now) / std::max(fade_out, 0.01));
    }
    return static_cast<float>(std::clamp(share, 0.0, 1.0));
}

bool fades_between(const match::Overlay::Contents& contents, WallTime before, WallTime now) {
    const auto fades = [&](const match::OverlayItem& item) {
        return opacity_of(item, before) < 1 || opacity_of(item, now) < 1;
    };
    return std::ranges::any_of(contents.drawings, fades) || std::ranges::any_of(contents.bubbles, fades) ||
           std::ranges::any_of(contents.toasts, fades) || std::ranges::any_of(contents.buttons, fades);
}

bool counts_down_between(const match::Overlay::Contents& contents, WallTime before, WallTime now) {
    const WallTime end = contents.question ? contents.question->expires_at.value_or(0) : 0;
    return end > before && std::ceil(end - before) != std::ceil(end - now);
}

std::string display_name(const match::RoomStatus& status, const match::Agent& agent) {
    if (const Viewer seat = agent.assignment.seat; agent.holds_seat && seat && seat->index < status.participants.size())
        return status.participants[seat->index].name;
    const auto attached = std::ranges::find(status.attached, agent.id, &match::AttachedAgent::id);
    return attached == status.attached.end() ? "agent" : attached->name;
}

template <class Item>
void insert_by_age(std::vector<AuthoredItem<Item>>& items, const OverlayAuthor& author, const Item& item,
                   std::optional<WallTime> now) {
    const auto later = std::ranges::upper_bound(items, item.shown_at, {},
                                                [](const AuthoredItem<Item>& other) { return other->shown_at; });
    items.insert(later, {&author, &item, now ? opacity_of(item, *now) : 1});
}

}  // namespace

std::vector<std::pair<match::AgentKey, OverlayAuthor>> agents_of(const match::RoomStatus& status) {
    std::vector<std::pair<match::AgentKey, OverlayAuthor>> agents;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& player = status.participants[seat.index];
        if (player.owner == match::SeatKind::agent) agents.push_back({{false, seat.number()}, {0, player.name, seat}});
    }
    for (const match::AttachedAgent& agent : status.attached) {
        const Viewer army = agent.role == match::Role::player ? agent.seat : std::nullopt;
        agents.push_back({{true, agent.id}, {agent.id, agent.name, army}});
    }
    return agents;
}

void AgentOverlays::load(const replay::DisplayLog& log, const match::RoomStatus& status) {
    layers_.clear();
    for (const auto& [key, author] : agents_of(status)) layers_.push_back({author, 0, log.overlay_at(key, status)});
}

bool AgentOverlays::refresh(const match::Host& host, const match::RoomStatus& status, WallTime now) {
    const WallTime before = std::exchange(now_, now);
    const auto agents = host.credentials().agents_in(status.room_id);
    bool changed = agents.size() != layers_.size();
    layers_.resize(agents.size());
    fading_ = false;
    for (std::size_t index = 0; index < agents.size(); ++index) {
        const match::Agent& agent = *agents[index];
        Layer& layer = layers_[index];
        const int version = agent.overlay.version();
        if (layer.author.agent_id != agent.id || layer.version != version ||
            fades_between(layer.contents, before, now)) {
            layer = {{agent.id}, version, agent.overlay.contents(now)};
            changed = true;
        }
        layer.author.name = display_name(status, agent);
        layer.author.army = agent.assignment.role == match::Role::player ? agent.assignment.seat : std::nullopt;
        fading_ = fading_ || fades_between(layer.contents, now, now);
        changed = changed || counts_down_between(layer.contents, before, now);
    }
    return changed;
}

VisibleOverlays AgentOverlays::gather(const OverlayFilter& filter, std::optional<WallTime> now) const {
    VisibleOverlays shown;
    shown.now = now;
    for (const Layer& layer : layers_) {
        const OverlayAuthor& author = layer.author;
        const match::Overlay::Contents& contents = layer.contents;
        if (!author.army && filter.audience == OverlayAudience::player_agent) continue;
        for (const match::SpeechBubble& bubble : contents.bubbles) {
            if (filter.shows_unit(bubble.id)) insert_by_age(shown.bubbles, author, bubble, now);
        }
        const bool is_for_this_view = !author.army || !filter.viewer || filter.viewer == author.army;
        if (contents.question && (is_for_this_view || filter.audience == OverlayAudience::onlooker))
            insert_by_age(shown.questions, author, *contents.question, now);
        if (!is_for_this_view) continue;
        for (const auto& drawing : contents.drawings) insert_by_age(shown.drawings, author, drawing, now);
        for (const auto& toast : contents.toasts) insert_by_age(shown.toasts, author, toast, now);
        for (const auto& button : contents.buttons) insert_by_age(shown.buttons, author, button, now);
    }
    return shown;
}

}  // namespace sandtable::app
