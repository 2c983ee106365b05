// Fits the chance of winning on games between bots, or checks it on other games. docs/story.md has the commands.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/core/text.hpp"
#include "tests/chances/softmax_fit.hpp"

namespace sandtable::app::fitting {
namespace {

constexpr std::uint64_t first_fitting_seed = 1;
constexpr std::uint64_t first_checking_seed = 1'000'001;
constexpr double allowed_gap = 0.05;

void print_weights(std::string_view viewer, std::span<const Position> positions) {
    fmt::print("{}, from {} positions:\n{{{:.3f}F}}\n", viewer, positions.size(),
               fmt::join(fit_weights(positions, &Position::contenders), "F, "));
}

/// True if the chances are calibrated, and beat strength alone.
bool print_calibration(std::string_view viewer, std::span<const Position> positions) {
    const Calibration model = calibration_of(positions);
    const double strength_brier = calibration_of_strength(positions).brier;
    fmt::print("{}\n  tenth  predictions  predicted  actual\n", viewer);
    for (int from = 0; const Tenth& tenth : model.tenths) {
        fmt::print("{:>6}%  {:>11}  {:>8.1f}%  {:>5.1f}%\n", from, tenth.count, tenth.predicted * 100,
                   tenth.actual * 100);
        from += 10;
    }
    fmt::print("Worst gap {:.1f} points. Brier score {:.4f}, and {:.4f} for strength alone.\n\n",
               model.worst_gap() * 100, model.brier, strength_brier);
    return model.worst_gap() <= allowed_gap && model.brier < strength_brier;
}

int run(const Words& arguments) {
    if (arguments.size() != 2 || (arguments[0] != "fit" && arguments[0] != "check") ||
        (arguments[1] != "battle" && arguments[1] != "hexwar")) {
        fmt::print(stderr, "Usage: fit_chances fit|check battle|hexwar\n");
        return 2;
    }
    const bool is_battle = arguments[1] == "battle";
    const auto play = is_battle ? play_battles : play_hexwar;
    if (arguments[0] == "fit") {
        const Positions positions = play(first_fitting_seed, is_battle ? 3000 : 2000);
        print_weights("A spectator", positions.spectator);
        if (!positions.player.empty()) print_weights("A player", positions.player);
        return 0;
    }
    const Positions positions = play(first_checking_seed, 1000);
    const bool spectator_passes = print_calibration("A spectator", positions.spectator);
    const bool player_passes = positions.player.empty() || print_calibration("A player", positions.player);
    return spectator_passes && player_passes ? 0 : 1;
}

}  // namespace
}  // namespace sandtable::app::fitting

int main(int count, char** arguments) {
    return sandtable::app::fitting::run({arguments + 1, arguments + count});
}
