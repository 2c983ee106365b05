#include "app/games/battle/playtest/heat_sheet.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "app/platform/gl.hpp"
#include "app/platform/paths.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr float sheet_gap = 12;
constexpr float map_caption_height = 26;
/// From the foot of a map to the top of the one below.
constexpr float sheet_row_gap = map_caption_height + 4;
constexpr float sheet_heading_height = 78;
constexpr float wide_heading_height = 54;

/// In the order of `HeatKind`.
constexpr std::array<std::string_view, playtest::heat_kind_names.size()> heat_kind_meanings{
    "Where regiments moved", "Where regiments fought", "Where soldiers fell", "Where regiments broke and fled",
    "Where regiments were held up on their way"};

/// The side of each of `count` maps in a row. An even side is a whole number of pixels.
float side_of_maps(std::size_t count, float width) {
    const auto maps = static_cast<float>(count);
    return 2 * std::floor((width - (maps - 1) * sheet_gap) / maps / 2);
}

SeatSet seats_shown(const HeatSeries& series) {
    return series.seat ? SeatSet(*series.seat) : SeatSet::everyone();
}

/// "312 seconds a game", over the whole field.
std::string heat_total_text(const HeatSeries& series, playtest::HeatKind kind) {
    const auto total_of = [&](const playtest::HeatMaps& heat) {
        const std::vector<float> cells = heat.per_game(kind, seats_shown(series));
        return std::accumulate(cells.begin(), cells.end(), 0.0);
    };
    const double total = total_of(*series.heat) - (series.baseline != nullptr ? total_of(*series.baseline) : 0);
    const int decimals = total == 0 || std::abs(total) >= 10 ? 0 : std::abs(total) >= 0.1 ? 1 : 2;
    return fmt::format("{}{:.{}f} {} a game", series.baseline != nullptr && total > 0 ? "+" : "", total, decimals,
                       playtest::heat_kind_units[std::to_underlying(kind)]);
}

void draw_map_caption(const ui::Painter& painter, Rect row, const HeatSeries& series, playtest::HeatKind kind) {
    const std::string total = heat_total_text(series, kind);
    painter.text(row.cut_right(ui::text_width(total, ui::small_muted), ui::gap), total, ui::small_muted);
    if (series.seat) return draw_seat_label(painter, row, *series.seat, series.label);
    painter.text(row, series.label, ui::label);
}

void draw_change_key(const ui::Painter& painter, const Rect& map) {
    const Rect card = Rect::at(map.low + 5.0F, {96, 18});
    painter.fill(card, ui::background.faded(0.75F), 3);
    Rect rest = card.grown(-5, 0);
    for (const auto& [word, hue] :
         {std::pair{"more", HeatOverlay::more_colour}, std::pair{"less", HeatOverlay::less_colour}}) {
        painter.fill_circle(rest.cut_left(8, 4).centre(), 4, hue);
        painter.text(rest.cut_left(34), word, ui::tiny);
    }
}

void draw_finding_marks(const ui::Painter& painter, const Rect& map, const HeatSeries& series,
                        playtest::HeatKind kind) {
    const float radius = 13 * MapPlan::pixels_per_metre(map);
    const Rect inner = map.grown(-11);
    painter.clip(map);
    for (std::size_t index = 0; index < series.findings.size(); ++index) {
        if (series.findings[index].kind != kind) continue;
        const glm::vec2 centre = MapPlan::pixel_of(map, to_metres(series.findings[index].place));
        painter.stroke_circle(centre, radius, ui::background.faded(0.5F), 3.2F);
        painter.stroke_circle(centre, radius, ui::foreground, 1.3F);
        draw_finding_number(painter, glm::clamp(centre + heading(-pi / 4) * (radius + 4), inner.low, inner.high),
                            series.first_finding_number + index);
    }
    painter.unclip();
}

}  // namespace

HeatSheet::HeatSheet(std::vector<HeatSeries> series, std::span<const playtest::HeatKind> kinds, Layout layout)
    : series_(std::move(series)), passes_(share_dir() / "shaders") {
    for (const playtest::HeatKind kind : kinds) {
        scales_.emplace_back(*series_.front().heat, kind);
        for (const HeatSeries& each : series_) {
            if (each.heat != series_.front().heat) scales_.back() = scales_.back().covering({*each.heat, kind});
        }
    }
    lay_out(layout);
    for (const Cell& cell : cells_) height_ = std::max(height_, cell.corner.y + map_caption_height + cell.side);
}

