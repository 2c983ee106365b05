#include "sim/replay/playback.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/replay/load_replay.hpp"
#include "sim/replay/replay_buffer.hpp"
#include "sim/replay/value_codec.hpp"

namespace sandtable::replay {

Result<Playback> Playback::open(const std::filesystem::path& file, std::span<const GameFormat> games) {
    auto replay = load_replay(file);
    if (!replay) return refuse_file(file, replay.error());
    Playback playback;
    playback.file_ = file;
    playback.replay_ = std::move(*replay);
    if (const auto ready = playback.set_up(games); !ready) return refuse_file(file, ready.error());
    return playback;
}

Result<Playback> Playback::follow(std::shared_ptr<const ReplayBuffer> replay_buffer,
                                  std::span<const GameFormat> games) {
    Playback playback;
    playback.replay_buffer_ = std::move(replay_buffer);
    playback.catch_up();
    if (playback.replay_.moments().empty()) return refuse(error::wrong_phase, "Nothing has been recorded yet.");
    if (const auto ready = playback.set_up(games); !ready) return pass_on(ready);
    return playback;
}

Result<> Playback::set_up(std::span<const GameFormat> games) {
    const ReplayHeader& header = replay_.header();
    const auto game = std::ranges::find(games, header.game, &GameFormat::name);
    if (game == games.end()) {
        return refuse(error::bad_file, fmt::format("it is of a game, {}, that this version of Sandtable does not have",
                                                   in_quotes(header.game)));
    }
    game_ = *game;
    const auto made = read_line(header.record.json, [&](const JsonCursor& record) {
        decoder_ = game_.make_state_decoder(record, header.seats.size());
    });
    if (!made) return refuse(error::bad_file, "its header is corrupt: " + made.error().message);
    for (; decoded_moment_ < replay_.moments().size(); ++decoded_moment_) {
        if (replay_.moments()[decoded_moment_].is_key && show(decoded_moment_)) return {};
    }
    return refuse(error::bad_file, "it is cut or corrupt, with no whole frame");
}

bool Playback::catch_up() {
    if (!replay_buffer_) return false;
    file_ = replay_buffer_->file_status().path;
    const std::string bytes = replay_buffer_->bytes_from(section_start_);
    if (bytes.size() == section_bytes_) return false;
    const auto sections = unzip(bytes, max_replay_bytes);
    if (!sections) return false;
    for (const GzipSection& section : *sections) {
        if (!replay_.add_lines(section.text.substr(std::exchange(section_text_, 0)))) return false;
    }
    section_start_ += sections->back().start;
    section_bytes_ = bytes.size() - sections->back().start;
    section_text_ = sections->back().text.size();
    return true;
}

Result<> Playback::show(std::size_t moment) {
    const Moment& place = replay_.moments()[moment];
    auto shown = read_line(replay_.frame_line(moment),
                           [&](const JsonCursor& frame) { decoder_->show(frame["state"], place.time, place.is_key); });
    if (!shown && bad_frame_.empty()) {
        bad_frame_ = fmt::format("The replay's frame at {} is corrupt ({}), so it shows wrongly for up to 5 s.",
                                 clock_text(place.time.amount()), shown.error().message);
    }
    return shown;
}

match::RoomSnapshot Playback::at(std::size_t moment) {
    std::size_t next = moment;
    while (next != decoded_moment_ && !replay_.moments()[next].is_key) --next;
    if (next == decoded_moment_) ++next;
    for (; next <= moment; ++next) std::ignore = show(next);
    decoded_moment_ = moment;

    match::RoomSnapshot snapshot{.per_viewer = {}, .seed = replay_.header().seed};
    const match::RoomStatus status = replay_.status_at(moment);
    for (std::any& view : decoder_->views()) {
        const std::size_t index = snapshot.per_viewer.size();
        const Viewer viewer = index < status.participants.size() ? Viewer(Seat{index}) : spectator;
        snapshot.per_viewer.push_back({status, viewer, std::move(view), replay_.events_at(moment, viewer)});
    }
    return snapshot;
}

std::string Playback::warning() const {
    if (!bad_frame_.empty() || replay_buffer_) return bad_frame_;
    return replay_.damage();
}

}  // namespace sandtable::replay
