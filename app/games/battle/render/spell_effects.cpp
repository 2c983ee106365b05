#include "app/games/battle/render/spell_effects.hpp"

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

constexpr SpriteShape glowing_band{.softness = 1, .squareness = 2, .glow = 0.5F};
constexpr Colour shadow_violet = rgb(0x1A0830);
constexpr Colour haste_gold = rgb(0xFFD75A);
/// The height of a caster's staff, where a spell leaves from.
constexpr float staff_height = 4;

/// Draws a line through `point_at` for shares from 0 to 1. It tapers and fades towards 0.
template <class PointAt>
void paint_ribbon(EffectPainter& painter, int segments, float radius, Colour colour, SpriteShape shape,
                  const PointAt& point_at) {
    glm::vec3 last = point_at(0.0F);
    for (int segment = 1; segment <= segments; ++segment) {
        const float share = static_cast<float>(segment) / static_cast<float>(segments);
        const glm::vec3 next = point_at(share);
        painter.streak(last, next, radius * (0.3F + 0.7F * share), colour.faded(share), shape);
        last = next;
    }
}

/// A flame's colour as it cools from 1 to 0.
Colour flame_colour(float heat) {
    return rgb(0x3A1208)
        .mixed(rgb(0xE03A08), glm::smoothstep(0.0F, 0.3F, heat))
        .mixed(rgb(0xFF9A1C), glm::smoothstep(0.3F, 0.65F, heat))
        .mixed(rgb(0xFFF0A8), glm::smoothstep(0.7F, 1.0F, heat));
}

void paint_flight(EffectPainter& painter, const Missile& missile, SpellStyle style) {
    const glm::vec3 from = painter.above(to_metres(missile.effect.from), staff_height);
    const glm::vec3 to = painter.above(missile.to, 1.2F);
    const float flown = missile.age / missile.flight_s;
    const float rise = glm::distance(from, to) * (style == SpellStyle::dread ? 0.03F : 0.16F) + 1;
    // The tail runs on into the target after the head has landed.
    const auto at = [&](float behind) { return on_arc(from, to, rise, std::clamp(flown - behind, 0.0F, 1.0F)); };
    painter.puff(from, 3 * flare(flown * 2), colour_of(style), glow_sprite);
    if (style == SpellStyle::fire) {
        for (int ember = 25; ember >= 0; --ember) {
            const float trail = static_cast<float>(ember) / 25;
            const float behind = trail * 0.5F;
            if (flown < behind || flown - behind > 1) continue;
            const glm::vec3 centre =
                painter.beside(at(behind), VisualNoise(ember).within(0.7F) * trail) + glm::vec3(0, 0, trail * trail);
            painter.puff(centre, 1.35F - 0.5F * trail, flame_colour(1 - trail * 1.25F).faded(1.05F - trail),
                         {.softness = 0.6F, .glow = 0.3F * (1 - trail)});
        }
        if (flown < 1) painter.puff(at(0), 3.2F, rgb(0xFF8A2B).faded(0.6F), glow_sprite);
        return;
    }
    // The other spells fly as three strands that twist about each other.
    for (const float strand : {0.0F, 2.1F, 4.2F}) {
        const auto point_at = [&](float share) {
            const float behind = (1 - share) * 0.55F;
            const float along = std::clamp(flown - behind, 0.0F, 1.0F);
            return painter.beside(at(behind), heading(strand + along * 11) * std::sin(along * pi) *
                                                  (style == SpellStyle::dread ? 1.7F : 0.6F));
        };
        if (style == SpellStyle::dread)
            paint_ribbon(painter, 16, 0.75F, shadow_violet, {.softness = 1, .squareness = 2}, point_at);
        paint_ribbon(painter, 16, 0.2F, colour_of(style), glowing_band, point_at);
        if (flown < 1) painter.puff(point_at(1), 1, colour_of(style), glow_sprite);
    }
}

