#include "sim/battle/playtest/playtest_file.hpp"

#include <algorithm>
#include <fstream>
#include <unordered_set>

#include <fmt/format.h>

#include "sim/battle/playtest/record_codec.hpp"
#include "sim/core/text.hpp"
#include "sim/core/text_encoding.hpp"
#include "sim/os/file_lock.hpp"

namespace sandtable::playtest {
namespace {

/// Every cell of every heat map would take half of this.
constexpr std::size_t longest_record_line = std::size_t{1} << 21U;

std::unexpected<Refusal> refuse_playtest_file(const std::filesystem::path& file, std::string_view what) {
    return refuse(error::bad_file, fmt::format("{} {}", printable(file.string(), 300), what));
}

Result<> written(const std::filesystem::path& file, std::error_code failure) {
    if (!failure) return {};
    return refuse_playtest_file(file, fmt::format("cannot be written: {}.", failure.message()));
}

Result<> add_if_planned(const PlaytestPlan& plan, const StoredGame& game, std::vector<VariantStats>& all_stats) {
    for (std::size_t index = 0; index < plan.variants.size(); ++index) {
        const Variant& variant = plan.variants[index];
        if (variant.fingerprint != game.variant) continue;
        const auto is_known = [&](const UnitRecord& unit) {
            return unit.seat.index < variant.players.size() && unit.type < variant.rules->units.size();
        };
        if (!std::ranges::all_of(game.record.units, is_known))
            return refuse(error::bad_file, "it has a seat or a unit type that its match has not");
        all_stats[index].add(game.record);
    }
    return {};
}

}  // namespace

Result<PlaytestFile> PlaytestFile::open(const std::filesystem::path& path) {
    std::error_code ignored;
    if (is_other(status(path, ignored))) return refuse_playtest_file(path, "is not a file that can be read again.");
    std::filesystem::create_directories(absolute(path, ignored).parent_path(), ignored);
    auto file = os::AppendFile::open_or_create(path);
    if (!file) return pass_on(written(path, file.error()));
    if (os::try_lock_file(file->handle()) == std::errc::operation_would_block)
        return refuse_playtest_file(path, "is being written by another run. Give each run or shard its own --out.");
    return PlaytestFile(path, std::move(*file));
}

Result<std::vector<VariantStats>> PlaytestFile::read_games_of(const PlaytestPlan& plan) {
    const std::unordered_set<std::uint64_t> seeds(plan.seeds.begin(), plan.seeds.end());
    std::vector<VariantStats> all_stats(plan.variants.size());
    // The file is read a line at a time, since it can be far larger than its stats.
    std::ifstream stream(path_, std::ios::binary);
    std::vector<char> buffer(longest_record_line);
    for (std::size_t number = 1; stream.peek() != std::ifstream::traits_type::eof(); ++number) {
        stream.getline(buffer.data(), std::ssize(buffer));
        const auto bytes = static_cast<std::size_t>(stream.gcount());
        const std::string_view whole(buffer.data(), stream.good() ? bytes - 1 : bytes);
        if (whole.contains('\0')) return refuse_playtest_file(path_, "is not UTF-8 text, as a playtest's games are.");
        std::string_view line = trimmed(whole);
        if (line.starts_with(utf8_byte_order_mark)) line.remove_prefix(utf8_byte_order_mark.size());
        lacks_line_end_ = stream.eof();
        if (line.empty()) continue;
        const auto game = read_record_line(line);
        if (!game && stream.eof() && (line.starts_with(record_line_opening) || record_line_opening.starts_with(line)) &&
            !line.ends_with('}')) {
            lacks_line_end_ = false;
            if (const auto cut = written(path_, file_.truncate(file_.size() - bytes)); !cut) return pass_on(cut);
            break;
        }
        Result<> added = game ? Result<>() : pass_on(game);
        if (game && seeds.contains(game->record.outcome.seed)) added = add_if_planned(plan, *game, all_stats);
        if (!added)
            return refuse_playtest_file(
                path_, fmt::format("line {} is not a playtest's game: {}", number, added.error().message));
    }
    return all_stats;
}

Result<> PlaytestFile::append(const Variant& variant, const GameRecord& game) {
    const std::size_t size = file_.size();
    const auto failure = file_.append((lacks_line_end_ ? "\n" : "") + record_line(variant.fingerprint, game) + '\n');
    if (failure) std::ignore = file_.truncate(size);
    lacks_line_end_ = lacks_line_end_ && failure;
    return written(path_, failure);
}

}  // namespace sandtable::playtest
