#include "app/shell/video/video_export.hpp"

namespace sandtable::app {

Result<> export_video(replay::Playback /*playback*/, const VideoOptions& /*options*/, GameModules /*games*/,
                      const std::filesystem::path& /*share_dir*/) {
    return refuse(error::unavailable, "This build cannot export videos.");
}

}  // namespace sandtable::app
