#pragma once

#include "sim/battle/codec/value_codec.hpp"

// Blows and morale ledgers in a replay. Each writer gives only the members that differ from `before`, which may be
// null. Each reader updates the value that it is given.

namespace sandtable::battle {

inline constexpr std::array<std::pair<std::string_view, MoraleLedger OwnRegiment::*>, 2> recorded_ledgers{
    {{"morale_ledger", &OwnRegiment::morale_ledger}, {"morale_lately", &OwnRegiment::recent_morale}}};

void write_blows(JsonWriter& out, RegimentId striker, const Frame& frame, const Frame* before);
void read_blows(const JsonCursor& node, RegimentId striker, const PublicFacts& facts, LastBlows& blows);

void write_ledger(JsonWriter& out, const MoraleLedger& ledger, const MoraleLedger* before);
void read_ledger(const JsonCursor& node, MoraleLedger& ledger);

}  // namespace sandtable::battle
