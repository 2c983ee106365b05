#include "app/shell/dialogs/settings_dialog.hpp"

#include <fmt/format.h>

#include "app/input/camera_keys.hpp"
#include "app/input/key_names.hpp"
#include "app/platform/gesture_reader.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

/// Draws a setting's name and explanation. Returns the space for its buttons.
Rect draw_setting(ui::Panel& panel, std::string_view name, std::string_view explanation) {
    Rect row = panel.rest.cut_top(28, 4);
    panel.text(row.cut_left(200), name, ui::strong);
    panel.paragraph(panel.rest, explanation, ui::small_muted, 16);
    return row;
}

void draw_on_off_buttons(const ui::Panel& panel, Rect row, std::string_view name, bool& value) {
    for (const bool choice : {false, true}) {
        const std::string_view word = choice ? "on" : "off";
        if (panel.button(row.cut_right(84, 4), fmt::format("{}.{}", name, word), capitalised(word),
                         {.selected = value == choice}))
            value = choice;
    }
}

void draw_volume_setting(ui::Panel& panel, int& volume) {
    constexpr int step = 5;
    constexpr float knob_radius = 8;
    Rect row = draw_setting(panel, "Volume", "You hear only what your view shows. An exported video keeps its sound.");
    const Rect slider = row.cut_right(260, 8);
    const Rect track = slider.centred({slider.size().x - 2 * knob_radius, 4});
    const ui::WidgetState state = panel.hit_area(slider, "volume");
    if (state.held || state.clicked) {
        const float pointed_at = std::clamp((ui::pointer().x - track.low.x) / track.size().x, 0.0F, 1.0F);
        volume = step * static_cast<int>(std::lround(pointed_at * max_volume / step));
    }
    const float share = static_cast<float>(volume) / max_volume;
    panel.fill(track, ui::border, 2);
    panel.fill(Rect(track).cut_left(share * track.size().x), ui::accent, 2);
    panel.fill_circle({track.low.x + share * track.size().x, track.centre().y}, knob_radius,
                      state.hovered || state.held ? ui::foreground : ui::accent);
    panel.text(row.cut_right(40), volume == 0 ? "Off" : fmt::format("{}%", volume), ui::small_muted.centred());
}

void draw_scrolling_setting(ui::Panel& panel, ScrollMode& mode) {
    Rect row = draw_setting(panel, "Scrolling",
                            name_keys("Pan suits a trackpad, and <Ctrl>+scroll then zooms. Automatic ") +
                                (GestureReader::system_marks_trackpads ? "zooms with a wheel." : "picks Zoom here."));
    for (const ScrollMode choice : {ScrollMode::pan, ScrollMode::zoom, ScrollMode::automatic}) {
        const std::string_view name = scroll_mode_names[std::to_underlying(choice)];
        if (panel.button(row.cut_right(84, 4), fmt::format("scrolling.{}", name), capitalised(name),
                         {.selected = mode == choice}))
            mode = choice;
    }
}

/// True if the user wants the dialog that changes single keys.
bool draw_keys_setting(ui::Panel& panel, KeyBindings& keys) {
    Rect row = draw_setting(panel, "Keys", "WASD: " + wasd_preset_summary());
    const bool rebinds =
        panel.button(row.cut_right(84, 4), "change_keys", "Change…", {.selected = !keys.changes.empty()});
    // A preset would discard the user's own keys, and only the other dialog can bring them back.
    for (const KeyPreset preset : {KeyPreset::wasd, KeyPreset::classic}) {
        if (panel.button(
                row.cut_right(84, 4), fmt::format("preset.{}", key_preset_names[std::to_underlying(preset)]),
                preset == KeyPreset::wasd ? "WASD" : "Classic",
                {.selected = keys == KeyBindings{preset},
                 .enabled = keys.changes.empty(),
                 .hint = keys.changes.empty() ? "" : "You have keys of your own. Choose a preset under Change"}))
            keys = {preset};
    }
    return rebinds;
}

