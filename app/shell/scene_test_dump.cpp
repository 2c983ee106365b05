#include "app/shell/scene_test_dump.hpp"

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

void note_scene_facts(const Desk& desk) {
    using namespace ui::probe;
    const match::RoomStatus& status = desk.status();
    note_fact("phase", name_of(status.phase));
    note_fact("room", status.room_id);
    note_fact("game", status.game);
    note_number("match", status.match_number);
    note_number("turn", status.turn.value_or(0));
    note_fact("result", status.result_text());
    note_fact("notice", desk.notice() ? desk.notice()->text : "");
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        note_fact(fmt::format("status.{}", seat.colour()), status.status_of(seat));
    }
    const Vantage& vantage = desk.vantage();
    if (vantage.is_curtained()) return;

    const Viewer viewer = vantage.scene().viewer();
    note_fact("view", viewer ? viewer->colour() : "all");
    note_number("time", vantage.time().amount());
    note_fact("source", vantage.is_in_replay() ? "replay" : vantage.is_live() ? "live" : "rewound");
    note_number("playing", !vantage.is_live() && vantage.reel()->is_playing() ? 1 : 0);
    note_number("recap", vantage.is_recapping() ? 1 : 0);
    note_number("skipping", desk.is_skipping_turns() ? 1 : 0);
    note_number("at_rest", desk.is_at_rest() ? 1 : 0);
    note_projection(desk.panes().front().camera.world_to_clip());
    face_of(desk).note_facts(desk);
}

}  // namespace sandtable::app
