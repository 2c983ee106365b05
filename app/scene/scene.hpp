#pragma once

#include <memory>
#include <vector>

#include "app/scene/chronicle.hpp"
#include "app/scene/land.hpp"
#include "app/scene/troop.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// All that is drawn of one viewer's battle. It is made from that viewer's views alone, so it can show nothing hidden.
class Scene {
public:
    /// `past` is of the same viewer's earlier views.
    Scene(std::shared_ptr<const battle::View> view, std::shared_ptr<const Land> land, Chronicle past);

    /// Takes the latest view, and moves the picture towards it for so many wall seconds.
    void advance(std::shared_ptr<const battle::View> view, float seconds, float speed);

    [[nodiscard]] const battle::View& view() const { return *view_; }
    [[nodiscard]] const std::shared_ptr<const battle::View>& shared_view() const { return view_; }
    [[nodiscard]] const Land& land() const { return *land_; }
    [[nodiscard]] const std::shared_ptr<const Land>& shared_land() const { return land_; }
    /// The game time of the picture, a tick or two behind the view's.
    [[nodiscard]] float time() const { return time_; }
    [[nodiscard]] bool is_moving() const { return moving_; }

    /// Last sightings included.
    [[nodiscard]] const std::vector<Troop>& troops() const { return troops_; }
    [[nodiscard]] const Troop* find(battle::RegimentId id) const;
    [[nodiscard]] const Chronicle& chronicle() const { return chronicle_; }

private:
    void take_roll_call();
    [[nodiscard]] Troop follow(const battle::Appearance& look) const;

    std::shared_ptr<const battle::View> view_;
    std::shared_ptr<const Land> land_;
    float time_ = 0;
    bool moving_ = false;
    std::vector<Troop> troops_;
    Chronicle chronicle_;
};

}  // namespace sandtable::app
