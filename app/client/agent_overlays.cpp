#include "app/client/agent_overlays.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandtable::app {
namespace {

using match::WallTime;

constexpr double fade_in_s = 0.15;
constexpr double fade_out_s = 0.6;

float opacity_of(const match::OverlayItem& item, WallTime now) {
    double share = (now - item.shown_at) / fade_in_s;
    if (item.expires_at) {
        // A brief one must not spend its whole life fading.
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

std::string name_in(const match::RoomStatus& status, const match::Agent& agent) {
    if (const Viewer seat = agent.assignment.seat; agent.holds_seat && seat && seat->index < status.participants.size())
        return status.participants[seat->index].name;
    const auto attached_agent = std::ranges::find(status.attached, agent.id, &match::AttachedAgent::id);
    return attached_agent == status.attached.end() ? "agent" : attached_agent->name;
}

template <class Item>
void pin(std::vector<AuthoredItem<Item>>& overlays, const Author& author, const Item& item,
         std::optional<WallTime> now) {
    const auto later = std::ranges::upper_bound(overlays, item.shown_at, {},
                                                [](const AuthoredItem<Item>& other) { return other->shown_at; });
    overlays.insert(later, {&author, &item, now ? opacity_of(item, *now) : 1});
}

}  // namespace

bool AgentOverlays::refresh(const match::Credentials& credentials, const match::RoomStatus& status, WallTime now) {
    const WallTime before = std::exchange(now_, now);
    const auto agents = credentials.agents_in(status.room_id);
    bool changed = agents.size() != sheets_.size();
    sheets_.resize(agents.size());
    fading_ = false;
    for (std::size_t index = 0; index < agents.size(); ++index) {
        Sheet& sheet = sheets_[index];
        const int version = agents[index]->overlay.version();
        if (sheet.author.agent != agents[index] || sheet.version != version ||
            fades_between(sheet.contents, before, now)) {
            sheet = {{agents[index], {}}, version, agents[index]->overlay.contents(now)};
            changed = true;
        }
        sheet.author.name = name_in(status, *agents[index]);
        fading_ = fading_ || fades_between(sheet.contents, now, now);
        changed = changed || counts_down_between(sheet.contents, before, now);
    }
    return changed;
}

VisibleOverlays AgentOverlays::shown_to(Reader reader, const Scene& scene) const {
    return gather(reader, scene, now_);
}

VisibleOverlays AgentOverlays::still_for(Reader reader, const Scene& scene) const {
    return gather(reader, scene, std::nullopt);
}

VisibleOverlays AgentOverlays::gather(Reader reader, const Scene& scene, std::optional<WallTime> now) const {
    VisibleOverlays overlays;
    overlays.now = now;
    for (const Sheet& sheet : sheets_) {
        const Author& author = sheet.author;
        const match::Overlay::Contents& contents = sheet.contents;
        if (!author.army() && reader == Reader::player_agent) continue;
        for (const match::SpeechBubble& bubble : contents.bubbles) {
            if (scene.shows_speaker(bubble.id)) pin(overlays.bubbles, author, bubble, now);
        }
        const bool is_for_these_eyes = !author.army() || !scene.viewer() || scene.viewer() == author.army();
        if (contents.question && (is_for_these_eyes || reader == Reader::onlooker))
            pin(overlays.questions, author, *contents.question, now);
        if (!is_for_these_eyes) continue;
        for (const match::GroundDrawing& drawing : contents.drawings) pin(overlays.drawings, author, drawing, now);
        for (const match::Toast& toast : contents.toasts) pin(overlays.toasts, author, toast, now);
        for (const match::OverlayButton& button : contents.buttons) pin(overlays.buttons, author, button, now);
    }
    return overlays;
}

}  // namespace sandtable::app
