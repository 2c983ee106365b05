#pragma once

#include "app/cli/flag_reader.hpp"
#include "sim/arena/shard.hpp"

namespace sandtable::app {

inline constexpr int max_games = 1'000'000;

/// Reads the value of `--shard`.
[[nodiscard]] inline arena::Shard read_shard(FlagReader& read, const std::string& given) {
    const Words parts = split(given, '/');
    const std::uint64_t shard = parse_unsigned(parts.front()).value_or(0);
    const std::uint64_t shards = parts.size() == 2 ? parse_unsigned(parts.back()).value_or(0) : 0;
    if (shard >= 1 && shard <= shards && shards <= max_games) return {shard - 1, shards};
    read.reject("--shard", "I/N with I from 1 to N, such as 2/8", given);
    return {};
}

}  // namespace sandtable::app