void paint_explosion(EffectPainter& painter, glm::vec2 place, float age) {
    const float spread = 1 - std::exp(-age * 11);
    painter.stain(place, 5.5F * spread, rgb(0x120C08).faded(0.75F * std::min(3 * (1 - age), 1.0F)), {.softness = 0.6F});
    painter.stain(place, 11, rgb(0xFF7A1C).faded(0.8F - age * 2), glow_sprite);
    painter.ring(place, 2 + 26 * age * (1 - age), 0.5F, 0.5F, rgb(0xFFE0A0).faded(1 - age * 3.5F));
    for (int particle = 0; particle < 9; ++particle) {
        VisualNoise noise(particle, 1);
        const glm::vec2 offset = noise.within(2) * (spread + age);
        painter.puff(painter.above(place + offset + glm::vec2(3 * age * age, 0), 2 + noise.between(4, 11) * age),
                     1.8F + 2 * age, rgb(0x2A2420).faded(0.75F * glm::smoothstep(0.05F, 0.3F, age) * (1 - age)),
                     smoke_sprite);
    }
    // The fire billows out as a dome of tongues, each cooling at its own rate, and lifts off the ground.
    for (int particle = 0; particle < 46; ++particle) {
        VisualNoise noise(particle, 2);
        const float height = static_cast<float>(particle) / 45;
        const float heat = noise.between(0.65F, 1.05F) + 0.1F * height - age * noise.between(1.5F, 2.8F);
        const float reach = std::sqrt(1 - height * height) * noise.between(2, 4.4F) * spread * (1 + 0.5F * age);
        const glm::vec3 centre = painter.above(place + heading(static_cast<float>(particle) * 2.4F) * reach,
                                               0.5F + height * (4.2F * spread + noise.between(4, 11) * age));
        const float radius = noise.between(0.9F, 1.6F) * (0.5F + 0.5F * spread) * (1 + 1.6F * age);
        const float strength = glm::smoothstep(-0.1F, 0.45F, heat);
        painter.puff(centre, radius, flame_colour(heat - 0.2F).faded(strength * 0.9F),
                     {.softness = std::min(0.45F + 1.6F * age, 1.0F)});
        painter.puff(centre + glm::vec3(0, 0, 0.2F * radius), radius * 0.7F, flame_colour(heat + 0.12F).faded(strength),
                     {.softness = 1, .glow = 0.3F});
    }
    // The grass goes on burning.
    painter.emit(0, 12, 0.45F, [&](VisualNoise noise, float burnt) {
        painter.oval(painter.above(place + noise.within(3), 0.6F + burnt), glm::vec2(0.35F, 0.85F) * (1 - burnt * 0.6F),
                     flame_colour(0.9F - 0.6F * burnt).faded(flare(burnt) * std::min(4 * (1 - age), 1.0F) * spread),
                     {.softness = 0.6F, .glow = 0.2F});
    });
    painter.puff(painter.above(place, 2), 8, rgb(0xFFF2C0).faded(1 - age * 12), glow_sprite);
    for (int particle = 0; particle < 26; ++particle) {
        VisualNoise noise(particle, 3);
        const glm::vec3 lands = painter.above(place + heading(noise.between(0, 2 * pi)) * noise.between(5, 13), 0);
        const float rise = noise.between(2, 8);
        const float share = age * noise.between(1.3F, 2.4F);
        if (share < 1)
            painter.streak(on_arc(painter.above(place, 1), lands, rise, share),
                           on_arc(painter.above(place, 1), lands, rise, share - 0.06F), 0.11F,
                           flame_colour(1 - 0.6F * share), {.softness = 0.6F, .glow = 0.3F});
    }
}

/// A skull that looms over the regiment, out of a whirl of shadow.
void paint_terror(EffectPainter& painter, glm::vec2 place, float age) {
    const Colour violet = colour_of(SpellStyle::dread);
    const float strength = std::min({age * 20, 2 * (1 - age), 1.0F});
    painter.stain(place, 8.5F, shadow_violet.faded(0.8F * strength), {.softness = 0.6F});
    for (const float lag : {0.0F, 0.5F}) {
        const float closed = glm::fract(age * 2 + lag);
        painter.ring(place, 10 - 7 * closed, 0.3F, 0.25F, violet.faded(strength * std::sin(closed * pi)));
    }
    for (int wisp = 0; wisp < 6; ++wisp) {
        const auto point_at = [&](float share) {
            const float risen = std::max(age + (share - 1) * 0.25F, 0.0F);
            return painter.above(place + heading(static_cast<float>(wisp) * pi / 3 + risen * 8) * (6 - 3 * risen),
                                 0.6F + 6 * risen);
        };
        paint_ribbon(painter, 10, 0.6F, shadow_violet.faded(strength), {.softness = 1, .squareness = 2}, point_at);
        painter.puff(point_at(1), 0.6F, violet.faded(strength), glow_sprite);
    }
    const float size = 0.9F + 0.8F * std::sqrt(age);
    const glm::vec3 head = painter.towards_eye(painter.above(place, 5.5F + 3 * std::sqrt(age)), 4);
    const auto part = [&](glm::vec2 offset, glm::vec2 radii, Colour colour, SpriteShape shape, float angle) {
        painter.oval(painter.beside(head, offset * size), radii * size, colour.faded(strength), shape, angle);
    };
    const Colour bone = rgb(0xD9C8FF).faded(0.85F);
    const float gape = 0.4F * glm::smoothstep(0.05F, 0.3F, age);
    part({0, -0.2F}, {2.3F, 2.6F}, shadow_violet.faded(0.9F), smoke_sprite, 0);
    part({0, 0.15F}, {1.05F, 1}, bone, {.softness = 0.2F}, 0);
    for (const float tooth : {-0.39F, -0.13F, 0.13F, 0.39F}) {
        part({tooth, -0.8F}, {0.125F, 0.3F}, bone, {.softness = 0.3F, .squareness = 0.7F}, 0);
        part({tooth * 0.9F, -1.15F - gape}, {0.11F, 0.17F}, bone, {.softness = 0.3F, .squareness = 0.7F}, 0);
    }
    part({0, -1.38F - gape}, {0.58F, 0.2F}, bone, {.softness = 0.4F}, 0);
    part({0, -0.38F}, {0.13F, 0.2F}, shadow_violet, {.softness = 0.3F}, 0);
    for (const float side : {-1.0F, 1.0F}) {
        part({side * 0.42F, 0.02F}, {0.38F, 0.26F}, shadow_violet, {.softness = 0.25F}, side * 0.45F);
        part({side * 0.4F, 0}, {0.22F, 0.22F}, rgb(0xFF50E0), glow_sprite, 0);
    }
}

