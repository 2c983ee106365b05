#include "app/games/battle/audio/battle_sounds.hpp"

#include <glm/geometric.hpp>

#include "app/audio/horn_calls.hpp"
#include "app/games/battle/audio/sound_bank.hpp"
#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/scene/effect_timing.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// While lockstep waits, a melee drops to this share of its level. Unless its figures go on moving, it then dies away
/// over that many seconds.
constexpr float waiting_melee_gain = 0.35F;
constexpr float waiting_melee_s = 12;

int sound_source_of(battle::RegimentId id) {
    return id.seat.number() * 1000 + id.number;
}

/// A pitch near 1, so that no two regiments or volleys sound quite alike.
float varied_pitch(int key) {
    return VisualNoise(key).between(0.92F, 1.08F);
}

/// A few men make less noise than a full regiment.
float crowd_gain(int models, bool mounted) {
    return std::clamp(std::sqrt(static_cast<float>(models) / (mounted ? 10.0F : 24.0F)), 0.35F, 1.2F);
}

/// The middle of a regiment's front rank.
glm::vec2 front_rank_of(const battle::VisibleRegiment& regiment, const battle::View& view) {
    const GroundRect ground = GroundRect::of(view.formation_of(regiment));
    return ground.at({ground.half_size.x, 0});
}

/// A spell has the sound of the style that it is drawn in. Spells that share a style differ in pitch.
audio::Cue spell_cue(battle::SpellIndex index, const battle::Rulebook& rules) {
    using namespace battle_sound;
    constexpr std::array by_style{&fireball, &terror, &ward, &haste, &mend};
    constexpr std::array pitches{1.0F, 0.84F, 1.19F, 0.75F, 1.33F};
    const SpellStyle style = style_of(rules.spells[index]);
    std::size_t earlier = 0;
    for (battle::SpellIndex other = 0; other < index; ++other)
        earlier += style_of(rules.spells[other]) == style ? 1U : 0U;
    return {.sound = by_style[std::to_underlying(style)], .pitch = pitches[earlier % pitches.size()], .carry = 0.25F};
}

/// The seconds until a spell in the air lands at that place. The rules have applied it already, but the rout that it
/// causes is not seen until then.
float spell_delay_at(Point place, const battle::View& view) {
    float delay_s = 0;
    for (const battle::ProjectileEffect& effect : view.effects) {
        if (effect.spell && within(effect.to, place, 3_m))
            delay_s = std::max(delay_s, impact_time(effect, *view.rules) - to_float(view.time));
    }
    return delay_s;
}

const audio::Sound& gait_sound(battle::Activity activity, bool mounted) {
    const bool hurries = activity == battle::Activity::charging || activity == battle::Activity::fleeing;
    if (mounted) return hurries ? battle_sound::gallop : battle_sound::hooves;
    return hurries ? battle_sound::run : battle_sound::march;
}

}  // namespace

void BattleSounds::add_cues(const Scene& scene, float seconds, float speed, audio::Cues& cues) {
    const BattleScene& shown = battle_scene(scene);
    const bool is_first = !view_ || shown.view().time < view_->time;
    if (is_first) {
        *this = {};
        still_s_ = waiting_melee_s;
    } else {
        still_s_ = shown.time() > time_ ? 0 : still_s_ + seconds;
    }
    time_ = shown.time();
    if (shown.shared_view() != view_) take_view(shown.shared_view());

    // At high speed the one-shots come thick and fast, so each is quieter.
    const float gain = std::pow(std::clamp(speed, 1.0F, 8.0F), -0.3F);
    const auto overdue_s = [&](const TimedCue& timed) {
        return shown.clock().age_of(to_float(timed.time)) - timed.delay_s;
    };
    for (const TimedCue& timed : scheduled_) {
        if (is_first || overdue_s(timed) < 0 || overdue_s(timed) > std::max(speed, 2.0F)) continue;
        cues.one_shots.push_back(timed.cue);
        cues.one_shots.back().gain *= gain;
    }
    std::erase_if(scheduled_, [&](const TimedCue& timed) { return overdue_s(timed) >= 0; });

    if (view_->stage == battle::BattleStage::finished) return;
    cues.loops.push_back({.sound = &battle_sound::wind, .pitch = 0.9F, .pan = -0.7F, .source = 0});
    cues.loops.push_back({.sound = &battle_sound::wind, .pitch = 1.07F, .pan = 0.7F, .source = 5});
    for (const auto& [source, track] : tracks_) add_loops(track, speed, scene.has_ambient_motion(), cues.loops);
}

void BattleSounds::take_view(const std::shared_ptr<const battle::View>& view) {
    std::map<int, Track> tracks;
    const auto follow_each = [&](const auto& regiments) {
        for (const battle::VisibleRegiment& regiment : regiments)
            tracks[sound_source_of(regiment.id)] = follow(regiment, *view);
    };
    follow_each(view->own);
    follow_each(view->allies);
    follow_each(view->seen);
    for (const battle::ProjectileEffect& effect : view->effects) {
        if (!view_ || effect.time > view_->time) schedule_effect(effect, *view->rules);
    }
    tracks_ = std::move(tracks);
    view_ = view;
}

