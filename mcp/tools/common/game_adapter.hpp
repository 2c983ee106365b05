#pragma once

#include <any>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/inline_orders.hpp"
#include "mcp/tools/common/player_listing.hpp"
#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

/// How the shared tools refer to a game.
struct GameNames {
    /// The same as `RoomStatus::game`.
    std::string_view id;
    /// Completes "This room plays ...".
    std::string_view title;
    /// The tool that reads the game's state, and the tool that makes a move.
    std::string_view state_tool;
    std::string_view move_tool;
    /// The tool that reads what no state repeats, such as the terrain. Empty if the game has none.
    std::string_view setup_tool = {};
};

/// A game's parts of the shared prompts.
struct GamePrompts {
    /// The game's paragraphs of the server's instructions.
    std::string_view instructions;
    /// The game's sentences at the end of the bridge's instructions.
    std::string_view bridge_instructions;

    // For `play_prompt`.
    /// Completes "Play ... in Sandtable".
    std::string_view match_name;
    /// What to do after connecting. Empty, or ends with a space.
    std::string_view first_step;
    /// Completes "make the call that each reply names, with ...".
    std::string_view move_contents;
};

/// Some of a game's tools or API methods, and their position in the list that agents see.
template <class Entry>
struct ListSection {
    /// The name of the shared tool or method that these follow. Empty for the start of the list.
    std::string_view after;
    std::vector<Entry> entries;
};

/// How a brief reply tells of one event.
struct BriefEvent {
    /// Empty to leave the event out.
    std::string text;
    /// Whether the text may share one entry with the reply's other events of its kind.
    bool merges = false;
};

/// Everything that a game gives the MCP server. The shared code reaches a game only through this interface.
class GameAdapter {
public:
    virtual ~GameAdapter() = default;

    [[nodiscard]] virtual GameNames names() const = 0;
    [[nodiscard]] virtual GamePrompts prompts() const = 0;
    [[nodiscard]] virtual std::vector<ListSection<Tool>> tools() const = 0;
    [[nodiscard]] virtual std::vector<ListSection<ApiMethod>> api_methods() const { return {}; }
    [[nodiscard]] virtual PlayerListing player_listing() const = 0;

    /// The reply of the game's state tool.
    [[nodiscard]] virtual Json state(const match::PlayerSnapshot& snapshot) const = 0;
    /// A waiting call's `state`, with `detail` full.
    [[nodiscard]] virtual Json full_state(const match::PlayerSnapshot& snapshot) const = 0;
    /// A waiting call's `state`, with `detail` summary.
    [[nodiscard]] virtual Json summary(const match::PlayerSnapshot& snapshot) const = 0;
    /// A waiting call's `state`, with `detail` brief. `told` is the view of the last whole state, of the same match and
    /// viewer, or what this function has since made of it. `results` are those of the call's orders.
    [[nodiscard]] virtual Json changes(const match::PlayerSnapshot& snapshot, std::any& told,
                                       const Json& results) const = 0;
    [[nodiscard]] virtual BriefEvent brief_event(const match::PlayerSnapshot& /*snapshot*/,
                                                 const match::Event& event) const {
        return {event.text};
    }
    /// Whether the state shows what the event tells of, so that other alarms go before it if room is short.
    [[nodiscard]] virtual bool state_shows(const match::Event& /*event*/) const { return false; }
    /// The room that a waiting reply has for events even if its state is long, so that they do not fall behind. With
    /// none, the reply keeps to its size whatever happens.
    [[nodiscard]] virtual std::size_t min_event_bytes(const match::PlayerSnapshot& /*snapshot*/) const { return 0; }
    /// The game's own kinds of event that `wake_on` can name.
    [[nodiscard]] virtual Words event_kinds() const = 0;
    /// Why the player should decide again, even though no event says so, or else empty. `earlier` is a view of the
    /// same match and viewer.
    [[nodiscard]] virtual std::string news(const match::PlayerSnapshot& snapshot, const std::any& earlier) const = 0;
    /// The kinds of event for which a real-time player is advised to wake at once.
    [[nodiscard]] virtual Words urgent_event_kinds() const { return {}; }
    /// Sentences for a prompt on how this match differs from a plain one, such as its goals. Empty if it does not.
    [[nodiscard]] virtual std::string scenario_prompt(const match::PlayerSnapshot& /*snapshot*/) const { return {}; }
    /// Adds the same to a reply, with any briefing.
    virtual void describe_scenario(Json& /*reply*/, const match::PlayerSnapshot& /*snapshot*/) const {}
    /// Adds the game's part of the reply of `get_overview`.
    virtual void add_overview(Json& reply, const Caller& caller) const = 0;

    /// Tells a player whose turn it is what to do, in deployment or later.
    [[nodiscard]] virtual std::string move_guidance(const match::RoomStatus& status) const = 0;
    /// That player's next call, as `{tool, arguments}` without the token. `has_state` is as for `next_call`.
    [[nodiscard]] virtual Json move_call(const match::RoomStatus& status, bool has_state) const = 0;
    /// Further sentences of guidance for an agent that advises the human at `seat`. Each begins with a space.
    [[nodiscard]] virtual std::string adviser_guidance(const Caller& /*caller*/, Seat /*seat*/) const { return {}; }

    /// Null unless the game takes `orders` in `wait_for_events` and `end_turn`.
    [[nodiscard]] virtual const InlineOrderFormat* inline_order_format() const { return nullptr; }
    /// The seat that owns the first of the game's units that `arguments` name, if they name any.
    [[nodiscard]] virtual std::optional<Seat> seat_named_in(const Arguments& /*arguments*/) const {
        return std::nullopt;
    }
    /// The radius of `canvas.circle` when none is given, in the game's coordinates.
    [[nodiscard]] virtual double default_circle_radius() const = 0;
};

/// Every game, in the order of its texts in the prompts. Defined in mcp/tools/game_registry.cpp.
[[nodiscard]] std::span<const GameAdapter* const> all_games();
/// Null if no game has that id.
[[nodiscard]] const GameAdapter* find_adapter(std::string_view game);
/// `game` must be the id of one of `all_games`.
[[nodiscard]] const GameAdapter& adapter_for(std::string_view game);

/// Passes if `game` is empty or the room plays it. Otherwise the refusal names the tools to use instead of `what`.
[[nodiscard]] Result<> check_game(const match::RoomStatus& status, std::string_view game, std::string_view what,
                                  match::Permission permission);

}  // namespace sandtable::mcp
