#include "sim/battle/bots/marshal/plan_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::battle::marshal {
namespace {

/// "the great weapons".
std::string troops_text(const View& view, RegimentId id) {
    const VisibleRegiment* regiment = view.find_seen(id);
    if (regiment == nullptr) regiment = view.find_friend(id);
    if (regiment == nullptr) return id.text();
    std::string name = view.type_of(*regiment).id;
    std::ranges::replace(name, '_', ' ');
    return (view.find_own(id) != nullptr ? "the " : fmt::format("{}'s ", id.seat.colour())) + name;
}

std::string job_text(const View& view, const Assignment& job) {
    const std::string troops = troops_text(view, job.regiment);
    const std::string target = troops_text(view, job.target);
    if (job.job == Job::cast) return fmt::format("Cast {} on {}.", view.rules->spells[job.spell].id, target);
    if (job.job == Job::wait) return fmt::format("Hold {} back for now.", troops);
    if (job.job == Job::march) return fmt::format("Move {} to {}.", troops, place_text(job.place));
    if (!job.side) return fmt::format("Send {} at {}.", troops, target);
    return fmt::format("Send {} round {}.", troops, target);
}

}  // namespace

std::string plan_text(const View& view, const Commander& commander) {
    const tactics::Purpose& purpose = commander.army_plan().purpose;
    const std::vector<Assignment>& jobs = commander.plan().assignments;
    return jobs.empty() ? std::string(purpose.plan)
                        : fmt::format("{}. {}", purpose.reason, job_text(view, jobs.back()));
}

}  // namespace sandtable::battle::marshal