void HeatSheet::lay_out(Layout layout) {
    const auto add = [&](std::size_t series, std::size_t scale, glm::vec2 origin, glm::uvec2 slot, float side) {
        cells_.push_back(
            {series, scale, origin + glm::vec2(slot) * glm::vec2(side + sheet_gap, side + sheet_row_gap), side});
    };
    if (layout == Layout::table) {
        const float side = side_of_maps(scales_.size(), picture_body_width);
        for (std::size_t row = 0; row < series_.size(); ++row) {
            for (std::size_t column = 0; column < scales_.size(); ++column)
                add(row, column, {0, sheet_heading_height}, {column, row}, side);
        }
    } else if (layout == Layout::row) {
        const float side = side_of_maps(series_.size(), picture_body_width);
        for (std::size_t column = 0; column < series_.size(); ++column)
            add(column, 0, {0, wide_heading_height}, {column, 0}, side);
    } else {
        // The small maps stand in rows, which together are as tall as the large one.
        const std::size_t columns = series_.size() - 1 == max_seats ? 2 : 1;
        const std::size_t rows = (series_.size() - 1) / columns;
        const auto gaps = static_cast<float>(rows - 1);
        const float side = side_of_maps(columns + rows, picture_body_width - gaps * (sheet_row_gap - sheet_gap));
        const float large = side + gaps * (side + sheet_row_gap);
        add(0, 0, {0, wide_heading_height}, {0, 0}, large);
        for (std::size_t index = 0; index + 1 < series_.size(); ++index)
            add(index + 1, 0, {large + sheet_gap, wide_heading_height}, {index % columns, index / columns}, side);
    }
}

void HeatSheet::draw(const ui::Painter& painter, Rect box) {
    painter.fill(Rect::at(box.low, {box.size().x, 1}), ui::border);
    for (const Cell& cell : cells_) {
        const HeatScale& scale = scales_[cell.scale];
        if (cell.series == 0) {
            const float width = scales_.size() > 1 ? cell.side : box.size().x;
            draw_heading(painter, Rect::at(box.low + glm::vec2(cell.corner.x, 8), {width, cell.corner.y - 8}), scale);
        }
        Rect rest = Rect::at(box.low + cell.corner, {cell.side, map_caption_height + cell.side});
        draw_map_caption(painter, rest.cut_top(map_caption_height), series_[cell.series], scale.kind());
        draw_map(painter, rest, series_[cell.series], scale);
    }
}

void HeatSheet::draw_heading(const ui::Painter& painter, Rect box, const HeatScale& scale) const {
    const auto kind = std::to_underlying(scale.kind());
    const bool is_wide = scales_.size() == 1;
    const Rect legend = is_wide ? box.cut_right(cells_.back().side) : box.cut_bottom(HeatOverlay::legend_height + 2);
    painter.text(box.cut_top(26), capitalised(playtest::heat_kind_names[kind]), ui::heading);
    if (is_wide) painter.text(box.cut_top(16), heat_kind_meanings[kind], ui::small_muted);
    std::vector<Colour> hues;
    for (Seat seat; seat.index < series_.front().variant->players.size(); ++seat.index) hues.push_back(colour_of(seat));
    scale.draw_legend(painter, legend, hues);
    ui::test_dump::record_number(fmt::format("picture.{}.top", playtest::heat_kind_names[kind]), scale.top());
}

void HeatSheet::draw_map(const ui::Painter& painter, const Rect& box, const HeatSeries& series,
                         const HeatScale& scale) {
    const MapPlan& plan = plans_.try_emplace(series.variant, *series.variant).first->second;
    const HeatOverlay overlay =
        series.baseline != nullptr
            ? HeatOverlay::of_change(*series.heat, *series.baseline, scale)
            : HeatOverlay(*series.heat, scale, seats_shown(series), series.variant->players.size());
    // As `FieldRenderer` sets it, for the shadows that are baked into the ground.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    passes_.ground.prepare(plan.terrain(), scales_.size() > 1 ? 700 : 1024, passes_.sprites);
    passes_.ground.set_tint(overlay.tint());
    gpu::RenderTexture& texture =
        textures_.emplace_back(static_cast<int>(box.size().x * picture_density), gpu::Texture::Format::four_bytes);
    texture.begin();
    glDisable(GL_BLEND);
    passes_.ground.draw_minimap(passes_.no_fog, 1);

    painter.image(box, texture.id());
    plan.draw_marks(painter, box);
    draw_finding_marks(painter, box, series, scale.kind());
    if (series.baseline != nullptr) draw_change_key(painter, box);
    ui::test_dump::record_widget(
        fmt::format("picture.{}.{}", playtest::heat_kind_names[std::to_underlying(scale.kind())], series.id), box);
}

}  // namespace sandtable::app
