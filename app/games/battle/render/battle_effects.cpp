#include "app/games/battle/render/battle_effects.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

constexpr SpriteShape smoke{.softness = 0.9F};
constexpr SpriteShape light{.softness = 1, .glow = 0.75F};
constexpr float spell_flight_s = 0.7F;

glm::vec3 on_arc(glm::vec3 from, glm::vec3 to, float rise, float share) {
    return glm::mix(from, to, share) + glm::vec3(0, 0, rise * 4 * share * (1 - share));
}

/// An intensity that rises quickly and fades slowly as `age` goes from 0 to 1.
float flare(float age) {
    return std::min(age * 8, 1.0F) * (1 - age);
}

/// Collects the sprites of one frame's effects.
class EffectSpriteBuilder {
public:
    EffectSpriteBuilder(const BattleScene& scene, const Camera& camera)
        : scene_(scene), terrain_(scene.terrain()), eye_(camera.eye()) {}

    void add(const battle::ProjectileEffect& effect);
    void add(const RegimentVisual& visual);
    [[nodiscard]] std::vector<Sprite> take() { return std::move(sprites_); }

private:
    void add_puff(glm::vec3 centre, float radius, Colour colour, SpriteShape shape) {
        const glm::vec3 ahead = glm::normalize(centre - eye_);
        const glm::vec3 right = glm::normalize(glm::cross(ahead, {0.001F, 0, 1}));
        sprites_.push_back(Sprite::spanning(centre, right * radius, glm::cross(right, ahead) * radius, colour, shape));
    }
    void add_streak(glm::vec3 from, glm::vec3 to, float radius, Colour colour, SpriteShape shape) {
        const glm::vec3 side = glm::normalize(glm::cross(to - from, from - eye_));
        sprites_.push_back(Sprite::spanning((from + to) / 2.0F, (to - from) / 2.0F, side * radius, colour, shape));
    }
    void add_ripple(glm::vec2 place, float radius, Colour colour) {
        Sprite ring = Sprite::on_ground(terrain_, place, 0, glm::vec2(radius), colour,
                                        {.softness = 0.1F, .hollow = 0.88F, .glow = 0.4F});
        ring.centre.z += 0.4F;
        sprites_.push_back(ring);
    }
    /// Calls `draw` for each particle, with its own noise and its age from 0 to 1 in a cycle of `life_s` seconds.
    template <class Draw>
    void emit_particles(int key, int particles, float life_s, const Draw& draw) {
        for (int particle = 0; particle < particles; ++particle) {
            const float cycles = scene_.time() / life_s + VisualNoise(key, particle).between(0, 1);
            draw(VisualNoise(key, particle, static_cast<int>(cycles)), glm::fract(cycles));
        }
    }

    void add_volley(const battle::ProjectileEffect& volley, float age_s);
    void add_burst(SpellStyle style, glm::vec2 place, float age);
    void add_aura(SpellStyle style, const RegimentVisual& visual, int key);

    const BattleScene& scene_;
    const TerrainVisual& terrain_;
    glm::vec3 eye_;
    std::vector<Sprite> sprites_;
};

void EffectSpriteBuilder::add_volley(const battle::ProjectileEffect& volley, float age_s) {
    const float rise = to_float(distance(volley.from, volley.to)) / 5;
    for (int arrow = 0; arrow < volley.models; ++arrow) {
        VisualNoise noise(volley.time.count, arrow);
        const glm::vec3 from = terrain_.on_ground(to_metres(volley.from) + noise.within(2.6F), 1.8F);
        const glm::vec3 to = terrain_.on_ground(to_metres(volley.to) + noise.within(3));
        const float share = std::min((age_s - noise.between(0, 0.3F)) / to_float(battle::arrow_flight), 1.0F);
        if (share <= 0) continue;
        const glm::vec3 tip = on_arc(from, to, rise, share);
        const glm::vec3 back = glm::normalize(on_arc(from, to, rise, share - 0.01F) - tip);
        // An arrow is never drawn thinner than about a pixel.
        const float radius = 0.02F + glm::distance(eye_, tip) / 2000;
        add_streak(tip, tip + back * (share < 1 ? 1.5F : 0.9F), radius, rgb(0xFFF6DC).faded(share < 1 ? 1 : 0.6F),
                   {.softness = 0.4F});
    }
}

