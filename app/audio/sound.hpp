#pragma once

#include <mutex>
#include <string_view>

#include "app/audio/samples.hpp"

namespace sandtable::app::audio {

/// A sound that is synthesised when it is first needed, so that a run pays only for what it plays.
class Sound {
public:
    /// The mixer plays at most `max_voices` of it at once.
    constexpr Sound(std::string_view name, Samples (*synthesise)(), std::size_t max_voices = 4) noexcept
        : name_(name), synthesise_(synthesise), max_voices_(max_voices) {}

    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] std::size_t max_voices() const { return max_voices_; }
    /// Any thread may call this.
    const Samples& samples() const {
        std::call_once(made_, [this] { samples_ = synthesise_(); });
        return samples_;
    }

private:
    std::string_view name_;
    Samples (*synthesise_)();
    std::size_t max_voices_;
    mutable std::once_flag made_;
    mutable Samples samples_;
};

}  // namespace sandtable::app::audio
