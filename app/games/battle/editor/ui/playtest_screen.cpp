#include "app/games/battle/editor/ui/playtest_screen.hpp"

#include <fmt/format.h>

#include "app/games/battle/editor/ui/editor_status.hpp"
#include "app/games/battle/editor/ui/heat_spot_card.hpp"
#include "app/games/battle/editor/ui/playtest_controls.hpp"
#include "app/games/battle/editor/ui/playtest_figures.hpp"
#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/editor/ui/tool_panels.hpp"
#include "app/games/battle/editor/view_conversion.hpp"
#include "app/games/battle/scene/battle_terrain_visual.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float playtest_results_width = 320;

std::string_view playtest_hint(const PlaytestLab& lab, const MapEditor& editor) {
    if (editor.view().debug_overlays().is_probing()) return "Click two points. Press Esc to close the probe";
    if (lab.heat().overlay() == nullptr)
        return lab.heat().choice().kind ? "The heat map appears as the games come in" : "Choose a heat map on the left";
    switch (lab.heat().choice().version) {
        case HeatVersion::before: return "Before: the saved version. Click a spot for its games";
        case HeatVersion::change: return "Purple has more heat than before, and green less";
        default: return "Click a spot to list the games behind its heat";
    }
}

void draw_playtest_progress(ui::Panel& panel, const PlaytestRunner& runner) {
    const bool was_stopped = !runner.is_running() && runner.games_done() < runner.games_wanted();
    const bool has_two_versions = runner.results() && runner.results()->before;
    const std::string text = fmt::format("{}{}{}", was_stopped ? "Stopped at " : "", playtest_progress_text(runner),
                                         has_two_versions ? " each way" : "");
    const Rect head = panel.rest.cut_top(20, 6);
    panel.text(head, "Playtest", ui::strong);
    panel.text(head, text, ui::small_muted.right_aligned());
    panel.progress_bar(
        panel.rest.cut_top(4, ui::gap),
        std::min(static_cast<float>(runner.games_done()) / static_cast<float>(runner.games_wanted()), 1.0F),
        runner.is_running() ? ui::accent : ui::muted);
    ui::test_dump::record_fact("playtest.progress", text);
}

void draw_playtest_notice(ui::Panel& panel, std::string_view name, std::string_view text, Colour colour) {
    const float height = ui::text_height(text, ui::small, panel.rest.size().x - 2 * ui::gap) + ui::padding;
    const Rect box = panel.rest.cut_top(height, ui::gap);
    panel.fill(box, colour.faded(0.14F), 4);
    Rect inside = box.grown(-ui::gap, -ui::padding / 2);
    panel.paragraph(inside, text, ui::small.coloured(colour));
    ui::test_dump::record_fact(name, text);
}

void draw_playtest_notices(ui::Panel& panel, const PlaytestRunner& runner, const MapEditor& editor) {
    if (!runner.problem().empty())
        draw_playtest_notice(panel, "playtest.problem",
                             "The games cannot be played. " + printable(runner.problem(), 300), ui::danger);
    const PlaytestChange change = runner.change(editor);
    if (change != PlaytestChange::none) {
        draw_playtest_notice(panel, "playtest.outdated",
                             change == PlaytestChange::map
                                 ? "These results are of an older version of the map."
                                 : "These results are of other bots than you have now chosen.",
                             ui::accent);
    }
    if (const auto& warnings = editor.warnings(); !warnings.empty() && change != PlaytestChange::map) {
        const std::string count =
            warnings.size() > 1 ? fmt::format("{} warnings. The first", warnings.size()) : "a warning";
        draw_playtest_notice(panel, "playtest.warning", fmt::format("The map has {}: {}", count, warnings.front().text),
                             ui::danger);
    }
}