void EffectSpriteBuilder::add_burst(SpellStyle style, glm::vec2 place, float age) {
    const Colour colour = colour_of(style);
    const float spread = std::sqrt(age);
    add_ripple(place, style == SpellStyle::dread ? 9 * (1 - spread) + 2 : 2 + 7 * spread, colour.faded(1 - age));
    for (int particle = 0; particle < 26; ++particle) {
        VisualNoise noise(particle, std::to_underlying(style));
        const float bearing = noise.between(0, 2 * pi);
        const float reach = noise.between(0.5F, 5);
        const float lift = noise.between(1, 5);
        if (style == SpellStyle::fire) {
            const glm::vec3 centre =
                terrain_.on_ground(place + heading(bearing) * reach * spread, 2.5F + lift * spread * 0.8F);
            const float heat = (1 - age) * noise.between(0.5F, 1.2F);
            add_puff(centre + glm::vec3(0, 0, 3 * age), 1.4F + 2 * age, rgb(0x241E1B).faded(1.3F * age * (1 - age)),
                     smoke);
            add_puff(centre, 2.6F * std::sqrt(heat),
                     rgb(0xD92B04).mixed(rgb(0xFF8A14), std::min(heat, 1.0F)).faded(1 - age),
                     {.softness = 0.55F, .glow = 0.1F});
            add_puff(centre, 1.5F * heat, rgb(0xFFE27A).faded(1 - age), light);
        } else if (style == SpellStyle::dread) {
            const glm::vec3 centre =
                terrain_.on_ground(place + heading(bearing + age * 4) * (reach + 1), 1 + lift * 0.7F);
            add_puff(centre, 2.1F, rgb(0x1C0A33).faded(0.65F * flare(age)), smoke);
            add_puff(centre, 0.55F, colour.faded(flare(age)), light);
        } else if (style == SpellStyle::healing) {
            const glm::vec3 centre = terrain_.on_ground(place + heading(bearing) * reach, 1 + lift * age * 1.3F);
            const glm::vec3 arm = glm::normalize(glm::cross(centre - eye_, {0.001F, 0, 1})) * 0.55F;
            const glm::vec3 stem(0, 0, 0.7F);
            add_streak(centre - arm, centre + arm, 0.16F, colour.faded(flare(age)),
                       {.softness = 0.2F, .squareness = 1});
            add_streak(centre - stem, centre + stem, 0.16F, colour.faded(flare(age)),
                       {.softness = 0.2F, .squareness = 1});
        } else {
            const float swirl = style == SpellStyle::wind ? age * 9 : 0;
            add_puff(terrain_.on_ground(place + heading(bearing + swirl) * 5.0F, 0.5F + lift * spread), 0.5F,
                     colour.faded(flare(age)), light);
        }
    }
}

void EffectSpriteBuilder::add_aura(SpellStyle style, const RegimentVisual& visual, int key) {
    const GroundRect& ground = visual.footprint;
    const Colour colour = colour_of(style);
    if (style == SpellStyle::shield) {
        const float radius = glm::length(ground.half_size) + 1.2F;
        const glm::vec3 centre = terrain_.on_ground(ground.centre, 1);
        // The shield is moved towards the camera, so that it covers the figures.
        const glm::vec3 nearer = centre + glm::normalize(eye_ - centre) * radius;
        add_puff(nearer, radius, colour.faded(0.16F), {.softness = 0.04F, .glow = 0.5F});
        add_puff(nearer, radius, colour.faded(0.5F), {.softness = 0.09F, .hollow = 0.95F, .glow = 0.5F});
        return;
    }
    emit_particles(key, 16, 0.6F, [&](VisualNoise noise, float age) {
        const glm::vec2 offset = ground.half_size * glm::vec2(1 - 3 * age, noise.between(-1.1F, 1.1F));
        const float lift = noise.between(0.6F, 3);
        add_streak(terrain_.on_ground(ground.at(offset), lift),
                   terrain_.on_ground(ground.at(offset - glm::vec2(4, 0)), lift), 0.16F, colour.faded(flare(age)),
                   light);
    });
}

