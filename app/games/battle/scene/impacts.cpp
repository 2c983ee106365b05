#include "app/games/battle/scene/impacts.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "app/games/battle/scene/effect_timing.hpp"
#include "app/games/battle/scene/figure_places.hpp"
#include "app/scene/visual_noise.hpp"
#include "sim/battle/model/charge_ground.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::app {
namespace {

void stagger_figure(Figure& figure, Stagger stagger, const battle::View& view) {
    constexpr float recovery_s = 6;
    const Stagger& earlier = figure.stagger;
    // A figure that is still down or surging must not jump back to its place.
    if (earlier.kind != Stagger::Kind::none && stagger.time - earlier.time < recovery_s &&
        (earlier.kind > stagger.kind || (earlier.kind >= Stagger::Kind::surge && earlier.time != stagger.time)))
        return;
    stagger.push = passable_towards(*view.field, figure.position, figure.position + stagger.push) - figure.position;
    figure.stagger = stagger;
}

bool is_repelled(const RegimentVisual& charger, const RegimentVisual& struck, const battle::View& view) {
    const Pose& pose = charger.state.pose;
    const Point start_of_run = pose.position - direction_of(pose.facing) * view.rules->charge.least_run;
    const bool meets_spears = charger.is_mounted() && struck.state.braced &&
                              battle::arc_struck(struck.state.pose, pose.position) == battle::Arc::front;
    return meets_spears || battle::stakes_stop_charge(*view.field, {start_of_run, struck.state.pose.position});
}

void repel(RegimentVisual& charger, const battle::View& view) {
    using enum Stagger::Kind;
    const int files = view.type_of(charger.state).front;
    for (int index = 0; Figure & figure : charger.figures) {
        VisualNoise noise(charger.key(), index, view.time.count);
        // The riders at the ends of the front rank are thrown clear to the side, and the middle one over the others.
        const float side = index == 0 ? 1 : index == files - 1 ? -1 : 0;
        const bool is_thrown = charger.is_mounted() && (side != 0 || index == files / 2);
        const float delay = (index < files ? 0 : 0.35F) + noise.between(0, 0.25F);
        const glm::vec2 back = -heading(charger.footprint.facing - side * 1.1F + noise.between(-0.3F, 0.3F));
        const Stagger::Kind kind = is_thrown ? unhorsed : charger.is_mounted() ? rearing : shoved;
        const float distance = !is_thrown ? 0.9F : side == 0 ? 6.2F : 3.8F;
        stagger_figure(figure, {kind, back * distance, to_float(view.time), delay}, view);
        ++index;
    }
}

/// `weight` is how many metres the chargers carry on.
void carry_on(RegimentVisual& charger, float weight, const battle::View& view) {
    for (int index = 0; Figure & figure : charger.figures) {
        VisualNoise noise(charger.key(), index++, view.time.count);
        // The middle goes deepest, as a wedge.
        const glm::vec2 forward = heading(charger.footprint.facing);
        const float aside = glm::dot(figure.position - charger.footprint.centre, left_of(forward));
        const float depth = weight * (1 - 0.4F * std::abs(aside) / (charger.footprint.half_size.y + 0.5F));
        stagger_figure(figure, {Stagger::Kind::surge, forward * depth * noise.between(0.8F, 1.1F), to_float(view.time)},
                       view);
    }
}

void buckle(RegimentVisual& struck, const GroundRect& front, float weight, const battle::View& view) {
    using enum Stagger::Kind;
    const glm::vec2 forward = heading(front.facing);
    const auto depth_of = [&](const Figure& figure) { return glm::dot(figure.position - front.centre, forward); };
    const float first_rank = depth_of(std::ranges::min(struck.figures, {}, depth_of));
    for (int index = 0; Figure & figure : struck.figures) {
        VisualNoise noise(struck.key(), index++, view.time.count);
        const float depth = depth_of(figure) - first_rank;
        const float aside = glm::dot(figure.position - front.centre, left_of(forward)) / (front.half_size.y + 1);
        const float force = weight * std::max(1 - 0.6F * aside * aside, 0.0F) * std::exp(-depth / 7);
        const glm::vec2 way = heading(front.facing + aside * 0.45F + noise.between(-0.25F, 0.25F));
        // The blow passes through the ranks as a wave.
        Stagger stagger{shoved, way * force * 0.85F, to_float(view.time), depth * 0.09F + noise.between(0, 0.12F)};
        if (depth < weight * 0.6F && noise.between(0, 3.4F) < force) {
            stagger.kind = struck.is_mounted() ? rearing : thrown;
            if (stagger.kind == thrown) stagger.push = way * (1 + force * noise.between(0.9F, 1.7F));
        }
        stagger_figure(figure, stagger, view);
    }
}

}  // namespace

ChargeImpact strike_with_charge(RegimentVisual& charger, RegimentVisual& struck, const battle::View& view) {
    const GroundRect ground = GroundRect::of(view.formation_of(charger.state));
    const GroundRect front{ground.at({ground.half_size.x, 0}), ground.facing, {0.5F, ground.half_size.y}};
    const bool repelled = is_repelled(charger, struck, view);
    if (repelled) {
        repel(charger, view);
        buckle(struck, front, 0.35F, view);
    } else {
        const float own_weight = charger.shape == UnitShape::lance ? 2.9F : charger.is_mounted() ? 2.2F : 0.9F;
        const float weight = own_weight * (struck.is_mounted() ? 0.5F : 1);
        carry_on(charger, weight, view);
        buckle(struck, front, weight, view);
    }
    return {front, to_float(view.time), charger.is_mounted(), repelled};
}

void strike_with_missile(RegimentVisual& target, const battle::ProjectileEffect& effect, const battle::View& view) {
    using enum Stagger::Kind;
    const battle::Spell* spell = effect.spell ? &view.rules->spells[*effect.spell] : nullptr;
    if (spell != nullptr && !spell->hostile) return;
    const bool explodes = spell != nullptr && style_of(*spell) == SpellStyle::fire;
    const float flight = flight_time(effect, *view.rules);
    for (int index = 0; Figure & figure : target.figures) {
        VisualNoise noise(target.key(), index++, effect.time.count);
        const float distance = glm::distance(target.footprint.centre, figure.position);
        const glm::vec2 away =
            heading(angle_towards(target.footprint.centre, figure.position) + noise.between(-0.3F, 0.3F));
        Stagger stagger{cower, {}, to_float(effect.time), flight + distance * 0.025F};
        if (spell == nullptr) {
            // Men see arrows coming, unless they are busy.
            if (target.state.opponent) continue;
            stagger.delay = flight - noise.between(0.5F, 0.9F);
        } else if (target.is_mounted()) {
            stagger.kind = explodes && distance < 2 ? unhorsed : rearing;
            stagger.push = away * (stagger.kind == unhorsed ? 4.5F : 0.8F);
        } else if (explodes) {
            stagger.kind = distance < 2.6F ? thrown : shoved;
            stagger.push = away * (stagger.kind == thrown ? noise.between(2.5F, 5.5F) : 1.3F);
        } else {
            stagger.push = away * noise.between(0.4F, 1.2F);
        }
        stagger_figure(figure, stagger, view);
    }
}

}  // namespace sandtable::app