/// Returns the finding that was clicked. Only the part of a row that lies in `window` can be.
const playtest::Finding* draw_findings(const ui::Panel& panel, Rect& rest, const Rect& window,
                                       const playtest::Report& report) {
    if (report.findings.empty()) return nullptr;
    draw_section_caption(panel, rest, "FINDINGS", "click one to see it");
    const playtest::Finding* clicked = nullptr;
    for (std::size_t index = 0; const playtest::Finding& finding : report.findings) {
        const float height = ui::text_height(finding.text, ui::small, rest.size().x - 2 * ui::gap) + ui::padding;
        const Rect row = rest.cut_top(height, ui::narrow_gap);
        const std::string name = fmt::format("playtest.finding.{}", index++);
        const Rect visible{glm::max(row.low, window.low), glm::min(row.high, window.high)};
        const ui::WidgetState widget = visible.size().y > 0 ? panel.hit_area(visible, name) : ui::WidgetState{};
        panel.fill(row, widget.hovered ? ui::raised_surface.mixed(white, 0.12F) : ui::raised_surface, 4);
        Rect inside = row.grown(-ui::gap, -ui::padding / 2);
        panel.paragraph(inside, finding.text, ui::small);
        ui::test_dump::record_fact(name, finding.text);
        if (widget.clicked) clicked = &finding;
    }
    rest.cut_top(ui::gap);
    return clicked;
}

}  // namespace

void PlaytestScreen::make_room(WindowLayout& layout) {
    layout.right.low.x = layout.right.high.x - playtest_results_width;
    layout.middle.high.x = layout.right.low.x - ui::gap;
}

std::optional<Viewport> PlaytestScreen::saved_viewport(const PlaytestLab& lab, const MapEditor& editor) {
    if (lab.heat().choice().version != HeatVersion::before || !lab.runner().results()) return std::nullopt;
    const PlaytestResults& results = *lab.runner().results();
    if (!results.before || !results.request.saved_map) return std::nullopt;
    const battle::Map& map = *results.request.saved_map;
    const playtest::Variant& saved = results.before->variant;
    if (std::exchange(saved_scene_version_, saved.fingerprint) != saved.fingerprint) {
        const auto field = std::make_shared<const battle::Battlefield>(map.name, map.terrain, saved.rules->ground);
        saved_scene_ = std::make_shared<BattleScene>(std::make_shared<const battle::View>(view_from_map(
                                                         map, results.request.rules, field, results.request.seats)),
                                                     terrain_of(*field, nullptr), BattleStats());
    }
    Viewport viewport = editor.view().viewport();
    viewport.scene = saved_scene_;
    return viewport;
}

void PlaytestScreen::draw_panels(WindowLayout layout, PlaytestLab& lab, MapEditor& editor) {
    draw_results(layout.right, lab, editor);
    draw_playtest_setup(layout.left, lab, editor);
    draw_heat_choices(layout.left, lab);
    draw_editor_debug_switches(layout.middle, editor);
    draw_editor_prompt(layout.middle, editor, playtest_hint(lab, editor));
    draw_heat_spot(layout.middle.grown(0, -44), editor.view().viewport(), lab);
}

void PlaytestScreen::draw_results(const Rect& box, PlaytestLab& lab, MapEditor& editor) {
    ui::Panel panel("playtest.results_panel", box);
    draw_playtest_progress(panel, lab.runner());
    draw_playtest_notices(panel, lab.runner(), editor);
    const auto& results = lab.runner().results();
    if (!results || results->after.report.games == 0) {
        if (lab.runner().is_running())
            panel.paragraph(panel.rest, "The first games are being played.", ui::small_muted);
        return;
    }
    const auto page =
        draw_choice_row(panel, panel.rest.cut_top(property_height, ui::padding), "playtest.page",
                        {{"balance", "Balance"}, {"games", "Games"}, {"units", "Units"}}, std::to_underlying(page_));
    if (page) page_ = static_cast<Page>(*page);

    const playtest::Report& report = results->after.report;
    const Rect window = panel.rest;
    float& height = page_heights_[std::to_underlying(page_)];
    const float top = window.low.y - std::round(panel.scroll(
                                         fmt::format("playtest.scroll.{}", std::to_underlying(page_)), window, height));
    Rect rest{{window.low.x, top}, {window.high.x, top + 1e5F}};
    // A little wider, for the dot at the end of a bar.
    panel.clip(window.grown(5, 0));
    if (page_ == Page::balance) {
        draw_playtest_shares(panel, rest, *results, lab.runner().is_running());
        if (const auto* finding = draw_findings(panel, rest, window, report)) lab.show_finding(*finding, editor);
        draw_playtest_comparison(panel, rest, *results);
    } else {
        page_ == Page::games ? draw_playtest_endings(panel, rest, results->after)
                             : draw_playtest_units(panel, rest, report);
    }
    panel.unclip();
    height = rest.low.y - top;
}

}  // namespace sandtable::app
