#include "app/page/match_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "app/page/commentary.hpp"
#include "app/page/page_data.hpp"
#include "app/page/page_template.hpp"
#include "app/page/private_text.hpp"
#include "app/story/player_names.hpp"
#include "app/story/report_json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

/// With the script and the style, this keeps a page under 3 MB.
constexpr std::size_t max_page_data_bytes = 2'800'000;

/// The report calls a player with no name of its own by its colour, so such a player is "Red (rush)".
std::string page_player_name(const match::RoomStatus& status, Seat seat) {
    const std::string name = player_name(status, seat);
    return has_own_name(status, seat) ? name : fmt::format("{} ({})", name, status.participants[seat.index].name);
}

/// "claude and gpt vs Gold (rush)".
std::string versus_text(const match::RoomStatus& status) {
    std::vector<std::string> sides;
    for (const Seat first : status.teams.first_seats(status.participants.size())) {
        std::vector<std::string> names;
        for (const Seat seat : status.teams.members_of(first)) names.push_back(page_player_name(status, seat));
        sides.push_back(join_words(names, "and"));
    }
    return fmt::format("{}", fmt::join(sides, " vs "));
}

Json page_seats_json(const match::RoomStatus& status, const MatchReport& report) {
    Json seats = Json::array();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        seats.push_back({{"name", page_player_name(status, seat)},
                         {"team", status.teams.number_of(seat)},
                         {"won", std::ranges::count(report.winners, seat) > 0}});
    }
    return seats;
}

/// Adds as much of the commentary as fits.
std::string packed_with_commentary(Json data, const Commentary& commentary) {
    remove_private_text(data);
    for (int level = 0;; ++level) {
        remove_private_text(data["commentary"] = commentary.json(level));
        std::string text = packed(data);
        if (text.size() <= max_page_data_bytes || level == Commentary::briefest_level) return text;
    }
}

}  // namespace

Result<> export_page(replay::Playback& playback, const GameInfo& game, const std::filesystem::path& share_dir,
                     const std::filesystem::path& file) {
    if (std::error_code ignored; equivalent(file, playback.file(), ignored))
        return refuse(error::bad_argument, "The page would replace the replay. Give it another name.");
    const auto page = PageTemplate::read(share_dir, "match", game.name);
    if (!page) return pass_on(page);

    const replay::Replay& replay = playback.replay();
    const match::RoomStatus status = replay.status_at(replay.moments().size() - 1);
    const MatchReport report = game.make_report(playback, game);
    const std::string title = versus_text(status);
    Json data{{"title", title},
              {"game", game.title},
              {"map", game.has_map ? replay.header().record.title : ""},
              {"startedAt", replay.header().started_at},
              {"duration", status.time.amount()},
              {"seats", page_seats_json(status, report)},

              {"report", report_json(report)}};
    data["scene"] = game.make_page_data(playback);
    data["warning"] = playback.warning();
    const std::string text = packed_with_commentary(std::move(data), Commentary(replay));
    return os::write_file(file, page->html(title, report.verdict, text));
}

}  // namespace sandtable::app
