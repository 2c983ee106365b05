#include "sim/arena/bot_match.hpp"

#include <fmt/format.h>

#include "sim/match/room.hpp"
#include "sim/replay/line_codec.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::arena {

void fill_outcome(const match::GameProgress& progress, const match::SimStats& stats, std::uint64_t state_hash,
                  GameResult& result) {
    result.length = progress.time;
    result.unit_updates = stats.unit_updates;
    if (result.is_void || !progress.result) return;
    result.reached_time_limit = progress.time >= progress.time_limit;
    result.winners = progress.result->winners;
    result.reason = progress.result->reason;
    result.scores = stats.scores;
    result.state_hash = replay::hash_text(state_hash);
}

Result<> play_bot_match(const match::MatchSetup& setup, GameResult& result) {
    const auto made = setup.make_game(setup);
    if (!made) return pass_on(made);
    match::Game& game = **made;
    game.start();
    game.play_unwatched();
    fill_outcome(game.progress(), game.stats(), game.state_hash(), result);
    return {};
}

Result<RecordedBotMatch> record_bot_match(match::MatchSetup setup, const std::string& program) {
    replay::ReplayWriterThread replay_writer;
    match::Room room("arena", replay::recorder_factory(replay_writer, {"", program}));
    setup.clock = {.speed = std::nullopt};
    if (const auto laid_out = room.set_up(std::move(setup)); !laid_out) return pass_on(laid_out);
    for (room.start(0); !room.status().result;) room.advance(0);
    const match::RoomSnapshot ending = room.snapshot();
    return RecordedBotMatch{replay::replay_buffer_of(ending), ending.final_hash};
}

Result<std::shared_ptr<const replay::ReplayBuffer>> rerecord_match(match::MatchSetup setup, const GameResult& result) {
    const auto recorded = record_bot_match(std::move(setup), result.conditions.program);
    if (!recorded) return pass_on(recorded);
    if (replay::hash_text(recorded->final_hash) == result.state_hash) return recorded->replay;
    return refuse(error::bad_file,
                  fmt::format("Seed {} now plays differently: the match was played by {}, whose bots were not these.",
                              result.seed, result.conditions.program));
}

}  // namespace sandtable::arena
