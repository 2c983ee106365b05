#pragma once

#include "sim/arena/standings_report.hpp"

namespace sandtable::arena {

/// "1 of 3 pairs is apart.", and what would part the rest. Empty if there is no pair.
[[nodiscard]] std::string comparisons_summary(const Standings& standings);
/// Sentences on how to read the table, and on any games that it leaves out.
[[nodiscard]] std::vector<std::string> comparisons_notes(const Standings& standings);

/// The pairs that a table lists: all, or only neighbours in a long ranking.
[[nodiscard]] std::vector<Comparison> listed_comparisons(const Standings& standings);
/// A row for each of `listed_comparisons`. It has a margin and a cost only if some pair does.
[[nodiscard]] TextTable comparisons_table(const Standings& standings);

}  // namespace sandtable::arena
