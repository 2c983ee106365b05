#include "app/games/battle/story/battle_headlines.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "app/games/battle/scene/battle_stats.hpp"
#include "app/games/battle/scene/effect_timing.hpp"
#include "app/games/battle/story/battle_event_text.hpp"
#include "app/story/headline_queue.hpp"
#include "app/story/lead_changes.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {

namespace {

/// For this long, a blow from the side explains a rout, and another like it is no news.
constexpr Ticks flank_attack_memory = 30_s;
constexpr Ticks goal_headline_interval = 15_s;

/// Turns a viewer's events into headlines, in order of time.
class EventHeadlines {
public:
    explicit EventHeadlines(const BattleNames& names) : names_(&names) {}

    void read(const match::Event& event) {
        if (!(event.alarm && !event.routine) && (has_first_blood_ || event.kind != "volley")) return;
        const EventFacts facts = facts_of(event);
        if (!facts.kind) return;
        if (!has_first_blood_ && draws_blood(facts)) add_first_blood(event, facts);
        using enum battle::EventKind;
        switch (*facts.kind) {
            case clash:
            case charge_stopped: return note_clash(event, facts);
            case flee:
            case slain: return add_rout(event, facts);
            case rally: std::erase(fleeing_, facts.actor); return;
            case army_broken: return add_broken_army(event);
            case place_taken:
            case place_lost:
            case goal_met:
            case goal_failed: return add_goal(event, facts);
            default: return;
        }
    }

    [[nodiscard]] std::vector<Headline> take() { return std::move(headlines_); }

private:
    struct Clash {
        Ticks time;
        EventFacts facts;
        bool is_announced = false;
    };

    [[nodiscard]] bool draws_blood(const EventFacts& facts) const {
        using enum battle::EventKind;
        if (facts.kind != spell) return facts.kind == volley || facts.kind == clash || facts.kind == charge_stopped;
        return std::ranges::any_of(names_->view().rules->spells, [&](const battle::Spell& each) {
            return each.id == facts.spell && each.health < battle::Health{};
        });
    }

    /// The team that gains by a seat's loss, if there is only one other.
    [[nodiscard]] std::optional<Seat> only_enemy_of(Seat seat) const {
        const battle::View& view = names_->view();
        const std::vector<Seat> teams = view.teams.first_seats(view.armies.size());
        if (teams.size() != 2) return std::nullopt;
        return view.teams.same_team(seat, teams.front()) ? teams.back() : teams.front();
    }

    void add_first_blood(const match::Event& event, const EventFacts& facts) {
        has_first_blood_ = true;
        Ticks time = event.time;
        if (facts.kind == battle::EventKind::volley) time += battle::arrow_flight;
        if (facts.kind == battle::EventKind::spell) time += hostile_spell_flight;
        const Seat seat = facts.kind == battle::EventKind::charge_stopped ? facts.target.value_or(facts.actor).seat
                                                                          : facts.actor.seat;
        headlines_.push_back(
            {time, HeadlineKind::first_blood, "First blood", plain_event_text(event, *names_), seat, event.place});
    }

    void note_clash(const match::Event& event, const EventFacts& facts) {
        const auto is_alike = [&](const Clash& other) {
            return other.is_announced && event.time - other.time <= flank_attack_memory &&
                   other.facts.target == facts.target && other.facts.arc >= facts.arc;
        };
        const bool is_news =
            facts.charged && facts.arc != battle::Arc::front && std::ranges::none_of(clashes_, is_alike);
        clashes_.push_back({event.time, facts, is_news});
        if (!is_news) return;
        std::string text = plain_event_text(event, *names_);
        if (!headlines_.empty() && headlines_.back().time == event.time && headlines_.back().text == text) return;
        headlines_.push_back({event.time, HeadlineKind::flank_attack,
                              facts.arc == battle::Arc::rear ? "Rear charge" : "Flank charge", std::move(text),
                              facts.actor.seat, event.place});
    }

