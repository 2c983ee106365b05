#include "app/cli/video_flags.hpp"

#include "app/cli/flag_reader.hpp"
#include "app/cli/match_flags.hpp"
#include "app/shell/video/video_export.hpp"

namespace sandtable::app {
namespace {

glm::ivec2 read_frame_size(FlagReader& read, const std::string& given) {
    const std::size_t cross = given.find_first_of("xX");
    if (cross == std::string::npos) {
        read.reject("--size", "a width and a height, such as 1280x720", given);
        return {};
    }
    const glm::ivec2 size(read.integer("The width of --size", given.substr(0, cross), 160, 3840),
                          read.integer("The height of --size", given.substr(cross + 1), 90, 2160));
    // Video codecs store colour for blocks of 2 × 2 pixels.
    if (size.x % 2 != 0 || size.y % 2 != 0) read.reject("--size", "two even numbers", given);
    return size;
}

}  // namespace

Result<VideoOptions> video_options_from(const VideoFlags& flags, const std::optional<std::string>& at, Viewer viewer) {
    VideoOptions options{.file = flags.file.value_or(""), .highlights = flags.highlights, .viewer = viewer};
    if (at) {
        const auto time = time_from(*at);
        if (!time) return pass_on(time);
        options.from = *time;
    }
    if (flags.until) {
        const auto time = time_from(*flags.until, "--until");
        if (!time) return pass_on(time);
        options.until = *time;
    }
    FlagReader read;
    if (flags.size) options.size = read_frame_size(read, *flags.size);
    if (flags.frames_per_second) options.frames_per_second = read.integer("--fps", *flags.frames_per_second, 1, 60);
    if (!read.outcome()) return pass_on(read.outcome());
    return options;
}

}  // namespace sandtable::app
