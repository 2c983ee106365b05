#include "app/games/hex/story/hex_chances.hpp"

#include "app/games/hex/story/hex_chance_model.hpp"

namespace sandtable::app {

WinChances hex_win_chances(const match::PlayerSnapshot& snapshot) {
    if (snapshot.status.result) return final_chances(snapshot.status.result->winners);
    const auto view = snapshot.view_as<hex::View>();
    return view->history.empty() ? WinChances{} : hex_chances(*view, view->history.size() - 1);
}

std::vector<ChanceSample> hex_chance_history(const match::PlayerSnapshot& snapshot) {
    const auto view = snapshot.view_as<hex::View>();
    std::vector<ChanceSample> samples;
    for (std::size_t tick = 0; tick < view->history.size(); ++tick)
        samples.push_back({hex::tick_length * static_cast<int>(tick), hex_chances(*view, tick)});
    if (snapshot.status.result) {
        // The host may end a game between two ticks.
        if (!samples.empty() && samples.back().time >= snapshot.status.time) samples.pop_back();
        samples.push_back({snapshot.status.time, hex_win_chances(snapshot)});
    }
    return samples;
}

}  // namespace sandtable::app
