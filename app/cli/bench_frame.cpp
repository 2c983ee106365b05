#include "app/cli/bench_frame.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/games/battle/input/battle_input.hpp"
#include "app/games/registry.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/time_controls.hpp"
#include "app/shell/window/main_window.hpp"
#include "sim/core/json/json.hpp"
#include "sim/match/host.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

constexpr std::ptrdiff_t min_melee_regiments = 14;

bool is_melee(const match::RoomSnapshot& room) {
    const auto view = room.for_viewer(spectator).view_as<battle::View>();
    return std::ranges::count(view->own, battle::Activity::fighting, &battle::OwnRegiment::activity) >=
           min_melee_regiments;
}

/// The position of the regiment that has the most others near it.
glm::vec2 busiest_point(const battle::View& view) {
    const auto crowd_at = [&](const battle::OwnRegiment& middle) {
        return std::ranges::count_if(view.own, [&](const battle::OwnRegiment& other) {
            return other.on_field() && within(other.pose.position, middle.pose.position, 30_m);
        });
    };
    return to_metres(std::ranges::max_element(view.own, {}, crowd_at)->pose.position);
}

/// The frame rate over some seconds, and the field's share of the window's resolution at their end.
struct FrameRate {
    double fps = 0;
    double scale = 1;

    [[nodiscard]] std::string text(FrameRate at_full_resolution) const {
        return fmt::format("{:.1f} frames a second at {:.0f}% resolution, and {:.1f} at full resolution", fps,
                           scale * 100, at_full_resolution.fps);
    }
};

/// With `circled`, the camera goes round that place.
FrameRate frame_rate(MainWindow& main_window, double seconds, std::optional<glm::vec2> circled = std::nullopt) {
    const match::WallTime start = match::wall_now();
    match::WallTime last = start;
    int frames = 0;
    for (; last - start < seconds && !os::was_interrupted(); ++frames) {
        if (circled)
            main_window.room().controller().viewports().look_at(*circled +
                                                                heading(static_cast<float>(last - start)) * 5.0F);
        main_window.draw_frame();
        const match::WallTime now = match::wall_now();
        main_window.advance(static_cast<float>(now - std::exchange(last, now)));
    }
    return {frames / std::max(last - start, 0.001), main_window.field_scale()};
}

struct ViewRates {
    FrameRate whole_table;
    FrameRate close_by;
    FrameRate panning;

    [[nodiscard]] FrameRate slower_still_view() const {
        return std::ranges::min(whole_table, close_by, {}, &FrameRate::fps);
    }
};

/// Leaves the camera as it was.
ViewRates measure_views(MainWindow& main_window, double still_seconds, double panning_seconds) {
    MatchController& controller = main_window.room().controller();
    const Camera camera = controller.viewports().camera();
    ViewRates rates;
    rates.whole_table = frame_rate(main_window, still_seconds);
    const glm::vec2 melee = busiest_point(battle_input(controller).view());
    controller.viewports().look_at(melee);
    rates.close_by = frame_rate(main_window, still_seconds);
    rates.panning = frame_rate(main_window, panning_seconds, melee);
    controller.viewports().set_camera(camera);
    return rates;
}

}  // namespace

Result<> bench_frame(SessionOptions options, int seconds) {
    const match::WallTime start = match::wall_now();
    const bool as_json = std::exchange(options.json, false);
    const auto window = Window::open(Window::Sizing::fixed);
    if (!window) return pass_on(window);
    options.saves_replays = false;
    const auto session = Session::open(std::move(options));
    if (!session) return pass_on(session);
    Window::disable_vsync();
    // No saved settings, so that this measures the graphics quality that the program picks by itself.
    MainWindow main_window(**window, **session, game_modules(), {});
    main_window.draw_frame();
    const double first_frame_s = match::wall_now() - start;

    MatchController& controller = main_window.room().controller();
    set_speed(controller, 40);
    if (!is_melee(*(*session)->host().wait_for(controller.presenter().room_id(), match::wall_now() + 20, is_melee))) {
        return refuse(error::unavailable, "The bots' battle came to no melee to draw.");
    }
    set_speed(controller, 1);
    main_window.advance(10);
    std::size_t figures = 0;
    for (const RegimentVisual& visual : battle_input(controller).scene().regiments()) figures += visual.figures.size();

    const ViewRates rates = measure_views(main_window, seconds / 2.0, seconds / 4.0);
    main_window.settings().dynamic_resolution = false;
    main_window.advance(0);
    const ViewRates full = measure_views(main_window, seconds / 12.0, seconds / 12.0);
    if (os::was_interrupted()) return refuse(error::unavailable, "Interrupted before the measurement was complete.");
    const std::string_view quality = main_window.quality() == GraphicsQuality::full ? "full" : "light";
    const glm::ivec2 size = (*window)->size_in_pixels();
    if (as_json) {
        print_line(to_text({{"fps", rounded(rates.slower_still_view().fps)},
                            {"fps_whole_table", rounded(rates.whole_table.fps)},
                            {"fps_close_by", rounded(rates.close_by.fps)},
                            {"resolution_scale", rounded(std::min(rates.whole_table.scale, rates.close_by.scale), 2)},
                            {"fps_full_resolution", rounded(full.slower_still_view().fps)},
                            {"fps_panning", rounded(rates.panning.fps)},
                            {"resolution_scale_panning", rounded(rates.panning.scale, 2)},
                            {"fps_panning_full_resolution", rounded(full.panning.fps)},
                            {"quality", quality},
                            {"width", size.x},
                            {"height", size.y},
                            {"figures", figures},
                            {"draw_calls", main_window.room().draw_calls()},
                            {"first_frame_ms", rounded(first_frame_s * 1000, 0)},
                            {"peak_mb", rounded(os::peak_memory_megabytes(), 0)}}));
    } else {
        print_line(
            fmt::format("{} figures at {} × {}, in the {} picture, with {} draw calls for the field\n"
                        "whole table  {}\nclose by     {}\npanning      {}\n"
                        "first frame  {:.0f} ms\npeak memory  {:.0f} MB",
                        figures, size.x, size.y, quality, main_window.room().draw_calls(),
                        rates.whole_table.text(full.whole_table), rates.close_by.text(full.close_by),
                        rates.panning.text(full.panning), first_frame_s * 1000, os::peak_memory_megabytes()));
    }
    return {};
}

}  // namespace sandtable::app
