#include "sim/battle/model/route_graph.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace sandtable::battle {
namespace {

constexpr std::size_t no_corner = 0xFFFF'FFFF;
/// A corner must save this much to be worth turning at.
constexpr Length turning_cost = 20_cm;
/// Weighted A*: overrating the distance left makes a search head for the goal. On a map at the limits, this
/// makes it several times as fast, and its paths about 5% slower.
constexpr Ratio large_graph_weight = 150_percent;
/// A search that avoids some legs often has no path, and would settle every corner to find that out.
constexpr int max_settled_with_barred_legs = 150;

struct Visit {
    std::size_t corner = 0;
    Point place;
    /// A lower bound, times the search's weight.
    Length least_to_go;
    Length spent = RouteGraph::impassable;
    std::size_t came_from = no_corner;
    bool settled = false;
};

/// An entry in A*'s open list. It is packed so that the lowest estimate sorts first, and ties go by corner number.
class OpenNode {
public:
    OpenNode(Length estimate, std::size_t visit, bool is_measured)
        : bits_(static_cast<std::uint64_t>(estimate.count) << 32U | visit << 1U | (is_measured ? 1U : 0U)) {}

    [[nodiscard]] Length estimate() const { return {static_cast<std::int32_t>(bits_ >> 32U)}; }
    [[nodiscard]] std::size_t visit() const { return (bits_ & no_corner) >> 1U; }
    /// If false, the estimate assumes that the leg from the start is open ground.
    [[nodiscard]] bool is_measured() const { return (bits_ & 1U) != 0; }

    /// Reversed, because a standard heap keeps its greatest element on top.
    friend bool operator<(OpenNode a, OpenNode b) { return a.bits_ > b.bits_; }

private:
    std::uint64_t bits_;
};

std::span<Length> legs_of(Point point, std::size_t corners, RouteGraph::KnownLegs& known) {
    if (std::exchange(known.point, point) != point || known.costs.empty()) known.costs.assign(corners, 0_m);
    return known.costs;
}

}  // namespace

/// An A* search that measures a leg only when the leg could be part of the cheapest path.
class RouteGraph::Search {
public:
    Search(const RouteGraph& graph, Segment trip, Length to_beat, const LegFilter& is_barred, EndLegs& known,
           Ratio weight = 100_percent)
        : graph_(&graph),
          is_barred_(&is_barred),
          trip_(trip),
          cheapest_(to_beat),
          first_legs_(legs_of(trip.from, graph.corners_.size(), known.from_start)),
          last_legs_(legs_of(trip.to, graph.corners_.size(), known.to_goal)) {
        visits_.clear();
        open_.clear();
        for (std::size_t corner = 0; corner < graph.corners_.size(); ++corner) {
            const Point place = graph.corners_[corner];
            // A quick rejection with no square root: no path through such a corner can be short enough.
            if (!within(trip.from + trip.to, place + place, cheapest_)) continue;
            const Length least_to_go = distance(place, trip.to) + turning_cost;
            const Length least_spent = distance(trip.from, place);
            if (least_spent + least_to_go >= cheapest_) continue;
            const Length rated_to_go = weight == 100_percent ? least_to_go : least_to_go * weight;
            open_.emplace_back(least_spent + rated_to_go, visits_.size(), false);
            visits_.push_back({corner, place, rated_to_go});
        }
        std::make_heap(open_.begin(), open_.end());
    }

    /// Empty if no path through a corner is cheaper than `to_beat`, or none is found within `max_settled` corners.
    std::optional<Path> run(int max_settled = std::numeric_limits<int>::max()) {
        while (!open_.empty() && open_.front().estimate() < cheapest_ && max_settled > 0) {
            std::pop_heap(open_.begin(), open_.end());
            const OpenNode node = open_.back();
            open_.pop_back();
            if (visits_[node.visit()].settled) continue;
            max_settled -= node.is_measured() ? 1 : 0;
            node.is_measured() ? settle(node.visit()) : try_straight_to(node.visit());
        }
        if (last_corner_ == no_corner) return std::nullopt;
        Path path{{trip_.to}, cheapest_};
        for (std::size_t at = last_corner_; at != no_corner; at = visits_[at].came_from)
            path.waypoints.push_back(visits_[at].place);
        std::ranges::reverse(path.waypoints);
        return path;
    }

private:
    [[nodiscard]] bool allows(const Segment& leg) const { return !*is_barred_ || !(*is_barred_)(leg); }

    [[nodiscard]] Length measured(Length& known, const Segment& leg) const {
        if (known == 0_m) known = graph_->cost_(leg);
        return known;
    }

    void reach(std::size_t at, Length spent, std::size_t came_from) {
        visits_[at].spent = spent;
        visits_[at].came_from = came_from;
        open_.emplace_back(spent + visits_[at].least_to_go, at, true);
        std::push_heap(open_.begin(), open_.end());
    }

