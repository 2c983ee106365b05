#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/cli/sweep_flag.hpp"
#include "app/render/image.hpp"
#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/playtest_run.hpp"
#include "sim/battle/playtest/sweep.hpp"

namespace sandtable::app {

/// The results of `sandtable playtest` in each of their forms. The plan and the stats must outlive it.
class PlaytestOutput {
public:
    /// Without a sweep, a second variant is the one that the first is compared against.
    PlaytestOutput(const playtest::PlaytestPlan& plan, std::span<const playtest::VariantStats> all_stats,
                   const std::optional<SweepRange>& sweep);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json_line(bool is_complete) const;
    [[nodiscard]] Result<Image> picture(std::optional<playtest::HeatKind> kind) const;

private:
    std::span<const playtest::Variant> variants_;
    std::span<const playtest::VariantStats> all_stats_;
    std::vector<playtest::Report> reports_;
    std::optional<playtest::Difference> difference_;
    std::optional<playtest::Sweep> sweep_;
};

}  // namespace sandtable::app