void draw_quality_setting(ui::Panel& panel, Settings& settings, GraphicsQuality automatic) {
    Rect row =
        draw_setting(panel, "Picture",
                     fmt::format("Full adds cast shadows, smooth edges and finer detail. Automatic picks {} here.",
                                 automatic == GraphicsQuality::full ? "Full" : "Light, as there is no graphics card"));
    const auto offer = [&](std::optional<GraphicsQuality> quality, std::string_view name) {
        if (panel.button(row.cut_right(84, 4), fmt::format("quality.{}", name), capitalised(name),
                         {.selected = settings.quality == quality}))
            settings.quality = quality;
    };
    offer(GraphicsQuality::full, "full");
    offer(GraphicsQuality::light, "light");
    offer(std::nullopt, "automatic");
}

/// `largest` is the largest size that the window has room for.
void draw_interface_size_setting(ui::Panel& panel, std::optional<int>& percent, int largest) {
    Rect row = draw_setting(panel, "Interface size",
                            percent > largest
                                ? fmt::format("The window has room for only {}%, so that is what you see.", largest)
                                : "The size of text and panels. Automatic grows with the window.");
    for (const int choice : {200, 150, 125, 100, 75}) {
        if (panel.button(row.cut_right(48, 4), fmt::format("interface_size.{}", choice), fmt::format("{}%", choice),
                         {.selected = percent == choice}))
            percent = choice;
    }
    if (panel.button(row.cut_right(84, 4), "interface_size.automatic", "Automatic", {.selected = !percent}))
        percent.reset();
}

void draw_playtest_setting(ui::Panel& panel, MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    Rect row = draw_setting(
        panel, "Playtest mode",
        "Lets a seated player see every army. Every player is told, and the result is marked. It lasts for "
        "this match.");
    const bool hides_something = !controller.presenter().may_see_all() && status.phase >= match::Phase::deployment;
    if (panel.button(row.cut_right(172), "playtest", status.playtest ? "On" : "Switch on",
                     {.selected = status.playtest,
                      .enabled = hides_something || (status.playtest && controller.presenter().is_live())}))
        controller.begin_playtest();
}

}  // namespace

MenuChoice SettingsDialog::draw(MatchController& controller) {
    constexpr float settings_column_width = 492;
    Settings& settings = store_->settings();
    ui::Panel panel("settings_dialog", ui::window_rect().centred({1080, 468}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("Settings");
    Rect columns = panel.rest;

    panel.rest = columns.cut_left(settings_column_width);
    draw_interface_size_setting(panel, settings.interface_percent, geometry_->largest_interface_percent());
    draw_quality_setting(panel, settings, store_->automatic_quality());
    draw_on_off_buttons(panel,
                        draw_setting(panel, "Dynamic resolution",
                                     "Light softens the field to hold 60 frames a second. Text stays sharp."),
                        "dynamic_resolution", settings.dynamic_resolution);
    draw_volume_setting(panel, settings.volume);
    draw_playtest_setting(panel, controller);

    panel.rest = columns.cut_right(settings_column_width);
    draw_on_off_buttons(panel, draw_setting(panel, "Banners", "Each regiment's number, symbol, health and morale."),
                        "banners", settings.banners);
    draw_on_off_buttons(
        panel,
        draw_setting(panel, "Order arrows", "Show where every regiment is going, and not only the selected ones."),
        "arrows", settings.order_arrows);
    draw_on_off_buttons(panel,
                        draw_setting(panel, "Edge scrolling", "Pan while the pointer rests at an edge of the field."),
                        "edge_scrolling", settings.edge_scrolling);
    draw_on_off_buttons(
        panel,
        draw_setting(panel, "Hex coordinates",
                     "Label every hex of HexWar as agents name it, and not only the one that you point at."),
        "coordinates", settings.coordinates);
    draw_scrolling_setting(panel, settings.scrolling);
    const bool rebinds = draw_keys_setting(panel, settings.keys);
    if (rebinds) return MenuChoice::key_bindings;
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace sandtable::app
