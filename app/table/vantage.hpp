#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/scene/scene.hpp"
#include "sim/match/host.hpp"
#include "sim/match/seat_handle.hpp"

namespace sandtable::app {

/// Decides whose eyes the window looks through. All that is drawn of a room comes through here, so this is the one
/// place that keeps a seated human from seeing more than their army does.
class Vantage {
public:
    Vantage(match::Host& host, std::string room_id);

    /// Takes the room's latest snapshot, and moves the scenes on by so many wall seconds. True if anything changed.
    bool refresh(float seconds);

    [[nodiscard]] match::Host& host() const { return *host_; }
    [[nodiscard]] const std::string& room_id() const { return room_id_; }
    [[nodiscard]] const match::RoomStatus& status() const { return snapshot_->status(); }

    /// True with no human in the match, in a playtest, and once it is over.
    [[nodiscard]] bool may_see_all() const;
    [[nodiscard]] Viewer viewer() const;
    [[nodiscard]] bool is_split() const { return split_ && may_see_all(); }
    /// Neither has any effect unless `may_see_all`.
    void look_through(Viewer viewer);
    void split();

    [[nodiscard]] const Scene& scene() const { return scene_of(viewer()); }
    [[nodiscard]] const match::Outlook& outlook() const { return snapshot_->outlook(viewer()); }
    /// The one scene in view, or in a split each army's.
    [[nodiscard]] std::vector<const Scene*> scenes() const;

    /// The calls of the seat's agent. Null if there is none, or the viewer may not read them.
    [[nodiscard]] const match::CallLog* calls_of(Seat seat) const;
    /// The time left until the 45 s rule moves the seat's idle regiments, if the viewer may know.
    [[nodiscard]] std::optional<Ticks> auto_advance_of(Seat seat) const;

    /// The seat that the person at the window gives orders for.
    [[nodiscard]] std::optional<match::SeatHandle> command() const;

    /// Humans who share the window take turns at it, and between their turns it shows nothing.
    [[nodiscard]] bool is_curtained() const { return is_hot_seat() && !seated_ && !may_see_all(); }
    /// The human whom the match is waiting for, if any.
    [[nodiscard]] std::optional<Seat> next_human() const;
    /// That human then has the last turn played back through their own eyes, before they can give orders.
    void lift_curtain();
    [[nodiscard]] bool is_recapping() const { return recap_ != nullptr; }
    void skip_recap() { recap_.reset(); }

private:
    [[nodiscard]] std::vector<Seat> humans() const;
    [[nodiscard]] bool is_hot_seat() const;
    [[nodiscard]] const Scene& scene_of(Viewer viewer) const {
        return viewer ? scenes_[viewer->index] : scenes_.back();
    }
    void begin_match();
    void follow_agents();
    [[nodiscard]] std::shared_ptr<const battle::View> view_to_show(const match::Outlook& outlook) const;

    match::Host* host_;
    std::string room_id_;
    std::shared_ptr<const match::RoomSnapshot> snapshot_;
    /// One for each seat, and last the spectator's.
    std::vector<Scene> scenes_;
    Viewer chosen_;
    bool split_ = false;
    /// In the hot seat: who has lifted the curtain, and in which turn.
    std::optional<Seat> seated_;
    std::optional<int> seated_in_turn_;
    std::shared_ptr<const std::vector<std::any>> recap_;
    float recap_ticks_ = 0;

    std::array<std::shared_ptr<const match::Agent>, most_seats> agents_;
    int calls_version_ = 0;
};

}  // namespace sandtable::app
