// How a battle is put into a replay, and played again from one.

#include "sim/battle/codec/state_encoder.hpp"
#include "sim/battle/game/battle_game.hpp"

namespace sandtable::battle {

std::vector<std::string> BattleGame::take_inputs() {
    std::vector<std::string> texts;
    for (const Input& input : std::exchange(inputs_, {})) texts.push_back(input_text(input, *battle_.rules));
    return texts;
}

std::string BattleGame::take_state(bool whole) {
    Frame frame = frame_of(battle_);
    std::string text = state_text(frame, whole || !recorded_ ? nullptr : &*recorded_);
    recorded_ = std::move(frame);
    return text;
}

Result<> BattleGame::repeat(std::span<const std::string> inputs, bool then_step) {
    started_ = true;
    // A bot that has seen what it saw then will go on as it did.
    if (then_step) consult_bots([](Seat, const View&, const std::vector<OrderRequest>&) {});
    for (const std::string& text : inputs) {
        const auto input = read_input(text, view_of(frame_of(battle_), spectator));
        if (!input) return pass_on(input);
        // No file is trusted to hold only edits that the battle can take.
        if (const auto* edit = std::get_if<Edit>(&input->deed)) {
            if (const auto made = carry_out(input->seat, *edit); !made) return pass_on(made);
        } else {
            apply(input->seat, input->deed);
        }
    }
    if (then_step) battle::step(battle_);
    inputs_.clear();
    battle_.events.clear();
    return {};
}

}  // namespace sandtable::battle
