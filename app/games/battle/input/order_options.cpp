#include "app/games/battle/input/order_options.hpp"

#include <algorithm>

#include "sim/battle/model/line_order.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::app {

using namespace battle;

namespace {

// The values after an option's default.
constexpr std::array option_sides{AttackSide::flank, AttackSide::rear};
constexpr std::array option_morales{20_percent, 35_percent, 50_percent};
constexpr std::array option_waits{WaitCondition::target_engaged, WaitCondition::target_near};
constexpr std::array option_delays{5_s, 10_s, 20_s, 30_s, 60_s};

}  // namespace

std::span<const OrderOptionInfo> order_option_infos() {
    using enum OrderOption;
    static const std::array<OrderOptionInfo, order_option_count> infos{
        {{side,
          {"option_side", "Attack from", with_control('f')},
          "The next attack goes round to that side of its target",
          {"Any side", "The flank", "The rear"}},
         {pursuit,
          {"option_pursuit", "If it flees", with_control('p')},
          "Whether an attack follows a target that flees. Usually archers do not, and all others do",
          {"As usual", "Let it go", "Pursue"}},
         {repeat,
          {"option_repeat", "Cast a spell", with_control('r')},
          "Whether a mage casts its spell again each time that it can",
          {"Once", "Repeatedly"}},
         {distance,
          {"option_distance", "Skirmish", with_control('k')},
          "Whether archers, mages and cavalry back away from an enemy that closes in",
          {"Stand", "Keep distance"}},
         {withdraw,
          {"option_withdraw", "Withdraw", with_control('w')},
          "A regiment drops its orders and retreats when its morale falls below this. One that is below it already "
          "obeys",
          {"Never", "Below morale 20", "Below morale 35", "Below morale 50"}},
         {pace,
          {"option_pace", "Group's pace", with_control('g')},
          "Whether regiments that march together keep the pace of the slowest",
          {"The slowest", "Each its own"}},
         {wait,
          {"option_wait", "Wait until", with_control('u')},
          "The next order waits for its target. For an order with no target, you then pick the regiment to watch",
          {"No wait", "Target engaged", "Target near"}},
         {delay,
          {"option_delay", "Start", with_control('d')},
          "The next order starts no sooner than this, counted from when you give it",
          {"At once", "In 5 s", "In 10 s", "In 20 s", "In 30 s", "In 60 s"}}}};
    return infos;
}

void OrderOptions::cycle(OrderOption option, bool backwards) {
    const std::size_t count = order_option_infos()[std::to_underlying(option)].values.size();
    chosen_[std::to_underlying(option)] = (index_of(option) + (backwards ? count - 1 : 1)) % count;
}

std::string_view OrderOptions::value_text(OrderOption option) const {
    return order_option_infos()[std::to_underlying(option)].values[index_of(option)];
}

void OrderOptions::apply(const View& view, const OwnRegiment& regiment, OrderRequest& request) const {
    using enum OrderOption;
    const UnitType& type = view.type_of(regiment);
    if (request.kind == OrderKind::attack) {
        if (is_set(side) && !type.bows) request.side = option_sides[index_of(side) - 1];
        if (is_set(pursuit)) request.pursue = index_of(pursuit) == 2;
    }
    request.repeat = request.kind == OrderKind::cast && is_set(repeat);
    request.keep_distance = is_set(OrderOption::distance) && can_keep_distance(type);
    // The option stays set, and must not stop the player from ordering a regiment that has withdrawn already.
    if (is_set(withdraw) && regiment.morale >= option_morales[index_of(withdraw) - 1])
        request.withdraw_below_morale = option_morales[index_of(withdraw) - 1];
    if (is_set(wait)) request.wait_until = option_waits[index_of(wait) - 1];
    if (is_set(delay)) request.not_before = std::min(view.time + option_delays[index_of(delay) - 1], view.time_limit);
}

void OrderOptions::apply(const View& view, Orders& orders) const {
    std::vector<RegimentId> marchers;
    for (OrderRequest& request : orders.requests) {
        const auto regiment = own_regiment(view, request.regiment);
        if (!regiment) continue;
        apply(view, **regiment, request);
        if (request.place) marchers.push_back((*regiment)->id);
    }
    if (marchers.size() < 2 || is_set(OrderOption::pace)) return;
    for (OrderRequest& request : orders.requests) request.max_speed = slowest_speed(view, marchers);
}

void OrderOptions::clear_used(const Orders& orders) {
    for (const OrderRequest& request : orders.requests) {
        if (request.side) chosen_[std::to_underlying(OrderOption::side)] = 0;
        if (request.wait_until) chosen_[std::to_underlying(OrderOption::wait)] = 0;
        if (request.not_before) chosen_[std::to_underlying(OrderOption::delay)] = 0;
    }
}

}  // namespace sandtable::app
