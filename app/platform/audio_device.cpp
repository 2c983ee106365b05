#include "app/platform/audio_device.hpp"

#include <SDL.h>

namespace sandtable::app {
namespace {

#ifdef __linux__
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// ALSA prints a screenful on stderr for a machine with no sound card. SDL may have been built without it, so the
/// library is found at run time. It stays loaded, or the handler would be forgotten.
void silence_alsa() {
    static void* const library = SDL_LoadObject("libasound.so.2");
    if (library == nullptr) return;
    using SetHandler = int (*)(decltype(&ignore_alsa_error));
    if (void* const set_handler = SDL_LoadFunction(library, "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(set_handler)(ignore_alsa_error);
}
#endif

}  // namespace

std::unique_ptr<AudioDevice> AudioDevice::open(int sample_rate, Fill fill) {
#ifdef __linux__
    silence_alsa();
#endif
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Sandtable");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
    std::unique_ptr<AudioDevice> device(new AudioDevice(std::move(fill)));
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    // 21 ms, which is short enough to keep up with the picture, and long enough for a busy machine.
    wanted.samples = 1024;
    wanted.callback = on_buffer_due;
    wanted.userdata = device.get();
    // SDL converts to whatever the hardware needs.
    device->id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device->id_ == 0) return nullptr;
    SDL_PauseAudioDevice(device->id_, 0);
    return device;
}

AudioDevice::~AudioDevice() {
    if (id_ != 0) SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::on_buffer_due(void* device, std::uint8_t* bytes, int size) {
    static_cast<AudioDevice*>(device)->fill_(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

}  // namespace sandtable::app
