#include "mcp/tools/hex/hex_resources.hpp"

namespace sandtable::mcp {

Resource hexwar_resource() {
    return {"sandtable://hexwar", "hexwar", "The rules of HexWar, with every number.", R"(# The rules of HexWar

Two to four players take hexes on a board with no fog. A hex is (q, r), with (0, 0) at the centre, and its neighbours are (q+1, r), (q-1, r), (q, r+1), (q, r-1), (q+1, r-1) and (q-1, r+1). The radius is 3 for two players, else 4. Each starts with one hex of power 2, and 3 energy.

In each tick every player submits one secret action. It is checked against the board as the tick began. A refused one is free, the last accepted one counts, and that is paid for whatever comes of it. With none, a player rallies.

| Action | Energy | Target | Effect |
|---|---|---|---|
| expand | 1 | A neutral hex next to yours | It becomes yours at power 1. If several pick it, none gets it |
| attack | 2 | An enemy hex next to yours | Your strongest hex next to it fights. Stronger: you take it. Equal: both lose 1 power. Weaker: yours loses 1 |
| fortify | 1 | One of yours, below power 3 | +1 power |
| rally | 0 | None | +1 energy |

A tick resolves in this order: rally, fortify, attacks, expand, cleanup, income.
- All attacks compare powers as they stand after fortify, and then all losses are applied together. Of your equally strong hexes, the lowest (q, r) fights.
- Of several attackers stronger than one target, the strongest takes it. If they tie, it turns neutral. A taken hex has power 1, whatever else befell it.
- Cleanup turns a hex of power 0 or less neutral. A player with no hex is out, and the last one left wins at once.
- Income is 1 energy for every full 5 hexes. Energy never passes 10.
- After 25 ticks the most hexes wins. A tie goes to total power, then to energy, and is otherwise shared.
)"};
}

}  // namespace sandtable::mcp
