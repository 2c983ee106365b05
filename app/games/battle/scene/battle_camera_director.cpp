#include "app/games/battle/scene/battle_camera_director.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"

namespace sandtable::app {
namespace {

constexpr float shortest_shot_s = 7;
constexpr float shot_radius = 28;
constexpr float close_up = 105;
constexpr float camera_follow_rate = 0.9F;

float interest_of(const RegimentVisual& visual) {
    switch (visual.state.activity) {
        case battle::Activity::charging: return 4;
        case battle::Activity::casting: return 3;
        case battle::Activity::fighting: return 2;
        case battle::Activity::fleeing:
        case battle::Activity::shooting: return 0.5F;
        default: return 0;
    }
}

struct Shot {
    glm::vec2 centre{};
    float interest = 0;
};

Shot shot_around(const BattleScene& scene, const RegimentVisual& subject) {
    Shot shot;
    for (const RegimentVisual& visual : scene.regiments()) {
        if (glm::distance(visual.footprint.centre, subject.footprint.centre) > shot_radius) continue;
        shot.centre += visual.footprint.centre * interest_of(visual);
        shot.interest += interest_of(visual);
    }
    if (shot.interest > 0) shot.centre /= shot.interest;
    return shot;
}

}  // namespace

void BattleCameraDirector::steer(Camera& camera, const Scene& scene, float seconds) {
    const BattleScene& battle = battle_scene(scene);
    const RegimentVisual* subject = subject_ ? battle.find(*subject_) : nullptr;
    Shot shot = subject != nullptr ? shot_around(battle, *subject) : Shot{};
    on_subject_s_ += seconds;
    if (on_subject_s_ > shortest_shot_s || shot.interest == 0) {
        for (const RegimentVisual& visual : battle.regiments()) {
            // Switch subject only for a clearly more interesting one.
            if (const Shot other = shot_around(battle, visual); other.interest > shot.interest * 1.3F) {
                shot = other;
                subject_ = visual.state.id;
                on_subject_s_ = 0;
            }
        }
    }
    const float share = 1 - std::exp(-camera_follow_rate * seconds);
    if (shot.interest >= 2 && battle.view().stage == battle::BattleStage::battle) {
        camera.glide_to(shot.centre, close_up, share);
    } else {
        camera.glide_to_table(share);
    }
}

}  // namespace sandtable::app
