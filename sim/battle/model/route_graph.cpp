#include "sim/battle/model/route_graph.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sandtable::battle {
namespace {

/// Small enough that a few of them can be added up.
constexpr Length impassable{std::numeric_limits<std::int32_t>::max() / 4};
constexpr std::size_t no_corner = std::numeric_limits<std::size_t>::max();
/// A corner must save this much to be worth the wheel.
constexpr Length turning_cost = 20_cm;

struct Visit {
    Length spent = impassable;
    Length least_to_go;
    std::size_t came_from = no_corner;
    bool settled = false;
};

std::size_t most_promising(const std::vector<Visit>& visits, Length to_beat) {
    std::size_t best = no_corner;
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const Length estimate = visits[i].spent + visits[i].least_to_go;
        if (!visits[i].settled && estimate < to_beat) {
            best = i;
            to_beat = estimate;
        }
    }
    return best;
}

}  // namespace

RouteGraph::RouteGraph(std::vector<Point> corners, const LegCost& cost)
    : corners_(std::move(corners)), legs_(corners_.size() * corners_.size()) {
    const std::size_t count = corners_.size();
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            legs_[a * count + b] = legs_[b * count + a] = cost({corners_[a], corners_[b]}).value_or(impassable);
        }
    }
}

std::optional<Length> RouteGraph::leg(std::size_t from, std::size_t to) const {
    const Length cost = legs_[from * corners_.size() + to];
    return cost < impassable ? std::optional(cost) : std::nullopt;
}

std::optional<RouteGraph::Path> RouteGraph::cheapest_path(Point from, Point to, const LegCost& cost) const {
    Length cheapest = cost({from, to}).value_or(impassable);
    if (cheapest <= distance(from, to) + turning_cost) return Path{{to}, cheapest};

    // A*, with the legs from the start and to the goal measured only where they could beat the best so far.
    std::vector<Visit> visits(corners_.size());
    for (std::size_t i = 0; i < visits.size(); ++i) {
        visits[i].least_to_go = distance(corners_[i], to) + turning_cost;
        if (distance(from, corners_[i]) + visits[i].least_to_go < cheapest) {
            visits[i].spent = cost({from, corners_[i]}).value_or(impassable);
        }
    }
    std::size_t last_corner = no_corner;
    for (std::size_t at = most_promising(visits, cheapest); at != no_corner; at = most_promising(visits, cheapest)) {
        visits[at].settled = true;
        const Length leaving = visits[at].spent + turning_cost;
        if (const Length total = leaving + cost({corners_[at], to}).value_or(impassable); total < cheapest) {
            cheapest = total;
            last_corner = at;
        }
        for (std::size_t next = 0; next < visits.size(); ++next) {
            const Length spent = leaving + legs_[at * visits.size() + next];
            if (visits[next].settled || spent >= visits[next].spent) continue;
            visits[next].spent = spent;
            visits[next].came_from = at;
        }
    }
    if (cheapest >= impassable) return std::nullopt;

    Path path{{to}, cheapest};
    for (std::size_t at = last_corner; at != no_corner; at = visits[at].came_from)
        path.waypoints.push_back(corners_[at]);
    std::ranges::reverse(path.waypoints);
    return path;
}

}  // namespace sandtable::battle
