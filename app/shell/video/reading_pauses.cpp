#include "app/shell/video/reading_pauses.hpp"

#include <algorithm>
#include <map>

#include "app/session/connection/agent_thoughts.hpp"

namespace sandtable::app {
namespace {

/// A thought that is replaced sooner than this was a draft. An agent that rewrites its plan at every tick would
/// otherwise make a video of hours.
constexpr Ticks shortest_read_thought = 1_s;

/// An agent's thoughts, and when they appeared.
struct ThoughtOnScreen {
    match::Thoughts thoughts;
    Ticks since;
    Ticks reading_time;
};

/// For the text that is new. It is limited, because the screen shows only a part of long thinking.
Ticks time_to_read(const match::Thoughts& now, const match::Thoughts& before) {
    constexpr double characters_per_second = 25;
    constexpr Ticks longest = 8_s;
    const std::size_t characters =
        (now.thinking != before.thinking ? now.thinking.size() : 0) + (now.plan != before.plan ? now.plan.size() : 0);
    return std::min(Ticks::from(static_cast<double>(characters) / characters_per_second), longest);
}

}  // namespace

std::vector<ReadingPause> reading_pauses(const replay::Replay& replay, Viewer viewer, Ticks from, Ticks until) {
    std::map<Ticks, Ticks> pauses;
    const auto leave_time_for = [&](const ThoughtOnScreen& thought, Ticks replaced_at) {
        Ticks shown_for = replaced_at - thought.since;
        if (thought.since < from || shown_for < shortest_read_thought) return;
        for (auto pause = pauses.lower_bound(thought.since); pause != pauses.end(); ++pause) shown_for += pause->second;
        if (shown_for < thought.reading_time) pauses[thought.since] += thought.reading_time - shown_for;
    };

    std::map<match::AgentKey, ThoughtOnScreen> on_screen;
    // From one tick earlier, to tell the thoughts that are new at `from` from those that were there already.
    for (Ticks time = std::max(from - 1_ticks, 0_ticks); time < until; time += 1_ticks) {
        for (AuthoredThoughts& agent :
             recorded_thoughts(replay.display_log(), replay.status_at(replay.moment_at(time)))) {
            if (agent.is_bot || (viewer && viewer != agent.author.army)) continue;
            ThoughtOnScreen& shown = on_screen[agent.agent];
            if (agent.thoughts.thinking == shown.thoughts.thinking && agent.thoughts.plan == shown.thoughts.plan)
                continue;
            leave_time_for(shown, time);
            const Ticks reading_time = time_to_read(agent.thoughts, shown.thoughts);
            shown = {std::move(agent.thoughts), time, reading_time};
        }
    }

    std::vector<ReadingPause> in_order;
    in_order.reserve(pauses.size());
    for (const auto& [time, length] : pauses) in_order.push_back({time, length});
    return in_order;
}

}  // namespace sandtable::app
