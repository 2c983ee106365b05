#pragma once

#include <deque>
#include <map>
#include <optional>

#include "app/games/battle/playtest/heat_overlay.hpp"
#include "app/games/battle/playtest/map_plan.hpp"
#include "app/games/battle/playtest/picture_page.hpp"
#include "app/render/scene_renderer.hpp"
#include "sim/battle/playtest/report.hpp"

namespace sandtable::app {

/// Whose heat a picture shows on one map of each kind.
struct HeatSeries {
    /// For the test dump.
    std::string id = {};
    std::string label = {};
    const playtest::Variant* variant = nullptr;
    const playtest::HeatMaps* heat = nullptr;
    /// Empty for all the seats.
    std::optional<Seat> seat = std::nullopt;
    /// If set, the maps show the change from this heat.
    const playtest::HeatMaps* baseline = nullptr;
    std::span<const playtest::Finding> findings = {};
    std::size_t first_finding_number = 1;
};

/// The maps of a playtest's picture, with their captions and legends. All the maps of a kind share one scale.
class HeatSheet final : public PictureBody {
public:
    enum class Layout : std::uint8_t {
        /// A row for each series, and a column for each kind.
        table,
        /// One kind. The first series is large, and the others stand beside it.
        first_large,
        /// One kind, with the series side by side.
        row,
    };

    /// `kinds` has one kind, unless the layout is `table`.
    HeatSheet(std::vector<HeatSeries> series, std::span<const playtest::HeatKind> kinds, Layout layout);

    [[nodiscard]] float height() const override { return height_; }
    void draw(const ui::Painter& painter, Rect box) override;

private:
    /// One map with its caption above it. Its corner is measured from the sheet's.
    struct Cell {
        std::size_t series = 0;
        std::size_t scale = 0;
        glm::vec2 corner{};
        float side = 0;
    };

    void lay_out(Layout layout);
    void draw_heading(const ui::Painter& painter, Rect box, const HeatScale& scale) const;
    void draw_map(const ui::Painter& painter, const Rect& box, const HeatSeries& series, const HeatScale& scale);

    std::vector<HeatSeries> series_;
    std::vector<HeatScale> scales_;
    std::vector<Cell> cells_;
    float height_ = 0;
    SharedPasses passes_;
    std::map<const playtest::Variant*, MapPlan> plans_;
    /// The painter refers to these until the frame ends.
    std::deque<gpu::RenderTexture> textures_;
};

}  // namespace sandtable::app
