#include "app/games/battle/render/battle_effects.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/render/figure_animation.hpp"
#include "app/games/battle/render/spell_effects.hpp"
#include "app/games/battle/scene/duels.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

constexpr Colour dust_colour = rgb(0xE2CFA2);

/// Dust, or spray where the ground is under water.
Colour kicked_up_at(const TerrainVisual& terrain, glm::vec2 place) {
    return terrain.sample_at_place(place).to_water < 0 ? rgb(0xE8F6FA) : dust_colour;
}

void paint_volley(EffectPainter& painter, const BattleScene& scene, const Missile& volley) {
    const RegimentVisual* archers = volley.source ? scene.find(*volley.source) : nullptr;
    const battle::ProjectileEffect& effect = volley.effect;
    const float rise = to_float(distance(effect.from, effect.to)) / 5;
    const float fading = std::min(2 * (to_float(battle::effect_lifetime) - volley.age), 1.0F);
    for (int arrow = 0; arrow < effect.models; ++arrow) {
        VisualNoise noise(effect.time.count, arrow);
        const glm::vec2 scatter = noise.within(2.6F);
        const bool has_archer = archers != nullptr && std::cmp_less(arrow, archers->figures.size());
        const glm::vec2 offset =
            has_archer ? archers->figures[static_cast<std::size_t>(arrow)].position - archers->footprint.centre
                       : scatter;
        const glm::vec3 from = painter.above(to_metres(effect.from) + offset, 2.2F);
        const glm::vec3 to = painter.above(volley.to + noise.within(3.4F), 0);
        // The first arrows land just before the men fall, and the last just after.
        const float share = std::min((volley.age - loose_delay(arrow)) / (volley.flight_s - 0.2F), 1.0F);
        if (share <= 0) continue;
        const glm::vec3 tip = on_arc(from, to, rise, share);
        const glm::vec3 back = glm::normalize(on_arc(from, to, rise, share - 0.01F) - tip);
        painter.streak(tip, tip + back * 1.2F, 0.02F, rgb(0xFFF6DC).faded(fading), {.softness = 0.4F});
        if (share < 1)
            painter.streak(tip, on_arc(from, to, rise, std::max(share - 0.1F, 0.0F)), 0.03F, white.faded(0.3F),
                           glow_sprite);
    }
}

void paint_impact(EffectPainter& painter, const BattleScene& scene, const ChargeImpact& impact) {
    const float age = scene.clock().age_of(impact.time) / (impact.is_mounted ? 2.6F : 1.6F);
    if (age < 0 || age > 1) return;
    const GroundRect& front = impact.front;
    const float force = impact.is_mounted ? 1 : 0.55F;
    const float spread = 1 - std::exp(-age * 5);
    const float onward = impact.is_repelled ? -1 : 1;
    for (int particle = 0; particle < (impact.is_mounted ? 14 : 8); ++particle) {
        VisualNoise noise(particle, static_cast<int>(impact.time * 10));
        const float aside = noise.between(-1, 1);
        const glm::vec2 place = front.at(
            {noise.between(-1, 5) * spread * force * onward, aside * (front.half_size.y + 4 * spread * force)});
        painter.puff(painter.above(place, 0.2F + noise.between(0.1F, 1) * spread), (0.8F + 1.6F * spread) * force,
                     kicked_up_at(scene.terrain(), place).faded(0.33F * flare(age)), smoke_sprite);
    }
    // Splinters of lances and shields.
    for (int particle = 0; particle < 24 && age < 0.4F; ++particle) {
        VisualNoise noise(particle, static_cast<int>(impact.time * 10), 1);
        const glm::vec2 start(0.6F, noise.between(-1, 1) * front.half_size.y);
        const glm::vec3 lands =
            painter.above(front.at(start + (glm::vec2(4 * onward, 0) + noise.within(4)) * force), 0);
        const glm::vec3 place =
            on_arc(painter.above(front.at(start), 1.6F), lands, noise.between(1, 4) * force, age / 0.4F);
        painter.oval(place, {0.3F, 0.06F}, particle % 2 == 0 ? rgb(0xFFF0C8) : rgb(0x6B4A2A), {.softness = 0.3F},
                     noise.between(0, pi) + age * 30);
    }
}

