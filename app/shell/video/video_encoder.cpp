#include "app/shell/video/video_encoder.hpp"

#include <bit>
#include <cerrno>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/os/signals.hpp"
#include "sim/os/system_terms.hpp"

namespace sandtable::app {
namespace {

constexpr std::string_view staged_sound_name = "sound.raw";
constexpr std::string_view staged_video_name = "video";
constexpr std::chrono::milliseconds interrupt_check_interval(100);

std::unexpected<Refusal> refuse_interrupted_export() {
    return refuse(error::unavailable, "The export was interrupted, and no video was saved.");
}

std::unexpected<Refusal> refuse_unwritten_sound() {
    return refuse(error::bad_file,
                  fmt::format("The video's sound cannot be written: {}.", std::generic_category().message(errno)));
}

}  // namespace

Result<std::filesystem::path> find_ffmpeg() {
    if (std::filesystem::path found = os::program_on_path("ffmpeg"); !found.empty()) return found;
    return refuse(error::unavailable,
                  fmt::format("A video needs ffmpeg, which is not on the PATH. Install it with {}, or with "
                              "`conda install -c conda-forge ffmpeg`, or see https://ffmpeg.org/download.html.",
                              os::terms::how_to_install_ffmpeg));
}

VideoEncoder::VideoEncoder(std::filesystem::path ffmpeg, os::StagingFolder folder, const VideoFormat& format,
                           const Streams& streams)
    : ffmpeg_path_(std::move(ffmpeg)), folder_(std::move(folder)), format_(format), streams_(streams) {
    if (format.has_sound) sound_.open(folder_.path() / staged_sound_name, std::ios::binary);
}

Result<std::unique_ptr<VideoEncoder>> VideoEncoder::start(const std::filesystem::path& file, const VideoFormat& format,
                                                          const Streams& streams) {
    auto ffmpeg = find_ffmpeg();
    if (!ffmpeg) return pass_on(ffmpeg);
    auto folder = os::StagingFolder::create_for(file);
    if (!folder) return pass_on(folder);
    std::unique_ptr<VideoEncoder> encoder(new VideoEncoder(std::move(*ffmpeg), std::move(*folder), format, streams));
    const auto started = encoder->run_ffmpeg(
        fmt::format("-f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {} -i pipe:0 {}", streams.size.x,
                    streams.size.y, streams.frames_per_second, format.frame_arguments));
    if (!started) return pass_on(started);
    return encoder;
}

Result<> VideoEncoder::add_frame(const Image& frame) {
    for (std::span<const std::uint8_t> rest = frame.pixels; !rest.empty();) {
        if (os::was_interrupted()) return refuse_interrupted_export();
        const os::IoResult written = ffmpeg_->write_input(rest, interrupt_check_interval);
        if (written.is_final()) {
            const auto ended = wait_for_ffmpeg();
            return ended ? ffmpeg_failure("ended before the last frame") : ended;
        }
        rest = rest.subspan(written.bytes);
    }
    return {};
}

Result<> VideoEncoder::add_sound(std::span<const float> samples) {
    if (format_.has_sound && !sound_.write(reinterpret_cast<const char*>(samples.data()),
                                           static_cast<std::streamsize>(samples.size_bytes())))
        return refuse_unwritten_sound();
    return {};
}

Result<> VideoEncoder::finish() {
    if (format_.has_sound && !sound_.flush()) return refuse_unwritten_sound();
    if (auto ended = wait_for_ffmpeg(); !ended) return ended;

    const std::string sound_input =
        fmt::format("-f {} -ar {} -ac 2 -i {}", std::endian::native == std::endian::little ? "f32le" : "f32be",
                    streams_.samples_per_second, staged_sound_name);
    auto made = run_ffmpeg(fmt::format("{} {} {} {}", format_.final_inputs, format_.has_sound ? sound_input : "",
                                       format_.final_arguments, staged_video_name));
    if (made) made = wait_for_ffmpeg();
    if (!made) return made;
    std::error_code missing;
    if (std::filesystem::file_size(folder_.path() / staged_video_name, missing) == 0 || missing)
        return ffmpeg_failure("wrote no video");
    return folder_.commit(staged_video_name);
}

Result<> VideoEncoder::run_ffmpeg(const std::string& arguments) {
    // Without -xerror, ffmpeg reports success even if the disk fills while it writes the end of a file.
    os::PipedProgram::Options options{ffmpeg_path_, {"-nostdin", "-xerror", "-loglevel", "error"}, folder_.path()};
    for (const std::string_view word : split(arguments, ' ')) {
        if (!word.empty()) options.arguments.emplace_back(word);
    }
    auto started = os::PipedProgram::start(options, [this](std::string_view text) { ffmpeg_output_.append(text); });
    if (!started)
        return refuse(error::unavailable, fmt::format("ffmpeg cannot be started: {}.", started.error().message()));
    ffmpeg_ = std::move(*started);
    return {};
}

Result<> VideoEncoder::wait_for_ffmpeg() {
    ffmpeg_->close_input();
    std::optional<int> status;
    while (!status && !os::was_interrupted()) status = ffmpeg_->wait(interrupt_check_interval);
    if (!status || os::was_interrupted()) return refuse_interrupted_export();
    if (*status != 0) return ffmpeg_failure(fmt::format("failed with status {}", *status));
    return {};
}

std::unexpected<Refusal> VideoEncoder::ffmpeg_failure(std::string_view what_happened) const {
    constexpr std::size_t most_lines = 4;
    const std::vector<std::string> lines = ffmpeg_output_.lines();
    const auto last_lines = std::span(lines).last(std::min(lines.size(), most_lines));
    return refuse(error::unavailable, fmt::format("ffmpeg {}, and no video was saved.{}{}", what_happened,
                                                  lines.empty() ? "" : " It said: ", fmt::join(last_lines, " / ")));
}

}  // namespace sandtable::app
