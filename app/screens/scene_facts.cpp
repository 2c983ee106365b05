#include "app/screens/scene_facts.hpp"

#include <fmt/format.h>

#include "app/ui/probe.hpp"

namespace sandtable::app {

void note_scene_facts(const Desk& desk) {
    using namespace ui::probe;
    const match::RoomStatus& status = desk.status();
    note_fact("phase", name_of(status.phase));
    note_number("match", status.match_number);
    note_number("turn", status.turn.value_or(0));
    note_fact("result", status.result_text());
    note_fact("notice", desk.notice() ? desk.notice()->text : "");
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        note_fact(fmt::format("status.{}", seat.colour()), status.status_of(seat));
    }
    const Vantage& vantage = desk.vantage();
    if (vantage.is_curtained()) return;

    const battle::View& view = desk.view();
    note_fact("view", view.viewer ? view.viewer->colour() : "all");
    note_number("time", view.time.amount());
    note_fact("source", vantage.is_in_replay() ? "replay" : vantage.is_live() ? "live" : "rewound");
    note_number("playing", !vantage.is_live() && vantage.reel()->is_playing() ? 1 : 0);
    note_number("curves_from", vantage.scene().chronicle().musters().front().time.amount());
    note_number("recap", vantage.is_recapping() ? 1 : 0);
    note_number("skipping", desk.is_skipping_turns() ? 1 : 0);
    note_number("at_rest", desk.is_at_rest() ? 1 : 0);
    note_projection(desk.panes().front().camera.world_to_clip());
    std::vector<std::string> selection;
    for (const battle::RegimentId id : desk.controls().commander().selection()) selection.push_back(id.text());
    note_fact("selection", listed(selection, "and"));
    for (const Troop& troop : vantage.scene().troops()) {
        const std::string id = troop.look.id.text();
        note_number(id + ".x", troop.look.pose.position.x.amount());
        note_number(id + ".y", troop.look.pose.position.y.amount());
        note_number(id + ".facing", troop.look.pose.facing.degrees());
        note_fact(id + ".activity",
                  troop.look.activity == battle::Activity::charging ? "charging" : name_of(troop.look.activity));
        const battle::OwnRegiment* own = view.find_own(troop.look.id);
        if (own != nullptr && own->order) note_fact(id + ".order", order_text(*own->order, *view.rules));
    }
}

}  // namespace sandtable::app
