#include "sim/arena/result_pool.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "sim/arena/results_file.hpp"
#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

struct SourceLine {
    const std::filesystem::path* file = nullptr;
    std::size_t line = 0;

    [[nodiscard]] std::string text() const { return fmt::format("{} line {}", printable(file->string(), 300), line); }
};

class PoolBuilder {
public:
    explicit PoolBuilder(std::span<const std::string> mixed) : mixed_(mixed) {}

    Result<> add(GameResult result, SourceLine source) {
        if (pool.results.empty()) first_ = source;
        if (const auto mismatch = pool.results.empty()
                                      ? std::nullopt
                                      : first_mismatch(pool.results.front().conditions, result.conditions, mixed_)) {
            return refuse(error::bad_file,
                          fmt::format("These results have unlike settings. {} has the {} {}, and {} has {}. Rate them "
                                      "apart, or give --mix {}.",
                                      first_.text(), mismatch->first.name, printable(mismatch->first.text, 300),
                                      source.text(), printable(mismatch->second.text, 300), mismatch->first.name));
        }
        // A match may have any number of void attempts, but only one attempt that counts.
        const auto [known, is_new] =
            seen_.try_emplace({result.match_id(), result.is_void ? result.attempt : 0}, source);
        if (!is_new) {
            return refuse(error::bad_file,
                          fmt::format("{} is a duplicate of {}: the same seed ({}), seats and settings. Give each file "
                                      "once, and each further run another --seed.",
                                      source.text(), known->second.text(), result.seed));
        }
        entrants_.insert(result.seats.begin(), result.seats.end());
        if (entrants_.size() > max_rated_entrants)
            return refuse(error::bad_file, fmt::format("By {} there are over {} entrants, which is the limit.",
                                                       source.text(), max_rated_entrants));
        pool.results.push_back(std::move(result));
        return {};
    }

    ResultPool pool;

private:
    std::span<const std::string> mixed_;
    SourceLine first_;
    std::map<std::pair<std::uint64_t, int>, SourceLine> seen_;
    std::set<std::string> entrants_;
};

}  // namespace

std::optional<std::pair<ConditionField, ConditionField>> first_mismatch(const MatchConditions& a,
                                                                        const MatchConditions& b,
                                                                        std::span<const std::string> mixed) {
    const std::vector<ConditionField> first = condition_fields(a);
    const std::vector<ConditionField> second = condition_fields(b);
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (first[i].value != second[i].value && std::ranges::count(mixed, first[i].name) == 0)
            return {{first[i], second[i]}};
    }
    return std::nullopt;
}

Result<ResultPool> pool_results(std::span<const std::filesystem::path> files, std::span<const std::string> mixed,
                                const std::stop_token& stop) {
    PoolBuilder builder(mixed);
    for (const std::filesystem::path& file : files) {
        auto text = read_results(file, stop);
        if (!text) return pass_on(text);
        const std::string name = printable(file.string(), 300);
        if (text->partial_line_bytes > 0)
            builder.pool.warnings.push_back(fmt::format("The last line of {} is cut short, and is left out.", name));
        if (text->entries.empty()) builder.pool.warnings.push_back(fmt::format("{} holds no results.", name));
        for (auto& [result, line] : text->entries) {
            if (stop.stop_requested()) break;
            if (const auto added = builder.add(std::move(result), {&file, line}); !added) return pass_on(added);
        }
    }
    if (!builder.pool.results.empty()) return std::move(builder.pool);
    return refuse(error::bad_file, fmt::format("{} `sandtable arena` makes them.",
                                               files.empty() ? "There are no results." : builder.pool.warnings.back()));
}

}  // namespace sandtable::arena
