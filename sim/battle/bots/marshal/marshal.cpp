#include "sim/battle/bots/marshal/marshal.hpp"

#include <algorithm>

#include "sim/battle/bots/marshal/plan_search.hpp"
#include "sim/battle/bots/marshal/plan_text.hpp"

namespace sandtable::battle::marshal {
namespace {

constexpr Ticks search_interval = 9_s;
constexpr Ticks close_search_interval = 5_s;
constexpr Length close_quarters = 25_m;
/// Each time that this much passes with no melee, standing still costs one more army point.
constexpr Ticks wait_per_point = 3_s;
constexpr int cost_of_being_outshot = 35;
/// With no enemy in sight for this long, the army gives up its ground and searches.
constexpr Ticks lost_the_enemy_after = 25_s;

/// Whether enemy archers shoot, and none of the army's own can answer.
bool is_outshot(const View& view) {
    return std::ranges::count(view.seen, Activity::shooting, &VisibleRegiment::activity) > 0 &&
           std::ranges::count(view.own, Activity::shooting, &OwnRegiment::activity) == 0;
}

bool is_enemy_within(const View& view, Length reach) {
    return std::ranges::any_of(view.own, [&](const OwnRegiment& regiment) {
        return regiment.steady() && std::ranges::any_of(view.seen, [&](const VisibleRegiment& enemy) {
                   return enemy.steady() && within(enemy.pose.position, regiment.pose.position, reach);
               });
    });
}

}  // namespace

Marshal::Marshal(Random random) : random_(random), commander_(Random(random_.next(), 0), true) {}

void Marshal::start_search(const View& view) {
    const int cost_of_waiting =
        (view.time - last_melee_at_).count / wait_per_point.count + (is_outshot(view) ? cost_of_being_outshot : 0);
    SearchInput input{view, memory_, commander_, Random(random_.next(), 0), cost_of_waiting};
    // If no thread can be started, the search runs when its plan is due.
    search_ = std::async(std::launch::async | std::launch::deferred, search_for_plan, std::move(input));
    search_due_ = view.time + thinking_time;
    next_search_ = view.time + (is_enemy_within(view, close_quarters) ? close_search_interval : search_interval);
}

std::vector<OrderRequest> Marshal::decide(const View& view) {
    memory_.update(view);
    if (std::ranges::any_of(view.own, [](const OwnRegiment& own) { return own.opponent.has_value(); }))
        last_melee_at_ = view.time;
    const bool sees_enemy = std::ranges::any_of(view.seen, &VisibleRegiment::steady);
    if (sees_enemy) last_sighting_at_ = view.time;

    if (search_.valid() && view.time >= search_due_) commander_.adopt(search_.get());
    if (view.time - last_sighting_at_ > lost_the_enemy_after && commander_.plan().posture == Posture::stand)
        commander_.adopt({});
    if (!search_.valid() && view.time >= next_search_ && sees_enemy) start_search(view);
    std::vector<OrderRequest> orders = commander_.decide(view);
    stated_.update(view.time, plan_text(view, commander_));
    return orders;
}

}  // namespace sandtable::battle::marshal
