#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>

#include "app/session/session_options.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::match {
class Host;
}

namespace sandtable::players {
class HostedPlayers;
}

namespace sandtable::app {

class RoomConnection;

/// Opens, sets up, starts and closes a session's rooms, and remembers the config that each match was made from.
class RoomManager {
public:
    /// `on_new_match` is called whenever a match has been made from the present rules.
    RoomManager(match::Host& host, players::HostedPlayers& players, const SessionOptions& options,
                MatchFactories factories, std::function<void()> on_new_match);

    [[nodiscard]] const MatchFactories& factories() const { return factories_; }
    /// In the order that they were opened.
    [[nodiscard]] const std::vector<std::string>& ids() const { return ids_; }
    /// What everyone in the room may know.
    [[nodiscard]] match::RoomStatus status(const std::string& room_id) const;
    /// The config that the room's match was made from. Null for a match that was played on from a replay.
    [[nodiscard]] const MatchConfig* config(const std::string& room_id) const;
    /// The map's briefing, or else the description of the room's scenario.
    [[nodiscard]] std::string_view briefing(const std::string& room_id) const;
    /// The window's link to a room.
    [[nodiscard]] std::unique_ptr<RoomConnection> connect(const std::string& room_id) const;

    /// Opens a room in the lobby, makes its pairing codes, and returns its id. An id is never used again.
    [[nodiscard]] Result<std::string> add(match::MatchSetup setup);
    /// The same, through `MatchFactory::prepare`, which may change `config`.
    [[nodiscard]] Result<std::string> add(MatchConfig& config);
    /// Puts the room back in the lobby, through `MatchFactory::prepare`.
    [[nodiscard]] Result<> set_up(const std::string& room_id, MatchConfig& config, std::uint64_t fresh_seed);
    /// A match with a briefing and a human starts paused, until `dismiss_briefing`.
    void start(const std::string& room_id);
    /// Pauses a match that has a briefing and a human, and marks the briefing as unread.
    void hold_for_briefing(const std::string& room_id);
    [[nodiscard]] bool is_briefing_unread(const std::string& room_id, Seat seat) const;
    /// Whether the match is paused for its briefing.
    [[nodiscard]] bool is_held(const std::string& room_id) const;
    /// Marks the briefing as read by those seats, and resumes a match that was paused for it.
    void dismiss_briefing(const std::string& room_id, SeatSet readers);
    /// Starts the room's match again with a new seed, and with the map and the rules as their files now are.
    /// A name in `bots` replaces the bot of the seat with its index.
    [[nodiscard]] Result<> rematch(const std::string& room_id, std::span<const std::string> bots = {});
    /// Starts a match that goes on from `moment` of a replay, and makes its agents' codes. It takes about a second.
    [[nodiscard]] Result<> play_from(const std::string& room_id, const replay::Playback& playback, std::size_t moment,
                                     std::vector<match::SeatSetup> seats, match::ClockSetup clock);
    /// Ends the room's replay, and voids its tokens. A session with a window keeps its last room.
    [[nodiscard]] Result<> close(const std::string& room_id);
    /// Closes the room of an arena's match that is over. If a window may be showing it, this only stops its players,
    /// and the window closes it.
    void retire(const std::string& room_id);
    [[nodiscard]] bool is_retired(const std::string& room_id) const { return retired_.contains(room_id); }

    /// Refuses the replay of a running match with a seated human, here or in another program.
    [[nodiscard]] Result<replay::Playback> open_replay(const std::filesystem::path& file) const;

private:
    struct MatchSource {
        MatchConfig config;
        std::string briefing;
        SeatSet briefed = SeatSet::everyone();
        bool is_held = false;
    };

    [[nodiscard]] Result<PreparedMatch> prepare(MatchConfig& config, std::uint64_t fresh_seed) const;
    /// Checks the hosted players first, so that a room is not changed for a match that cannot be played.
    [[nodiscard]] Result<> check_players(std::span<const match::SeatSetup> seats);
    [[nodiscard]] Result<> replace_match(const std::string& room_id, match::MatchSetup setup);
    void remember_source(const std::string& room_id, MatchSource source);
    /// Makes a pairing code for each agent's seat that is empty.
    [[nodiscard]] Result<> invite_players(const std::string& room_id);
    /// Makes pairing codes for an observer, a dev, and a co-commander of each human.
    [[nodiscard]] Result<> invite_advisers(const std::string& room_id);

    match::Host* host_;
    players::HostedPlayers* players_;
    const SessionOptions* options_;
    MatchFactories factories_;
    std::function<void()> on_new_match_;
    std::vector<std::string> ids_;
    std::set<std::string> retired_;
    /// No entry for a room whose match was played on from a replay.
    std::map<std::string, MatchSource> sources_;
};

}  // namespace sandtable::app
