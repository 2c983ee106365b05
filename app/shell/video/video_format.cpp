#include "app/shell/video/video_format.hpp"

#include <array>
#include <cctype>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

// OpenGL gives the rows from the bottom up, hence `vflip`. Players assume BT.709 colours, and ffmpeg's default is
// BT.601. The presets and the limit on threads keep the encoders quick and small on two cores. The sound fades in,
// since a cut into a fight would click.
constexpr std::array<VideoFormat, 3> video_formats{{
    {".mp4",
     {1280, 720},
     24,
     true,
     GraphicsQuality::light,
     "-vf vflip,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
     "-c:v libx264 -preset veryfast -crf 23 -threads 2 frames.mp4",
     "-i frames.mp4",
     "-c:v copy -af afade=d=0.15 -c:a aac -b:a 160k -movflags +faststart -f mp4"},
    {".webm",
     {1280, 720},
     24,
     true,
     GraphicsQuality::light,
     "-vf vflip,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
     "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -crf 34 -b:v 0 -row-mt 1 -lag-in-frames 0 -threads 2 frames.webm",
     "-i frames.webm",
     "-c:v copy -af afade=d=0.15 -c:a libopus -b:a 128k -f webm"},
    // The palette is known only after the last frame. The frames wait for it on disk, and not in ffmpeg's memory.
    // Smoothing the grass's grain, with few colours and no dither, more than halves the file.
    {".gif",
     {640, 360},
     10,
     false,
     GraphicsQuality::full,
     "-filter_complex vflip,hqdn3d=14:14:6:8,split[frames][colours];[colours]palettegen=max_colors=112[palette] "
     "-map [frames] -c:v ffv1 frames.nut -map [palette] -update 1 palette.png",
     "-i frames.nut -i palette.png",
     "-filter_complex paletteuse=dither=none:diff_mode=rectangle -loop 0 -f gif"},
}};

}  // namespace

Result<VideoFormat> video_format_of(const std::filesystem::path& file) {
    std::string ending = file.extension().string();
    for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const VideoFormat& format : video_formats) {
        if (format.ending == ending) return format;
    }
    return refuse(error::bad_argument, fmt::format("The video's name must end in .mp4, .webm or .gif, and {} does not.",
                                                   in_quotes(file.filename().string())));
}

}  // namespace sandtable::app
