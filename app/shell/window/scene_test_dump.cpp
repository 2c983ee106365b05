#include "app/shell/window/scene_test_dump.hpp"

#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

void record_scene_facts(const MatchController& controller) {
    using namespace ui::test_dump;
    const match::RoomStatus& status = controller.status();
    record_fact("phase", name_of(status.phase));
    record_fact("room", status.room_id);
    record_fact("game", status.game);
    record_number("match", status.match_number);
    record_number("turn", status.turn.value_or(0));
    record_number("speed", status.clock.speed.value_or(0));
    record_fact("result", status.result_text());
    record_fact("notice", controller.notice() ? controller.notice()->text : "");
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        record_fact(fmt::format("status.{}", seat.colour()), status.status_of(seat));
    }
    const MatchPresenter& presenter = controller.presenter();
    if (presenter.is_curtained()) return;

    const Viewer viewer = presenter.scene().viewer();
    record_fact("view", viewer ? viewer->colour() : "all");
    record_number("time", presenter.client().time().amount());
    record_fact("source", presenter.is_in_replay() ? "replay" : presenter.is_live() ? "live" : "rewound");
    record_number("playing", !presenter.is_live() && presenter.replay_client()->is_playing() ? 1 : 0);
    record_number("recap", presenter.is_recapping() ? 1 : 0);
    record_number("skipping", controller.is_skipping_turns() ? 1 : 0);
    record_number("at_rest", controller.is_at_rest() ? 1 : 0);
    record_projection(controller.viewports().all().front().camera.world_to_clip());
    controller.hud().record_test_dump(controller);
}

}  // namespace sandtable::app
