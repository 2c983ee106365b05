#include "sim/replay/resimulate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/match/branch_state.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

std::unexpected<Refusal> refuse_divergence(Ticks time, const std::string& how) {
    return refuse(error::bad_file,
                  fmt::format("Played again, the match differs from its replay at {:g} s: {}.", time.amount(), how));
}

/// The match as it was first set up.
Result<MatchSetup> original_setup(const Playback& playback) {
    const ReplayHeader& header = playback.replay().header();
    MatchSetup setup{header.game, header.seats, header.clock, header.seed, {}};
    const auto read =
        read_line(header.record.json, [&](const JsonCursor& record) { setup = playback.game().set_up(setup, record); });
    if (!read) return pass_on(read);
    if (setup.record.rules_fingerprint == header.record.rules_fingerprint) return setup;
    return refuse(error::bad_file,
                  "The rules have changed since this match was recorded. It still plays back, but "
                  "cannot be verified or played on from.");
}

/// Whether `played` contains everything in `recorded`. A later version may record more.
bool is_superset(const Json& played, const Json& recorded) {
    if (!played.is_object() || !recorded.is_object()) return nlohmann::json(played) == nlohmann::json(recorded);
    const auto& members = recorded.get_ref<const Json::object_t&>();
    return std::ranges::all_of(members, [&](const auto& member) {
        return played.contains(member.first) && is_superset(played[member.first], member.second);
    });
}

Result<> check_frame(Game& game, const Moment& moment, std::string_view recorded) {
    const std::string played = frame_line(moment.time, moment.is_key, game);
    if (trimmed(played) == recorded) return {};
    const auto recorded_json = parse_json(recorded);
    if (recorded_json && is_superset(Json::parse(played), *recorded_json)) return {};
    return refuse_divergence(moment.time, "the state is another");
}

/// Returns the game at the moment `last`, and checks every frame up to it.
Result<std::unique_ptr<Game>> resimulate(const Replay& replay, const MatchSetup& setup, std::size_t last) {
    auto game = setup.make_game(setup);
    if (!game) return game;
    for (std::size_t index = 0; index <= last; ++index) {
        const Moment& moment = replay.moments()[index];
        const bool ticks = moment.time > (*game)->progress().time;
        if (const auto done = (*game)->repeat(replay.inputs_before(index), ticks); !done)
            return refuse_divergence(moment.time, done.error().message);
        if ((*game)->progress().time != moment.time)
            return refuse_divergence(moment.time, "the clock does not get there");
        if (const auto same = check_frame(**game, moment, replay.frame_line(index)); !same) return pass_on(same);
    }
    return game;
}

Result<> check_is_unbroken(const Replay& replay, std::size_t moment) {
    if (moment < replay.unbroken_moments()) return {};
    return refuse(error::bad_file, replay.damage() + " Past that point it cannot be verified or played on from.");
}

}  // namespace

Result<> check_rules_are_unchanged(const Playback& playback) {
    const auto setup = original_setup(playback);
    return setup ? Result<>() : pass_on(setup);
}

Result<std::uint64_t> verify(const Playback& playback) {
    const Replay& replay = playback.replay();
    const std::size_t last = replay.moments().size() - 1;
    const auto setup = original_setup(playback);
    if (!setup) return pass_on(setup);
    if (const auto unbroken = check_is_unbroken(replay, last); !unbroken) return pass_on(unbroken);
    const auto game = resimulate(replay, *setup, last);
    if (!game) return pass_on(game);
    if ((*game)->progress().result != replay.status_at(last).result)
        return refuse_divergence(replay.moments()[last].time, "the result is another");
    return (*game)->state_hash();
}

Result<> check_can_branch(const Playback& playback, std::size_t moment) {
    if (auto unbroken = check_is_unbroken(playback.replay(), moment); !unbroken) return unbroken;
    if (playback.replay().status_at(moment).result)
        return refuse(error::wrong_phase, "The match is over by then. Choose an earlier moment.");
    return check_rules_are_unchanged(playback);
}

Result<MatchSetup> branch(const Playback& playback, std::size_t moment, std::vector<SeatSetup> seats,
                          ClockSetup clock) {
    const Replay& replay = playback.replay();
    if (seats.size() != replay.header().seats.size()) {
        return refuse(error::bad_argument,
                      fmt::format("That match has {} seats, not {}.", replay.header().seats.size(), seats.size()));
    }
    if (const auto allowed = check_can_branch(playback, moment); !allowed) return pass_on(allowed);
    auto setup = original_setup(playback);
    if (!setup) return setup;
    // The text of the game's refusals depends on the clock that the game is created with.
    setup->clock = clock;
    auto game = resimulate(replay, *setup, moment);
    if (!game) return pass_on(game);
    for (Seat seat; seat.index < seats.size(); ++seat.index) (*game)->set_player(seat, seats[seat.index]);

    setup->branch_state =
        std::make_shared<BranchState>(BranchState{std::move(*game),
                                                  replay.status_at(moment),
                                                  replay.announcements_until(moment),
                                                  {replay.header().match_id, replay.moments()[moment].time},
                                                  setup->seats,
                                                  replay.text_until(moment)});
    setup->seats = std::move(seats);
    return setup;
}

std::vector<SeatSetup> seats_at(const Replay& replay, std::size_t moment) {
    std::vector<SeatSetup> seats;
    for (const Participant& player : replay.status_at(moment).participants)
        seats.push_back({player.kind, player.kind == SeatKind::bot ? player.name : ""});
    return seats;
}

}  // namespace sandtable::replay
