#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "sim/replay/game_format.hpp"
#include "sim/replay/replay.hpp"

namespace sandtable::replay {

class ReplayBuffer;

/// Gives snapshots of a recorded match at any moment. It never runs the rules.
class Playback {
public:
    /// Refused, with the file's name and the cause, unless at least one moment can be shown.
    [[nodiscard]] static Result<Playback> open(const std::filesystem::path& file, std::span<const GameFormat> games);
    /// Opens a match that is being recorded, or has just ended. Refused until the buffer holds the first moment.
    [[nodiscard]] static Result<Playback> follow(std::shared_ptr<const ReplayBuffer> replay_buffer,
                                                 std::span<const GameFormat> games);
    /// Reads what was added to the buffer, which lags the match by up to half a second. True if there was anything new.
    bool catch_up();

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const GameFormat& game() const { return game_; }
    /// Empty for a buffer that has no file.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Null for a file.
    [[nodiscard]] const std::shared_ptr<const ReplayBuffer>& buffer() const { return replay_buffer_; }

    /// The snapshot that the host published at that moment. An invalid frame is skipped, and `warning` reports it.
    [[nodiscard]] match::RoomSnapshot at(std::size_t moment);
    /// What is wrong with the file, in a sentence. Empty if nothing is.
    [[nodiscard]] std::string warning() const;

private:
    Playback() = default;
    [[nodiscard]] Result<> set_up(std::span<const GameFormat> games);
    [[nodiscard]] Result<> show(std::size_t moment);

    std::filesystem::path file_;
    Replay replay_;
    GameFormat game_;
    std::unique_ptr<StateDecoder> decoder_;
    /// The moment that `decoder_` holds.
    std::size_t decoded_moment_ = 0;
    std::string bad_frame_;

    std::shared_ptr<const ReplayBuffer> replay_buffer_;
    /// The offset of the buffer's last section, and how much of that section's bytes and text has been read.
    std::size_t section_start_ = 0;
    std::size_t section_bytes_ = 0;
    std::size_t section_text_ = 0;
};

}  // namespace sandtable::replay
