#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace sandtable::app {

/// The machine's default audio output. It asks for samples on a thread of its own, so a slow frame leaves no gap.
class AudioDevice {
public:
    /// Overwrites a buffer with the next interleaved stereo samples.
    using Fill = std::function<void(std::span<float>)>;

    /// Null if the machine has no output, which is no error and prints nothing. `fill` is not called once the device
    /// has been destroyed.
    [[nodiscard]] static std::unique_ptr<AudioDevice> open(int sample_rate, Fill fill);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

private:
    explicit AudioDevice(Fill fill) : fill_(std::move(fill)) {}
    static void on_buffer_due(void* device, std::uint8_t* bytes, int size);

    Fill fill_;
    std::uint32_t id_ = 0;
};

}  // namespace sandtable::app
