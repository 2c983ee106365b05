#include "sim/arena/bot_match.hpp"

#include <fmt/format.h>

#include "sim/match/room.hpp"
#include "sim/replay/line_codec.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::arena {

void note_outcome(const match::Progress& progress, const match::Tally& tally, std::uint64_t state_hash,
                  GameResult& result) {
    result.length = progress.time;
    result.unit_updates = tally.unit_updates;
    if (result.is_void || !progress.result) return;
    result.went_the_distance = progress.time >= progress.time_limit;
    result.winners = progress.result->winners;
    result.reason = progress.result->reason;
    result.state_hash = replay::hash_text(state_hash);
}

Result<> play_out(const match::MatchSetup& setup, GameResult& result) {
    const auto made = setup.make_game(setup);
    if (!made) return pass_on(made);
    match::Game& game = **made;
    game.start();
    game.play_unwatched();
    note_outcome(game.progress(), game.tally(), game.state_hash(), result);
    return {};
}

Result<std::shared_ptr<const replay::Tape>> record_again(match::MatchSetup setup, const GameResult& result) {
    replay::Scribe scribe;
    match::Room room("arena", replay::recorder_maker(scribe, {"", result.terms.program}));
    setup.clock = {.speed = std::nullopt};
    if (const auto laid_out = room.set_up(std::move(setup)); !laid_out) return pass_on(laid_out);
    for (room.start(0); !room.status().result;) room.advance(0);
    const match::RoomSnapshot ending = room.snapshot();
    if (replay::hash_text(ending.final_hash) == result.state_hash) return replay::tape_of(ending);
    return refuse(error::bad_file,
                  fmt::format("Seed {} now plays differently: the match was played by {}, whose bots were not these.",
                              result.seed, result.terms.program));
}

}  // namespace sandtable::arena