void paint_dust(EffectPainter& painter, const BattleScene& scene, const RegimentVisual& visual) {
    const GroundRect& ground = visual.footprint;
    const Activity activity = visual.state.activity;
    const bool runs = activity == Activity::charging || activity == Activity::fleeing;
    if (!runs && (activity != Activity::moving || !visual.is_mounted())) return;
    const bool is_thick = activity == Activity::charging && visual.is_mounted();
    const float strength = (is_thick ? 0.55F : 0.3F) * visual.blend * (1 - scene.clock().stillness());
    painter.emit(visual.key(), is_thick ? 16 : 6, 1.5F, [&](VisualNoise noise, float age) {
        const glm::vec2 place =
            ground.at({-ground.half_size.x * 0.7F - age * 5, ground.half_size.y * noise.between(-1, 1)});
        painter.puff(painter.above(place, 0.4F + age * 1.4F), 0.7F + age * 1.6F,
                     kicked_up_at(scene.terrain(), place).faded(strength * flare(age)), smoke_sprite);
    });
}

/// Sparks fly where a blow meets a shield.
void paint_blows(EffectPainter& painter, const BattleScene& scene, const RegimentVisual& visual) {
    constexpr float spark_share = 0.16F;
    for (int index = 0; const Figure& figure : visual.figures) {
        ++index;
        if (!figure.duel || figure.duel->reach == 0 || figure.engagement < 1) continue;
        const float cycles = duel_cycles(*figure.duel, painter.time()) - blow_moment;
        const float age = glm::fract(cycles) / spark_share;
        VisualNoise noise(visual.key(), index, static_cast<int>(cycles));
        if (age > 1 || noise.between(0, 1) < 0.35F) continue;
        const StaggerPose stagger = stagger_pose(figure.stagger, scene.clock().age_of(figure.stagger.time));
        if (stagger.offset != glm::vec2()) continue;
        const glm::vec3 centre = painter.towards_eye(
            painter.above(figure.position + heading(figure.facing) * figure.duel->reach * 0.7F, 1.6F), 1);
        painter.puff(centre, 0.55F * (1 - age), rgb(0xFFF0B8), glow_sprite);
        for (int spark = 0; spark < 4; ++spark) {
            const glm::vec2 way = heading(noise.between(-0.3F, pi + 0.3F));
            painter.streak(painter.beside(centre, way * age * 0.9F), painter.beside(centre, way * (age * 0.9F + 0.4F)),
                           0.02F, rgb(0xFFE08A).faded(1 - age), {.softness = 0.6F, .glow = 0.4F});
        }
    }
}

void paint_enchantments(EffectPainter& painter, const BattleScene& scene, const RegimentVisual& visual) {
    for (const battle::SpellIndex spell : visual.state.enchantments) {
        float strength = 1;
        for (const Missile& missile : scene.missiles()) {
            if (missile.target == visual.state.id && missile.effect.spell == spell)
                strength = glm::smoothstep(0.0F, 0.7F, missile.age - missile.flight_s);
        }
        if (strength > 0) paint_enchantment(painter, visual, style_of(scene.view().rules->spells[spell]), strength);
    }
}

}  // namespace

std::vector<Sprite> effect_sprites(const BattleScene& scene, const Camera& camera) {
    EffectPainter painter(scene.terrain(), camera, scene.clock().animation_time());
    for (const RegimentVisual& visual : scene.regiments()) {
        paint_dust(painter, scene, visual);
        paint_blows(painter, scene, visual);
        if (visual.state.activity == Activity::casting) paint_casting(painter, visual);
        paint_enchantments(painter, scene, visual);
    }
    for (const ChargeImpact& impact : scene.impacts()) paint_impact(painter, scene, impact);
    for (const Missile& missile : scene.missiles()) {
        if (missile.age < 0) continue;
        if (const auto spell = missile.effect.spell) {
            paint_spell(painter, missile, style_of(scene.view().rules->spells[*spell]));
        } else {
            paint_volley(painter, scene, missile);
        }
    }
    return painter.take();
}

}  // namespace sandtable::app