void EffectSpriteBuilder::add(const battle::ProjectileEffect& effect) {
    const float age_s = scene_.time() - to_float(effect.time);
    if (age_s < 0) return;
    if (!effect.spell) {
        add_volley(effect, age_s);
        return;
    }
    const SpellStyle style = style_of(scene_.view().rules->spells[*effect.spell]);
    if (age_s > spell_flight_s) {
        add_burst(style, to_metres(effect.to), std::min((age_s - spell_flight_s) / 2.1F, 1.0F));
        return;
    }
    for (int ember = 0; ember < 12; ++ember) {
        const float trail = static_cast<float>(ember) / 12;
        const float share = std::max(age_s / spell_flight_s - trail * 0.3F, 0.0F);
        add_puff(on_arc(terrain_.on_ground(to_metres(effect.from), 3), terrain_.on_ground(to_metres(effect.to), 1.5F),
                        4, share),
                 1.5F - trail, colour_of(style).faded(1 - trail), light);
    }
}

void EffectSpriteBuilder::add(const RegimentVisual& visual) {
    const GroundRect& ground = visual.footprint;
    const int key = visual.state.id.seat.number() * 100 + visual.state.id.number;
    const Activity activity = visual.state.activity;
    if (activity == Activity::charging || (activity == Activity::moving && visual.is_mounted())) {
        const bool charging = activity == Activity::charging;
        emit_particles(key, charging ? 18 : 6, 1.5F, [&](VisualNoise noise, float age) {
            const glm::vec2 offset(-ground.half_size.x * 0.6F - age * 5, ground.half_size.y * noise.between(-1, 1));
            add_puff(terrain_.on_ground(ground.at(offset), 0.8F + age * 1.6F), 0.9F + age * 1.7F,
                     rgb(0xE2CFA2).faded((charging ? 0.6F : 0.3F) * flare(age)), smoke);
        });
    } else if (activity == Activity::fighting) {
        emit_particles(key, 4, 0.5F, [&](VisualNoise noise, float age) {
            const glm::vec2 offset(ground.half_size.x + 0.4F, ground.half_size.y * noise.between(-0.9F, 0.9F));
            add_puff(terrain_.on_ground(ground.at(offset), 1.8F + age), 0.4F * (1 - age), rgb(0xFFF0B8), light);
        });
    } else if (activity == Activity::casting) {
        emit_particles(key, 14, 1, [&](VisualNoise noise, float age) {
            const glm::vec2 way = heading(noise.between(0, 2 * pi) + age * 3);
            add_puff(terrain_.on_ground(ground.centre + way * 3.5F * (1 - age), 1 + 3.5F * age), 0.45F,
                     rgb(0xA8F4FF).faded(age), light);
        });
    }
    for (const battle::SpellIndex spell : visual.state.enchantments)
        add_aura(style_of(scene_.view().rules->spells[spell]), visual, key);
}

}  // namespace

std::vector<Sprite> effect_sprites(const BattleScene& scene, const Camera& camera) {
    EffectSpriteBuilder builder(scene, camera);
    for (const RegimentVisual& visual : scene.regiments()) builder.add(visual);
    for (const battle::ProjectileEffect& effect : scene.view().effects) builder.add(effect);
    return builder.take();
}

}  // namespace sandtable::app