void paint_whirlwind(EffectPainter& painter, glm::vec2 place, float age) {
    painter.ring(place, 3 + 9 * std::sqrt(age), 0.3F, 0.25F, haste_gold.faded(1 - age * 2));
    for (int gust = 0; gust < 9; ++gust) {
        VisualNoise noise(gust, 4);
        const float start = noise.between(0, 2 * pi);
        const float height = static_cast<float>(gust) * 0.75F;
        paint_ribbon(painter, 12, 0.24F, (gust % 2 == 0 ? haste_gold : white).faded(std::min(flare(age) * 1.6F, 1.0F)),
                     glowing_band, [&](float share) {
                         const float lift = 0.4F + height * std::sqrt(age) + share * 0.8F;
                         return painter.above(place + heading(start + age * 17 + share * 2.4F) * (4 + lift * 0.45F),
                                              lift);
                     });
    }
}

void paint_healing(EffectPainter& painter, glm::vec2 place, float age) {
    const Colour green = colour_of(SpellStyle::healing);
    const float strength = std::min(flare(age) * 1.5F, 1.0F);
    painter.stain(place, 7.5F, green.faded(0.6F * strength), glow_sprite);
    painter.ring(place, 5.8F * std::min(age * 6 + 0.2F, 1.0F), 0.2F, 0.22F, green.faded(strength));
    for (int beam = 0; beam < 10; ++beam) {
        VisualNoise noise(beam, 5);
        const glm::vec2 foot = place + heading(static_cast<float>(beam) * 2.4F) * noise.between(1, 5);
        const float shine = flare((age - noise.between(0, 0.25F)) * 1.35F);
        painter.streak(painter.above(foot, -5), painter.above(foot, noise.between(8, 14)), 0.7F,
                       green.mixed(white, 0.4F).faded(0.6F * shine), glow_sprite);
    }
    for (int cross = 0; cross < 12; ++cross) {
        VisualNoise noise(cross, 6);
        const float risen = (age - noise.between(0, 0.3F)) / 0.7F;
        const glm::vec3 centre = painter.above(place + noise.within(4), 2 + noise.between(2.5F, 5) * risen);
        const Colour colour = green.mixed(white, 0.25F).faded(std::min(flare(risen) * 2, 1.0F));
        for (const glm::vec2 radii : {glm::vec2(0.5F, 0.16F), glm::vec2(0.16F, 0.5F)})
            painter.oval(centre, radii, colour, {.softness = 0.2F, .squareness = 1});
    }
}

/// A dome of ribs, which rise from the ground as `strength` grows.
void paint_dome(EffectPainter& painter, const GroundRect& ground, float strength) {
    constexpr int ribs = 10;
    constexpr int joints = 5;
    // Light adds to the green of the grass, so this must be a deeper blue than the spell's own.
    constexpr Colour blue = rgb(0x5A9CFF);
    const float radius = glm::length(ground.half_size) + 1.2F;
    const float height = 2.6F + radius * 0.45F;
    painter.ring(ground.centre, radius, 0.15F, 0.2F, blue.faded(0.9F));
    for (int rib = 0; rib < ribs * 2; ++rib) {
        // The ribs wind both ways, and so cross as a lattice.
        const float winding = rib < ribs ? 0.9F : -0.9F;
        const auto point_at = [&](int joint) {
            const float angle = pi / 2 * strength * static_cast<float>(joint) / joints;
            const float bearing = 2 * pi * static_cast<float>(rib) / ribs + angle * winding + painter.time() * 0.25F;
            return painter.above(ground.centre + heading(bearing) * radius * std::cos(angle), height * std::sin(angle));
        };
        for (int joint = 0; joint < joints; ++joint) {
            const float shimmer = 0.5F + 0.25F * std::sin(painter.time() * 3 - static_cast<float>(joint));
            painter.streak(point_at(joint), point_at(joint + 1), 0.07F, blue.mixed(white, 0.2F).faded(shimmer + 0.15F),
                           glowing_band);
        }
    }
    painter.puff(painter.above(ground.centre, height * 0.35F), radius * 1.05F, blue.faded(0.25F * strength),
                 {.softness = 0.45F, .glow = 0.3F});
}

}  // namespace

