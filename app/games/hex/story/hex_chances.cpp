#include "app/games/hex/story/hex_chances.hpp"

#include "app/games/hex/story/hex_chance_model.hpp"
#include "app/games/hex/story/hex_stats.hpp"

namespace sandtable::app {

WinChances hex_win_chances(const match::PlayerSnapshot& snapshot) {
    if (snapshot.status.result) return final_chances(snapshot.status.result->winners);
    return hex_chances(snapshot.view_as<hex::View>()->board);
}

std::vector<ChanceSample> hex_chance_history(const match::PlayerSnapshot& snapshot, const MatchStats* stats) {
    HexStats so_far = stats != nullptr ? dynamic_cast<const HexStats&>(*stats) : HexStats();
    so_far.add(*snapshot.view_as<hex::View>());
    std::vector<ChanceSample> samples = so_far.chance_samples();
    if (snapshot.status.result) {
        // The host may end a game between two ticks.
        if (samples.back().time >= snapshot.status.time) samples.pop_back();
        samples.push_back({snapshot.status.time, hex_win_chances(snapshot)});
    }
    return samples;
}

}  // namespace sandtable::app
