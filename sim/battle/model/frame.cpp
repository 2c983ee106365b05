#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {

std::string_view name_of(Activity activity) {
    constexpr std::array<std::string_view, 10> names{"idle",     "moving",  "moving",  "holding",   "fighting",
                                                     "shooting", "casting", "fleeing", "destroyed", "not_arrived"};
    return names[std::to_underlying(activity)];
}

std::string_view name_of(EndReason ending) {
    return ending_names[std::to_underlying(ending)];
}

void Frame::add(const LastBlows& last) {
    for (const auto& blow : last.values) {
        if (blow && facts.time - blow->thing.time < blow_lifetime) blows.push_back(*blow);
    }
}

Ratio strength_of(const UnitType& type, Ratio health, Activity activity) {
    if (activity >= Activity::destroyed) return {};
    return health * type.points / (activity == Activity::fleeing ? 2 : 1);
}

}  // namespace sandtable::battle
