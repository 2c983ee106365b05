#include "app/page/match_page.hpp"

namespace sandtable::app {

Result<> export_page(replay::Playback& /*playback*/, const GameInfo& /*game*/,
                     const std::filesystem::path& /*share_dir*/, const std::filesystem::path& /*file*/) {
    return refuse(error::unavailable, "This build cannot export pages.");
}

}  // namespace sandtable::app
