#include "app/games/battle/scene/director/shot_chooser.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/scene/regiment_visual.hpp"

namespace sandtable::app {
namespace {

// Times are in seconds of wall time.

/// The camera goes to an action this early. It is more than the shortest shot, so that no shot delays it too long.
constexpr float longest_lead_s = 4.5F;
constexpr float earliest_lead_s = 6.5F;
/// How long after it is due that an action keeps its full value.
constexpr float impact_lasts_s = 0.9F;
/// An action of this value cuts a shot short.
constexpr float urgent_value = 48;
constexpr float pause_before_winners_s = 1.5F;
constexpr std::size_t remembered_shots = 4;

/// The share of its interest that an action has, `lead` before it is due.
float timeliness(CameraShotKind kind, float lead) {
    // Too early to interrupt a shot for, but better than starting one of something else.
    if (lead > longest_lead_s) return lead < earliest_lead_s ? 0.45F : 0;
    if (lead > -impact_lasts_s) return 1 - 0.03F * std::max(lead, 0.0F);
    if (kind == CameraShotKind::rout) return lead > -5 ? 0.6F : 0;
    return lead > -2.5F ? 0.5F : 0;
}

/// How long a shot lasts if nothing in it or outside it is due.
float usual_length(CameraShotKind kind, bool is_waiting) {
    if (kind == CameraShotKind::overview) return is_waiting ? longest_shot_s - 1 : 6;
    if (kind == CameraShotKind::melee) return 6;
    return kind == CameraShotKind::regiment || kind == CameraShotKind::volley ? 5 : 4;
}

}  // namespace

const Shot& ShotChooser::update(const battle::View& view, const TerrainVisual& terrain, const Camera& camera,
                                const DirectorCue& cue, float seconds) {
    tracker_.update(view);
    now_ = to_float(view.time);
    favoured_place_ = cue.favoured_place;
    is_waiting_ = cue.state == PlayState::waiting;
    has_shown_plans_ =
        is_waiting_ && (has_shown_plans_ || (shot_.number > 0 && shot_.kind == CameraShotKind::overview));
    const bool is_over = view.stage == battle::BattleStage::finished;
    speed_ = is_waiting_ || is_over ? 1 : cue.speed;
    const bool is_first = shot_.number == 0;
    // The last shot plays out although the clock has stopped, and then rests.
    if (cue.state != PlayState::paused || is_over) shot_.age = std::min(shot_.age + seconds, longest_shot_s);
    const ShotSetting setting{view, tracker_, terrain, camera, speed_};

    if (!cue.focus.empty()) {
        std::vector<battle::RegimentId> subjects;
        std::ranges::transform(cue.focus, std::back_inserter(subjects), regiment_id);
        if (is_first) cut_to(CameraShotKind::replay, std::move(subjects), setting);
    } else if (is_over) {
        cut_to_winners_when_due(setting, seconds);
    } else if (view.stage == battle::BattleStage::battle) {
        cut_to_action_when_due(setting, cue.state == PlayState::paused);
    } else if (is_first) {
        cut_to(CameraShotKind::overview, {}, setting);
    }
    return shot_;
}

void ShotChooser::cut_to_winners_when_due(const ShotSetting& setting, float seconds) {
    seconds_since_end_ += seconds;
    const bool is_due =
        shot_.age >= longest_shot_s || (shot_.age >= shortest_shot_s && seconds_since_end_ >= pause_before_winners_s);
    if (shot_.number == 0 || (is_due && shot_.kind != CameraShotKind::winners))
        cut_to(CameraShotKind::winners, winning_regiments(setting.view), setting);
}

void ShotChooser::cut_to_action_when_due(ShotSetting setting, bool is_paused) {
    constexpr float usual_look_ahead_s = 4;
    constexpr float longest_look_ahead_s = 10;
    const Option best = best_option();
    if (shot_.number > 0 && (is_paused || !is_time_to_cut(best))) return;
    if (best.action == nullptr) return cut_to(CameraShotKind::overview, {}, setting);
    const float lead = best.lead.value_or(0);
    setting.look_ahead = std::min((lead > 0 ? lead : usual_look_ahead_s) * speed_, longest_look_ahead_s);
    cut_to(best.action->kind, subjects_for(*best.action), setting);
}

float ShotChooser::interest_in(const BattleAction& action) const {
    constexpr float favoured_radius = 25;
    if (!favoured_place_) return action.interest;
    const auto is_near = [&, place = *favoured_place_](battle::RegimentId id) {
        const RegimentTrack* track = tracker_.find(id);
        return track != nullptr && glm::distance(track->footprint.centre, place) < favoured_radius;
    };
    return action.interest * (is_near(action.subject) || is_near(action.other.value_or(action.subject)) ? 2.5F : 0.1F);
}

ShotChooser::Option ShotChooser::weigh(const BattleAction& action) const {
    if (action.due) {
        const float lead = (*action.due - now_) / speed_;
        return {&action, is_waiting_ ? 0 : interest_in(action) * timeliness(action.kind, lead), lead};
    }
    const auto times_shown = std::ranges::count_if(
        recent_subjects_, [&](battle::RegimentId id) { return id == action.subject || id == action.other; });
    const bool is_same_army = !recent_subjects_.empty() && recent_subjects_.back().seat == action.subject.seat;
    return {&action, interest_in(action) * std::pow(0.55F, static_cast<float>(times_shown)) *
                         (action.kind == shot_.kind ? 0.85F : 1) * (is_same_army ? 0.9F : 1)};
}

ShotChooser::Option ShotChooser::best_option() const {
    Option best;
    if (shot_.number == 0 || (is_waiting_ && shot_.kind != CameraShotKind::overview)) {
        best.value = is_waiting_ ? 100 : urgent_value;
    } else if (shot_.kind != CameraShotKind::overview) {
        best.value = 6 + 9 * static_cast<float>(close_shots_in_a_row_);
    }
    for (const BattleAction& action : tracker_.actions()) {
        if (const Option option = weigh(action); option.value > best.value) best = option;
    }
    return best;
}

ShotChooser::Option ShotChooser::best_in_frame() const {
    Option best;
    for (const BattleAction& action : tracker_.actions()) {
        if (!action.due || !is_in_frame(action)) continue;
        if (const Option option = weigh(action); option.value > best.value) best = option;
    }
    return best;
}

bool ShotChooser::is_in_frame(const BattleAction& action) const {
    const auto has = [&](battle::RegimentId id) { return std::ranges::count(shot_.subjects, id) > 0; };
    const bool needs_other = action.kind == CameraShotKind::charge || action.kind == CameraShotKind::spell;
    return has(action.subject) && (!needs_other || has(action.other.value_or(action.subject)));
}

bool ShotChooser::is_time_to_cut(const Option& best) const {
    if (shot_.age < shortest_shot_s) return false;
    if (shot_.age >= longest_shot_s || (is_waiting_ && !has_shown_plans_)) return true;
    if (!shot_.subjects.empty() && tracker_.find(shot_.subjects.front()) == nullptr) return true;
    const Option held = best_in_frame();
    const bool is_urgent =
        best.lead && best.value >= urgent_value && best.action != nullptr && !is_in_frame(*best.action);
    if (!held.lead) return is_urgent || shot_.age >= usual_length(shot_.kind, is_waiting_);

    // The camera leaves an action that is still to come only at the last moment, and for a clearly better one.
    if (*held.lead > -impact_lasts_s && is_urgent && best.lead < 1.5F && best.value > held.value * 1.15F) return true;
    if (*held.lead <= -impact_lasts_s) return is_urgent && best.value > held.value;
    // Better now than at the limit, in the middle of the impact.
    return *held.lead > 1.5F && shot_.age + *held.lead + impact_lasts_s > longest_shot_s;
}

std::vector<battle::RegimentId> ShotChooser::subjects_for(const BattleAction& action) const {
    std::vector<battle::RegimentId> subjects;
    const auto add = [&](const BattleAction& each) {
        for (const battle::RegimentId id : {each.subject, each.other.value_or(each.subject)}) {
            if (std::ranges::count(subjects, id) == 0) subjects.push_back(id);
        }
    };
    const auto place_of = [&](const BattleAction& each) {
        const bool happens_to_other = each.kind == CameraShotKind::charge || each.kind == CameraShotKind::spell;
        const RegimentTrack* track = tracker_.find(happens_to_other ? each.other.value_or(each.subject) : each.subject);
        return track != nullptr ? track->footprint.centre : glm::vec2();
    };
    add(action);
    // More happens during a shot in fast play, so it takes in more.
    const float reach = std::min(22 * std::max(std::sqrt(speed_), 1.0F), 70.0F);
    for (const BattleAction& other : tracker_.actions()) {
        const Option option = weigh(other);
        const bool is_due_in_this_shot = !is_waiting_ && option.lead > -impact_lasts_s && option.lead < earliest_lead_s;
        const bool counts = (is_due_in_this_shot && other.kind != CameraShotKind::spell) ||
                            (speed_ > 3 && other.kind == CameraShotKind::melee);
        if (counts && glm::distance(place_of(other), place_of(action)) < reach) add(other);
    }
    return subjects;
}

std::vector<battle::RegimentId> ShotChooser::winning_regiments(const battle::View& view) const {
    constexpr float group_radius = 16;
    const auto has_won = [&](const RegimentTrack& track) {
        return view.outcome && std::ranges::count(view.outcome->winners, track.id.seat) > 0 &&
               track.activity != battle::Activity::fleeing;
    };
    std::vector<battle::RegimentId> largest;
    for (const RegimentTrack& middle : tracker_.regiments()) {
        if (!has_won(middle)) continue;
        std::vector<battle::RegimentId> group{middle.id};
        for (const RegimentTrack& other : tracker_.regiments()) {
            if (other.id != middle.id && has_won(other) &&
                glm::distance(other.footprint.centre, middle.footprint.centre) < group_radius)
                group.push_back(other.id);
        }
        if (group.size() > largest.size()) largest = std::move(group);
    }
    return largest;
}

void ShotChooser::cut_to(CameraShotKind kind, std::vector<battle::RegimentId> subjects, const ShotSetting& setting) {
    Shot next{shot_.number + 1, kind, std::move(subjects)};
    choose_angle(next, shot_.number > 0 ? &shot_ : nullptr, setting);
    shot_ = std::move(next);
    close_shots_in_a_row_ = shot_.subjects.empty() ? 0 : close_shots_in_a_row_ + 1;
    if (!shot_.subjects.empty()) recent_subjects_.push_back(shot_.subjects.front());
    if (recent_subjects_.size() > remembered_shots) recent_subjects_.pop_front();
}

}  // namespace sandtable::app