BattleSounds::Track BattleSounds::follow(const battle::VisibleRegiment& regiment, const battle::View& view) {
    Track track{regiment};
    // A regiment that has only now come into sight makes no sound for what it did unseen.
    if (const auto known = tracks_.find(sound_source_of(regiment.id)); known != tracks_.end()) {
        const Track& before = known->second;
        const float elapsed_s = to_float(view.time - view_->time);
        track.speed = elapsed_s > 0 ? to_float(distance(before.state.pose.position, regiment.pose.position)) / elapsed_s
                                    : before.speed;
        track.charged_at = before.charged_at;
        schedule_change(before, regiment, view);
    }
    if (regiment.activity == battle::Activity::charging) track.charged_at = view.time;
    return track;
}

void BattleSounds::schedule_change(const Track& before, const battle::VisibleRegiment& regiment,
                                   const battle::View& view) {
    using enum battle::Activity;
    const battle::Activity was = before.state.activity;
    if (regiment.activity == was || !before.state.on_field()) return;
    const glm::vec2 place = to_metres(regiment.pose.position);
    // Each army's horn has its own key.
    const float horn_pitch = std::exp2(static_cast<float>(regiment.id.seat.index) / 6);
    if (regiment.activity == fighting) {
        const bool has_charged = before.charged_at && view_->time - *before.charged_at < 1_s;
        const bool mounted = view.type_of(regiment).mounted;
        scheduled_.push_back({view.time,
                              0,
                              {.sound = has_charged ? &battle_sound::charge_crash : &battle_sound::clash,
                               .place = front_rank_of(regiment, view),
                               .gain = crowd_gain(regiment.models, mounted) * (has_charged && !mounted ? 0.7F : 1),
                               .pitch = varied_pitch(view.time.count) * (mounted ? 0.92F : 1.05F)}});
    } else if (before.state.steady() && !regiment.steady()) {
        // The last rout's horn would clash with the fanfare.
        if (view.outcome) return;
        scheduled_.push_back({view.time,
                              spell_delay_at(regiment.pose.position, view),
                              {.sound = &audio::rout_horn, .place = place, .pitch = horn_pitch, .carry = 0.55F}});
    } else if (was == fleeing && regiment.steady()) {
        scheduled_.push_back(
            {view.time, 0, {.sound = &audio::rally_horn, .place = place, .pitch = horn_pitch, .carry = 0.4F}});
    }
}

void BattleSounds::schedule_effect(const battle::ProjectileEffect& effect, const battle::Rulebook& rules) {
    audio::Cue landing = effect.spell ? spell_cue(*effect.spell, rules)
                                      : audio::Cue{.sound = &battle_sound::volley_fall,
                                                   .gain = crowd_gain(effect.models, false),
                                                   .pitch = varied_pitch(effect.time.count + effect.from.x.count)};
    landing.place = to_metres(effect.to);
    audio::Cue launch = landing;
    launch.sound = effect.spell ? &battle_sound::spell_launch : &battle_sound::volley_loose;
    launch.place = to_metres(effect.from);
    scheduled_.push_back({effect.time, 0, launch});
    scheduled_.push_back({effect.time, flight_time(effect, rules), landing});
}

void BattleSounds::add_loops(const Track& track, float speed, bool is_ambient, std::vector<audio::Cue>& loops) const {
    using enum battle::Activity;
    const battle::VisibleRegiment& regiment = track.state;
    if (!regiment.on_field()) return;
    const bool mounted = view_->type_of(regiment).mounted;
    const int source = sound_source_of(regiment.id);
    // A loop hints at the speed. Played at 8 times its rate it would be a squeak.
    const float pitch = varied_pitch(source) * std::pow(std::clamp(speed, 0.25F, 8.0F), 0.1F);
    const auto play = [&](const audio::Sound& sound, glm::vec2 place, float gain) {
        loops.push_back({.sound = &sound,
                         .place = place,
                         .gain = gain * crowd_gain(regiment.models, mounted),
                         .pitch = pitch,
                         .source = source});
    };
    // In slow motion the picture may stand still between two ticks.
    const bool is_running = still_s_ < 0.15F + to_float(1_ticks) / std::max(speed, 0.05F);
    const glm::vec2 place = to_metres(regiment.pose.position);
    if (regiment.activity == fighting) {
        const float gain = is_running ? 1 : waiting_melee_gain * (is_ambient ? 1 : 1 - still_s_ / waiting_melee_s);
        if (gain <= 0) return;
        play(battle_sound::melee, front_rank_of(regiment, *view_), gain);
        play(battle_sound::cries, place, gain);
    } else if (is_running && regiment.activity == casting) {
        play(battle_sound::casting, place, 2);
    } else if (is_running && track.speed > 0.15F) {
        play(gait_sound(regiment.activity, mounted), place, 1);
        if (regiment.activity == charging || regiment.activity == fleeing) play(battle_sound::cries, place, 0.7F);
    }
}

std::vector<const audio::Sound*> BattleSounds::sounds() const {
    using namespace battle_sound;
    return {&wind,
            &march,
            &hooves,
            &run,
            &gallop,
            &cries,
            &volley_loose,
            &volley_fall,
            &charge_crash,
            &clash,
            &melee,
            &casting,
            &spell_launch,
            &fireball,
            &terror,
            &ward,
            &haste,
            &mend,
            &audio::rout_horn,
            &audio::rally_horn};
}

std::unique_ptr<GameSounds> make_battle_sounds() {
    return std::make_unique<BattleSounds>();
}

}  // namespace sandtable::app
