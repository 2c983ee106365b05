#include "sim/arena/result_pool.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "sim/arena/results_file.hpp"
#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

struct Place {
    const std::filesystem::path* file = nullptr;
    std::size_t line = 0;

    [[nodiscard]] std::string text() const { return fmt::format("{} line {}", printable(file->string(), 300), line); }
};

class Pooler {
public:
    explicit Pooler(std::span<const std::string> mixed) : mixed_(mixed) {}

    Result<> add(GameResult result, Place place) {
        if (pool.results.empty()) first_ = place;
        if (const auto unlike = pool.results.empty()
                                    ? std::nullopt
                                    : difference(pool.results.front().conditions, result.conditions, mixed_)) {
            return refuse(error::bad_file,
                          fmt::format("These results have unlike settings. {} has the {} {}, and {} has {}. Rate them "
                                      "apart, or give --mix {}.",
                                      first_.text(), unlike->first.name, printable(unlike->first.text, 300),
                                      place.text(), printable(unlike->second.text, 300), unlike->first.name));
        }
        // A match has any number of void attempts, and one that counts.
        const auto [known, is_new] = seen_.try_emplace({result.match_id(), result.is_void ? result.attempt : 0}, place);
        if (!is_new) {
            return refuse(error::bad_file,
                          fmt::format("{} is a duplicate of {}: the same seed ({}), seats and settings. Give each file "
                                      "once, and each further run another --seed.",
                                      place.text(), known->second.text(), result.seed));
        }
        entrants_.insert(result.seats.begin(), result.seats.end());
        if (entrants_.size() > most_entrants_rated)
            return refuse(error::bad_file, fmt::format("By {} there are over {} entrants, which is the limit.",
                                                       place.text(), most_entrants_rated));
        pool.results.push_back(std::move(result));
        return {};
    }

    ResultPool pool;

private:
    std::span<const std::string> mixed_;
    Place first_;
    std::map<std::pair<std::uint64_t, int>, Place> seen_;
    std::set<std::string> entrants_;
};

}  // namespace

std::optional<std::pair<ConditionField, ConditionField>> difference(const MatchConditions& a, const MatchConditions& b,
                                                                    std::span<const std::string> mixed) {
    const std::vector<ConditionField> ours = condition_fields(a);
    const std::vector<ConditionField> theirs = condition_fields(b);
    for (std::size_t i = 0; i < ours.size(); ++i) {
        if (ours[i].value != theirs[i].value && std::ranges::count(mixed, ours[i].name) == 0)
            return {{ours[i], theirs[i]}};
    }
    return std::nullopt;
}

Result<ResultPool> pool_results(std::span<const std::filesystem::path> files, std::span<const std::string> mixed) {
    Pooler pooler(mixed);
    for (const std::filesystem::path& file : files) {
        auto text = read_results(file);
        if (!text) return pass_on(text);
        const std::string name = printable(file.string(), 300);
        if (text->torn_bytes > 0)
            pooler.pool.warnings.push_back(fmt::format("The last line of {} is cut short, and is left out.", name));
        if (text->entries.empty()) pooler.pool.warnings.push_back(fmt::format("{} holds no results.", name));
        for (auto& [result, line] : text->entries) {
            if (const auto added = pooler.add(std::move(result), {&file, line}); !added) return pass_on(added);
        }
    }
    if (!pooler.pool.results.empty()) return std::move(pooler.pool);
    return refuse(error::bad_file, fmt::format("{} `sandtable arena` makes them.",
                                               files.empty() ? "There are no results." : pooler.pool.warnings.back()));
}

}  // namespace sandtable::arena