    void try_straight_to(std::size_t at) {
        const Length cost = measured(first_legs_[visits_[at].corner], {trip_.from, visits_[at].place});
        if (cost < impassable && cost <= visits_[at].spent && allows({trip_.from, visits_[at].place}))
            reach(at, cost, no_corner);
    }

    void settle(std::size_t at) {
        visits_[at].settled = true;
        const Length leaving = visits_[at].spent + turning_cost;
        if (const Length whole = leaving + measured(last_legs_[visits_[at].corner], {visits_[at].place, trip_.to});
            whole < cheapest_ && allows({visits_[at].place, trip_.to})) {
            cheapest_ = whole;
            last_corner_ = at;
        }
        const std::span known_legs = graph_->legs_from(visits_[at].corner);
        for (std::size_t next = 0; next < visits_.size(); ++next) {
            const Visit& visit = visits_[next];
            if (known_legs[visit.corner].load(std::memory_order_relaxed) == impassable.count) continue;
            const Length most_worth = std::min(visit.spent, cheapest_ - visit.least_to_go) - leaving;
            if (most_worth <= 0_m || visit.settled || !within(visits_[at].place, visit.place, most_worth)) continue;
            if (const Length leg = graph_->leg(visits_[at].corner, visit.corner);
                leg < most_worth && allows({visits_[at].place, visit.place}))
                reach(next, leaving + leg, at);
        }
    }

    const RouteGraph* graph_;
    const LegFilter* is_barred_;
    Segment trip_;
    Length cheapest_;
    std::span<Length> first_legs_;
    std::span<Length> last_legs_;
    std::size_t last_corner_ = no_corner;
    /// `visits_` has the corners that are near enough to matter. Both lists reuse their memory between searches.
    static inline thread_local std::vector<Visit> kept_visits;
    static inline thread_local std::vector<OpenNode> kept_open;
    std::vector<Visit>& visits_ = kept_visits;
    std::vector<OpenNode>& open_ = kept_open;
};

RouteGraph::RouteGraph(std::vector<Point> corners, LegCost cost)
    : corners_(std::move(corners)), cost_(std::move(cost)), legs_(corners_.size() * corners_.size()) {}

Length RouteGraph::leg(std::size_t from, std::size_t to) const {
    const std::size_t count = corners_.size();
    Length cost{legs_[from * count + to].load(std::memory_order_relaxed)};
    if (cost == 0_m) {
        // Always measured from the same end, so that rounding gives the same cost whichever direction is asked for
        // first.
        cost = cost_({corners_[std::max(from, to)], corners_[std::min(from, to)]});
        legs_[from * count + to].store(cost.count, std::memory_order_relaxed);
        legs_[to * count + from].store(cost.count, std::memory_order_relaxed);
    }
    return cost;
}

void RouteGraph::warm_up(const RouteGraph* twin) const {
    if (corners_.size() <= max_corners_for_exact_paths) return;
    for (std::size_t from = 0; from < corners_.size(); ++from) {
        for (std::size_t to = 0; to < from; ++to) {
            if (twin == nullptr || twin->leg(from, to) != impassable) {
                std::ignore = leg(from, to);
                continue;
            }
            legs_[from * corners_.size() + to].store(impassable.count, std::memory_order_relaxed);
            legs_[to * corners_.size() + from].store(impassable.count, std::memory_order_relaxed);
        }
    }
}

std::optional<RouteGraph::Path> RouteGraph::cheapest_detour(Point from, Point to, Length to_beat) const {
    EndLegs known;
    return cheapest_detour(from, to, to_beat, known);
}

std::optional<RouteGraph::Path> RouteGraph::cheapest_detour(Point from, Point to, Length to_beat,
                                                            EndLegs& known) const {
    return Search(*this, {from, to}, to_beat, {}, known).run();
}

std::optional<RouteGraph::Path> RouteGraph::cheapest_path(Point from, Point to, const LegFilter& is_barred) const {
    const Length straight = is_barred && is_barred({from, to}) ? impassable : cost_({from, to});
    const Length direct_distance = distance(from, to);
    EndLegs known;
    if (straight > direct_distance + turning_cost && corners_.size() > max_corners_for_exact_paths) {
        Search search(*this, {from, to}, straight, is_barred, known, large_graph_weight);
        if (auto path = is_barred ? search.run(max_settled_with_barred_legs) : search.run()) return path;
    } else if (straight > direct_distance + turning_cost) {
        // Most detours are short, and a search limited to short detours has few corners to try.
        for (const Length detour : {10_m, 40_m, impassable}) {
            if (auto path =
                    Search(*this, {from, to}, std::min(direct_distance + detour, straight), is_barred, known).run())
                return path;
            if (direct_distance + detour >= straight) break;
        }
    }
    return straight < impassable ? std::optional(Path{{to}, straight}) : std::nullopt;
}

}  // namespace sandtable::battle
