#include "app/cli/replay_command.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/seat_names.hpp"
#include "app/games/registry.hpp"
#include "app/page/match_page.hpp"
#include "app/platform/paths.hpp"
#include "app/session/json_output.hpp"
#include "app/session/replay_access.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/screenshots/replay_screenshot.hpp"
#include "app/shell/video/video_export.hpp"
#include "app/shell/window/main_loop.hpp"
#include "app/shell/window/main_window.hpp"
#include "app/story/report_json.hpp"
#include "sim/os/signals.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {
namespace {

struct ReplayView {
    std::size_t moment = 0;
    Viewer viewer;
};

Result<Viewer> viewer_named(const std::string& name, std::size_t seats) {
    if (normalize_key(name) == "all") return spectator;
    if (const auto seat = seat_named(name, seats)) return seat;
    return refuse(error::bad_argument,
                  fmt::format("--view must be all, or a seat from 1 to {}, not {}.", seats, in_quotes(name)));
}

Result<ReplayView> view_from_flags(const replay::Replay& replay, const ReplayFlags& flags, std::size_t default_moment) {
    const auto viewer = viewer_named(flags.view, replay.header().seats.size());
    if (!viewer) return pass_on(viewer);
    if (!flags.at) return ReplayView{default_moment, *viewer};
    const auto time = time_from(*flags.at);
    const auto moment = time ? moment_chosen(replay, *time) : pass_on(time);
    if (!moment) return pass_on(moment);
    return ReplayView{*moment, *viewer};
}

Result<> print_checks(const ReplayFlags& flags, const replay::Playback& playback) {
    if (flags.info) print_line(replay_info_line(playback));
    if (!flags.verify) return {};
    const auto hash = replay::verify(playback);
    if (!hash) return pass_on(hash);
    print_line(verified_line(playback.replay(), *hash));
    return {};
}

/// Whether any output shows the field, which the fog of a running match forbids.
bool shows_the_field(const ReplayFlags& flags) {
    return flags.state || flags.report || flags.screenshot || flags.html || flags.video.file;
}

Result<> save_files(const ReplayFlags& flags, replay::Playback playback, const ReplayView& view) {
    const auto video = video_options_from(flags.video, flags.at, view.viewer);
    if (!video) return pass_on(video);
    if (flags.html) {
        // A page takes a moment to write, and a signal must not cut it off with its temporary file in place.
        os::catch_interrupts();
        const GameInfo& game = game_named(game_list(), playback.replay().header().game);
        if (auto saved = export_page(playback, game, share_dir(), *flags.html); !saved) return saved;
    }
    if (flags.video.file) return export_video(std::move(playback), *video, game_modules(), share_dir());
    if (!flags.screenshot) return {};
    return save_replay_picture(std::move(playback), view.moment, view.viewer, game_modules(), share_dir(),
                               *flags.screenshot);
}

Result<> inspect_without_window(const ReplayFlags& flags) {
    auto playback = shows_the_field(flags) ? open_replay_file(flags.file, game_list())
                                           : replay::Playback::open(flags.file, replay_formats(game_list()));
    if (!playback) return pass_on(playback);
    const auto view = view_from_flags(playback->replay(), flags, playback->replay().moments().size() - 1);
    if (!view) return pass_on(view);
    const match::RoomSnapshot room = playback->at(view->moment);
    if (!playback->warning().empty()) log(playback->warning());
    if (auto printed = print_checks(flags, *playback); !printed) return printed;
    if (flags.state) print_line(state_line(room.for_viewer(view->viewer)));
    if (flags.report) {
        const GameInfo& game = game_named(game_list(), playback->replay().header().game);
        print_line(to_text(report_json(game.make_report(*playback, game))));
    }
    return save_files(flags, std::move(*playback), *view);
}

Result<> open_viewer(const ReplayFlags& flags, const MatchFlags& match) {
    auto options = options_from(match, "human,bot");
    if (!options) return pass_on(options);
    auto playback = open_replay_file(flags.file, game_list());
    if (!playback) return pass_on(playback);
    const auto view = view_from_flags(playback->replay(), flags, playback->replay().moment_at(0_s));
    if (!view) return pass_on(view);
    const auto window = Window::open();
    if (!window) {
        return refuse(window.error().code,
                      window.error().message +
                          " --info, --verify, --state, --report, --screenshot, --video and --html need no window.");
    }
    const auto session = Session::open_in_the_lobby(*options, flags.port_is_default);
    if (!session) return pass_on(session);
    const auto paused_at = flags.at ? std::optional(view->moment) : std::nullopt;
    return run_window(**window, **session, game_modules(), [&](MainWindow& main_window) {
        main_window.room().controller().watch(std::move(*playback), paused_at);
        main_window.room().controller().presenter().set_viewer(view->viewer);
    });
}

}  // namespace

Result<> run_replay_command(const ReplayFlags& flags, const MatchFlags& match) {
    const bool needs_no_window = flags.info || flags.verify || shows_the_field(flags);
    if (needs_no_window) return inspect_without_window(flags);
    os::catch_interrupts();
    return open_viewer(flags, match);
}

}  // namespace sandtable::app