void paint_spell(EffectPainter& painter, const Missile& missile, SpellStyle style) {
    if (missile.age < missile.flight_s * 1.5F) paint_flight(painter, missile, style);
    const float age = (missile.age - missile.flight_s) / (to_float(battle::effect_lifetime) - missile.flight_s);
    if (age < 0) return;
    switch (style) {
        case SpellStyle::fire: return paint_explosion(painter, missile.to, age);
        case SpellStyle::dread: return paint_terror(painter, missile.to, age);
        case SpellStyle::wind: return paint_whirlwind(painter, missile.to, age);
        case SpellStyle::healing: return paint_healing(painter, missile.to, age);
        case SpellStyle::shield:
            painter.puff(painter.above(missile.to, 2), 7, colour_of(style).faded(0.8F - age * 4), glow_sprite);
            painter.ring(missile.to, 5 + 7 * std::sqrt(age), 0.3F, 0.3F, colour_of(style).faded(1 - age * 2));
    }
}

void paint_enchantment(EffectPainter& painter, const RegimentVisual& visual, SpellStyle style, float strength) {
    const GroundRect& ground = visual.footprint;
    if (style == SpellStyle::shield) return paint_dome(painter, ground, strength);
    const Colour colour = (style == SpellStyle::wind ? haste_gold : colour_of(style)).faded(strength);
    painter.emit(visual.key(), 14, 0.6F, [&](VisualNoise noise, float age) {
        const glm::vec2 offset(ground.half_size.x - 6 * age, ground.half_size.y * noise.between(-1.1F, 1.1F));
        const float lift = noise.between(0.6F, 2.8F);
        painter.streak(painter.above(ground.at(offset), lift), painter.above(ground.at(offset - glm::vec2(4, 0)), lift),
                       0.12F, colour.faded(flare(age)), glow_sprite);
    });
    if (style != SpellStyle::wind) return;
    // Chevrons run forward along both flanks.
    for (int chevron = 0; chevron < 6; ++chevron) {
        const float run = glm::fract(painter.time() + static_cast<float>(chevron) / 3);
        const glm::vec2 tip((ground.half_size.x + 2) * (2 * run - 1),
                            (ground.half_size.y + 1.5F) * (chevron < 3 ? 1.0F : -1.0F));
        for (const float side : {-0.7F, 0.7F})
            painter.streak(painter.above(ground.at(tip), 0.3F),
                           painter.above(ground.at(tip + glm::vec2(-0.8F, side)), 0.3F), 0.16F,
                           colour.faded(std::sin(run * pi)), glowing_band);
    }
}

void paint_casting(EffectPainter& painter, const RegimentVisual& visual) {
    const Colour colour = rgb(0xA8F4FF).faded(visual.blend);
    const glm::vec2 centre = visual.footprint.centre;
    const float radius = glm::length(visual.footprint.half_size) + 1.5F;
    painter.ring(centre, radius, 0.15F, 0.12F, colour);
    // Strokes of uneven slant turn inside the circle, like runes.
    constexpr int runes = 18;
    for (int rune = 0; rune < runes; ++rune) {
        const float bearing = painter.time() * 0.8F + 2 * pi * static_cast<float>(rune) / runes;
        const float slant = VisualNoise(rune).between(-0.2F, 0.2F);
        painter.streak(painter.above(centre + heading(bearing) * (radius - 0.3F), 0.15F),
                       painter.above(centre + heading(bearing + slant) * (radius - 1), 0.15F), 0.07F,
                       colour.faded(0.7F), glowing_band);
    }
    painter.emit(visual.key(), 14, 1, [&](VisualNoise noise, float age) {
        const glm::vec2 way = heading(noise.between(0, 2 * pi) + age * 3);
        painter.puff(painter.above(centre + way * radius * (1 - age * age), staff_height * age), 0.35F,
                     colour.faded(age), glow_sprite);
    });
    painter.puff(painter.above(centre, staff_height), 1.3F + 0.2F * std::sin(painter.time() * 11), colour, glow_sprite);
}

}  // namespace sandtable::app
