#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "sim/replay/game_format.hpp"
#include "sim/replay/replay.hpp"

namespace sandtable::replay {

class ReplayBuffer;

/// Shows a replay's match as it stood at any moment. It never runs the rules.
class Playback {
public:
    /// Refused, with the file's name and the cause, unless at least one moment can be shown.
    [[nodiscard]] static Result<Playback> open(const std::filesystem::path& file, std::span<const GameFormat> games);
    /// A match that is being recorded, or has just been. Refused until its first moment is on the tape.
    [[nodiscard]] static Result<Playback> follow(std::shared_ptr<const ReplayBuffer> replay_buffer,
                                                 std::span<const GameFormat> games);
    /// Takes in what the tape has gained, which trails the match by up to half a second. True if there was any.
    bool catch_up();

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const GameFormat& game() const { return game_; }
    /// Empty for a tape with no file.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// As the host published it then. A frame that makes no sense is passed over, and `warning` says so.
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
    /// The moment that the projector holds.
    std::size_t decoded_moment_ = 0;
    std::string bad_frame_;

    std::shared_ptr<const ReplayBuffer> replay_buffer_;
    /// Where the tape's last section begins, and how much of its bytes and of its text has been taken in.
    std::size_t section_start_ = 0;
    std::size_t section_bytes_ = 0;
    std::size_t section_text_ = 0;
};

}  // namespace sandtable::replay
