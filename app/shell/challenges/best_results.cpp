#include "app/shell/challenges/best_results.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json_cursor.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

constexpr int best_results_format = 1;

std::optional<BestWin> read_best_win(const JsonCursor& entry) {
    entry.allow_keys({"won", "fastest_win_s", "most_strength_left"});
    if (!entry["won"].flag()) return std::nullopt;
    return BestWin{Ticks::from(entry["fastest_win_s"].number(0, 1e6)),
                   entry["most_strength_left"].integer(0, 1'000'000'000)};
}

std::string best_results_text(const BestResults& results) {
    Json json{{"format", best_results_format}, {"challenges", Json::object()}};
    for (const auto& [id, win] : results) {
        Json& entry = json["challenges"][id];
        entry["won"] = win.has_value();
        if (!win) continue;
        entry["fastest_win_s"] = rounded(win->fastest.amount(), 3);
        entry["most_strength_left"] = win->most_strength_left;
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Replaces no earlier backup.
Result<std::filesystem::path> move_to_backup(const std::filesystem::path& file) {
    std::filesystem::path backup;
    std::error_code failure;
    for (int number = 1; backup.empty() || exists(backup, failure); ++number)
        backup = fmt::format("{}.backup-{}", file.string(), number);
    rename(file, backup, failure);
    if (!failure) return backup;
    return refuse(error::bad_file, fmt::format("{} cannot be read or moved aside: {}.", printable(file.string(), 200),
                                               failure.message()));
}

}  // namespace

Result<BestResults> load_best_results(const std::filesystem::path& file) {
    BestResults results;
    if (std::error_code ignored; !exists(file, ignored)) return results;
    const auto read =
        read_document(file.filename().string(), os::read_file(file), best_results_format, [&](const JsonCursor& root) {
            root.allow_keys({"format", "challenges"});
            for (const auto& [id, entry] : root["challenges"].members()) results[id] = read_best_win(entry);
        });
    if (!read) return pass_on(read);
    return results;
}

Result<PreviousBest> add_best_result(const std::filesystem::path& file, const std::string& id,
                                     std::optional<BestWin> win) {
    // Read again each time, since another run of the program may have added to it.
    auto results = load_best_results(file);
    PreviousBest earlier;
    if (!results) {
        const auto backup = move_to_backup(file);
        if (!backup) return pass_on(backup);
        earlier.backup = *backup;
        results = BestResults();
    }
    std::optional<BestWin>& best = (*results)[id];
    earlier.best = best;
    if (win && best) {
        best =
            BestWin{std::min(best->fastest, win->fastest), std::max(best->most_strength_left, win->most_strength_left)};
    } else if (win) {
        best = win;
    }
    if (const auto written = os::write_file(file, best_results_text(*results)); !written) return pass_on(written);
    return earlier;
}

}  // namespace sandtable::app