    void add_rout(const match::Event& event, const EventFacts& facts) {
        // Runaways who are cut down have had their headline.
        if (std::ranges::count(fleeing_, facts.actor) > 0) return;
        fleeing_.push_back(facts.actor);
        const bool is_slain = facts.kind == battle::EventKind::slain;
        Headline headline{event.time,
                          HeadlineKind::rout,
                          is_slain ? "Wiped out" : "Rout",
                          plain_event_text(event, *names_),
                          only_enemy_of(facts.actor.seat),
                          event.place};
        // The banner has the colour of the side that gains, so the sentence begins with that side where it is known.
        const std::string deed = (is_slain ? "wiped out " : "routed ") + names_->regiment(facts.actor);
        if (const EventFacts* attack = recent_flank_attack_on(facts.actor, event.time)) {
            headline.text = as_sentence(
                fmt::format("{} {} from the {}", names_->regiment(attack->actor), deed, name_of(attack->arc)));
            headline.seat = attack->actor.seat;
        } else if (headline.seat) {
            headline.text = as_sentence(names_->team(*headline.seat) + " " + deed);
        }
        headlines_.push_back(std::move(headline));
    }

    [[nodiscard]] const EventFacts* recent_flank_attack_on(battle::RegimentId target, Ticks now) const {
        for (const Clash& clash : std::views::reverse(clashes_)) {
            if (now - clash.time > flank_attack_memory) break;
            if (clash.facts.target == target && clash.facts.arc != battle::Arc::front) return &clash.facts;
        }
        return nullptr;
    }

    void add_broken_army(const match::Event& event) {
        headlines_.push_back({event.time, HeadlineKind::elimination, "Army broken", plain_event_text(event, *names_)});
    }

    void add_goal(const match::Event& event, const EventFacts& facts) {
        using enum battle::EventKind;
        std::string text = plain_event_text(event, *names_);
        const auto is_same = [&](const Headline& other) {
            return event.time - other.time <= goal_headline_interval && other.text == text;
        };
        if (std::ranges::any_of(headlines_, is_same)) return;
        const bool is_gain = facts.kind == place_taken || facts.kind == goal_met;
        const char* title = is_gain ? "Ground taken" : "Ground lost";
        if (facts.kind == goal_met || facts.kind == goal_failed) title = is_gain ? "Goal met" : "Goal failed";
        headlines_.push_back({event.time, HeadlineKind::goal, title, std::move(text),
                              is_gain ? std::optional(facts.actor.seat) : std::nullopt, event.place});
    }

    const BattleNames* names_;
    std::vector<Headline> headlines_;
    std::vector<Clash> clashes_;
    std::vector<battle::RegimentId> fleeing_;
    bool has_first_blood_ = false;
};

std::string_view how_it_ended(battle::EndReason ending) {
    switch (ending) {
        case battle::EndReason::last_army_standing: return ": no enemy is left standing";
        case battle::EndReason::time_limit: return " on strength, at the time limit";
        case battle::EndReason::all_armies_broken: return ": every army is broken";
        case battle::EndReason::ended_by_host: return ": the host ended the battle";
        case battle::EndReason::goal_reached: return " on goals";
    }
    std::unreachable();
}

Headline battle_result_headline(const battle::BattleResult& result, const BattleNames& names) {
    const Ticks time = names.view().time;
    if (result.winners.empty())
        return {time, HeadlineKind::result, "No winner", fmt::format("Nobody won{}", how_it_ended(result.ending))};
    const Seat winner = result.winners.front();
    const bool is_defeat = !names.view().teams.team_of(winner).includes(names.view().viewer);
    return {time, HeadlineKind::result, is_defeat ? "Defeat" : "Victory",
            as_sentence(fmt::format("{} won{}", names.team(winner), how_it_ended(result.ending))), winner};
}

}  // namespace

std::vector<Headline> battle_headlines(const match::PlayerSnapshot& snapshot, const MatchStats* stats) {
    const BattleNames names(snapshot, stats);
    const battle::View& view = names.view();
    EventHeadlines reader(names);
    for (std::size_t index = snapshot.events.oldest(); index < snapshot.events.size(); ++index)
        reader.read(snapshot.events[index]);
    std::vector<Headline> headlines = reader.take();
    if (stats != nullptr) {
        std::ranges::move(lead_changes(battle_stats(*stats).chance_samples(), view.teams, view.viewer.has_value(),
                                       [&](Seat seat) { return names.team(seat); }),
                          std::back_inserter(headlines));
    }
    if (view.outcome) headlines.push_back(battle_result_headline(*view.outcome, names));
    std::erase_if(headlines, [&](const Headline& headline) { return headline.time > view.time; });
    sort_headlines(headlines);
    return headlines;
}

}  // namespace sandtable::app
