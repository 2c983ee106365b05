// The first line of an input picks a match and a role. Each later line is a request: either a whole body, or a tool's
// name followed by its arguments.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/protocol/endpoint.hpp"
#include "mcp/protocol/host_backend.hpp"
#include "mcp/tools/battle/battle_resources.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"
#include "tests/fuzz/support.hpp"
#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {
namespace {

using namespace match;

constexpr std::size_t most_requests = 8;

class NoScreenshots final : public mcp::ScreenshotService {
public:
    [[nodiscard]] bool has_window() const override { return false; }
    [[nodiscard]] Result<std::string> render_screenshot(const mcp::ScreenshotRequest& /*request*/) override {
        return refuse(error::unavailable, "There is no screen.");
    }
};

MatchSetup match_for(std::string_view choice) {
    static const MatchSetup base{{}, {{SeatKind::agent}, {SeatKind::bot, "rush"}}, {}, 1, {}};
    const auto battle_on = [](const std::string& map) {
        return battle::battle_match(base, shipped_library().rules(), shipped_library().load_map(map).value());
    };
    static const std::array setups{battle_on("two-fords"),
                                   battle_on(SANDTABLE_ROOT "/tests/samples/scenario-format-1.json"),
                                   hex::hex_match(base)};
    MatchSetup setup = setups[choice.contains('h') ? 2 : choice.contains('s') ? 1 : 0];
    if (choice.contains('l')) setup.clock.kind = ClockKind::lockstep;
    return setup;
}

std::string body_of(std::string_view line) {
    const std::size_t space = line.find(' ');
    if (line.empty() || line.front() < 'a' || line.front() > 'z' || space == std::string_view::npos)
        return std::string(line);
    return fmt::format(R"({{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":"{}","arguments":{}}}}})",
                       line.substr(0, space), line.substr(space));
}

struct Rig {
    replay::ReplayWriterThread replay_writer;
    Host host{replay::recorder_factory(replay_writer, {})};
    NoScreenshots screenshots;
    mcp::HostBackend backend{host, screenshots, mcp::battle_resources(*shipped_library().rules())};
    mcp::Endpoint endpoint{backend};
};

}  // namespace

bool feed_requests(std::string_view bytes) {
    // Statics that are created on first use must outlive the room's thread.
    const Words lines = split(bytes, '\n');
    MatchSetup setup = match_for(lines.front());
    static Rig rig;
    Host& host = rig.host;
    const std::string room_id = host.open_room(std::move(setup)).value();
    const auto token_for = [&](const RoleAssignment& post) {
        return host.pair(host.new_pairing_code(post).value(), "").value()->token;
    };
    std::string token = token_for({room_id, Seat{0}});
    host.adjust_room(room_id, [](Room& room, WallTime now) {
        room.start(now);
        room.set_paused(true, now);
    });
    const auto post = [&](std::string_view line) {
        // The simulated client disconnects at once from a waiting call, and after a moment from a script.
        int patience = line.starts_with("run_script") ? 50 : 0;
        const mcp::Response response = rig.endpoint.post(
            {.body = body_of(line), .bearer_token = token, .has_hung_up = [&] { return --patience < 0; }});
        require(response.body.empty() || Json::accept(response.body), "a reply is JSON");
        return response.status == 200 && !response.body.contains(R"("isError":true)");
    };
    if (lines.front().contains('b')) post("deploy_army {}");
    if (lines.front().contains('d')) token = token_for({room_id, spectator, Role::dev});

    bool is_accepted = true;
    for (std::size_t line = 1; line < std::min(lines.size(), most_requests); ++line) {
        is_accepted = post(lines[line]) && is_accepted;
        host.adjust_room(
            room_id, [](Room& room, WallTime now) { [[maybe_unused]] const auto stepped = room.step(2_ticks, now); });
    }
    host.close_room(room_id);
    return is_accepted;
}

std::vector<std::string> request_seeds() {
    return {
        R"(-
{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-03-26","clientInfo":{"name":"a"}}}
[{"jsonrpc":"2.0","id":"b","method":"ping"},{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}]
{"jsonrpc":"2.0","id":2,"method":"resources/read","params":{"uri":"sandtable://units"}}
{"jsonrpc":"2.0","id":3,"method":"prompts/list","params":{}})",
        R"(-
connect_to_match {"name":"Ada"}
get_my_army {}
deploy_unit {"regiment_id":"red-1","x":40,"y":-62,"facing":45}
deploy_army {"placements":[{"regiment_id":"red-2","x":-40,"y":"-62"}]}
get_match_status {})",
        R"(sb
issue_order {"regiment_id":"red-1","kind":"attack","target_regiment_id":"blue-1","reason":"Go"}
issue_orders {"orders":[{"regiment_id":"red-3","kind":"move","x":1,"y":2,"facing":3,"engage":true},{"regiment_id":"red-4","kind":"defend","x":0,"y":0,"radius":9}]}
wait_for_events {"orders":[{"regiment_id":"red-2","kind":"cast","spell":"ward","target_regiment_id":"red-1"}],"timeout_s":0,"detail":"full"}
get_visible_events {"since_event_id":1,"limit":5,"include_noisy":true}
get_unit_details {"regiment_id":"blue-1"})",
        R"(lb
end_turn {"turn":1,"orders":[{"regiment_id":"red-1","kind":"retreat"}],"since_event_id":0}
get_battle_state {}
get_overview {}
list_units {"owner":"all","types":["mage"],"limit":3}
list_rooms {})",
        R"(h
get_hexwar_state {}
submit_hexwar_action {"action":"expand","target_q":2,"target_r":0,"reason":"Grow"})",
        R"(sbd
call_api {"method":"world.spawn","args":{"seat":1,"unit_type":"knights","x":0,"y":10,"facing":90}}
call_api {"method":"world.move","args":{"regiment_id":"blue-1","x":5,"y":14}}
call_api {"method":"world.set","args":{"regiment_id":"red-1","health":10,"morale":0}}
call_api {"method":"world.remove","args":{"regiment_id":"blue-2"}}
call_api {"method":"match.step","args":{"seconds":1}}
call_api {"method":"match.end","args":{}})",
        R"(bd
call_api {"method":"terrain.route","args":{"from_x":0,"from_y":-60,"to_x":9,"to_y":60}}
call_api {"method":"terrain.line_of_sight","args":{"from_x":0,"from_y":-60,"to_x":9,"to_y":0}}
call_api {"method":"canvas.path","args":{"points":[{"x":0,"y":0},[3,4]]}}
call_api {"method":"chat.send","args":{"text":"Hello"}}
show_toast {"text":"Hi","seconds":2}
say {"regiment_id":"red-1","text":"Ho"}
search_api {"query":"ford"})",
        R"lua(sbd
run_script {"code":"local t = terrain.at{x=1,y=2} print(('a b'):gsub('(%w)%s', '%1')) return {t, string.rep('x', 3):find('x+'), table.concat({1,2})}"})lua"};
}

}  // namespace sandtable::fuzz
