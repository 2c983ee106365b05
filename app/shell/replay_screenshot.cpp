#include "app/shell/replay_screenshot.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "app/platform/window.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/replay_screenshot_frame.hpp"

namespace sandtable::app {

Result<> save_replay_picture(replay::Playback playback, std::size_t moment, Viewer viewer,
                             const std::filesystem::path& share_dir, const std::filesystem::path& png_path) {
    const auto context = Window::open_offscreen();
    if (!context) return pass_on(context);
    const std::string title = map_title(playback.replay().header());
    const Settings defaults;
    MatchController controller(std::move(playback), moment, viewer, defaults);
    FieldRenderer renderer(share_dir / "shaders");
    const auto png = png_of(draw_picture(controller, renderer, title));
    if (!png) return pass_on(png);

    std::ofstream file(png_path, std::ios::binary);
    if (file << *png << std::flush) return {};
    return refuse(error::bad_file, fmt::format("{} cannot be written: {}.", printable(png_path.string(), 200),
                                               std::generic_category().message(errno)));
}

}  // namespace sandtable::app
