#include "app/render/miniature_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr Material tinted{white, true};
constexpr Material dark_tinted{rgb(0xA8A8A8), true};
constexpr Material steel{rgb(0xCBD2DA)};
constexpr Material iron{rgb(0x7C858F)};
constexpr Material skin{rgb(0xE6B48C)};
constexpr Material leather{rgb(0x4E3826)};
constexpr Material ash{rgb(0xB8935E)};
constexpr Material linen{rgb(0xF1E9D6)};
constexpr Material chestnut{rgb(0x7D4E2C)};
constexpr Material grey_coat{rgb(0xD8D4CA)};

constexpr MeshJoint right_hand{.shift = 1};
constexpr MeshJoint left_hand{.shift = 2};
constexpr MeshJoint held_right{{weapon_grip.x, weapon_grip.z}, 3, 1};
constexpr MeshJoint held_left{{shield_grip.x, shield_grip.z}, 4, 2};
constexpr glm::vec3 bow_grip{0.62F, 0.2F, 1.35F};
/// Where the right hand holds the string of a bow that is not drawn.
constexpr glm::vec3 nock{0.28F, 0.12F, 1.35F};

/// Adds a body from the hips up. `hat` is the height of the headgear's point above the brow.
void add_body(MeshBuilder& model, bool rides, Material chest, Material headgear, float hat) {
    constexpr glm::vec3 up(0, 0, 1);
    if (!model.is_fine()) {
        model.add_lathe({}, up, 4, {{rides ? 0.6F : 0, 0.36F, tinted}, {1.45F, 0.48F, tinted}, {1.7F, 0}});
        model.add_lathe({}, up, 3, {{1.55F, 0.3F, headgear}, {1.95F + hat, 0}});
        return;
    }
    model.add_lathe({}, up, 6, {{0.62F, 0.29F, tinted}, {1.02F, 0.21F, chest}, {1.42F, 0.27F, tinted}, {1.58F, 0.08F}},
                    1.35F);
    model.add_lathe({}, up, 5,
                    {{1.53F, 0.12F, skin}, {1.77F, 0.21F, headgear}, {1.93F, 0.15F, headgear}, {1.9F + hat, 0}});
}

void add_legs(MeshBuilder& model, bool rides) {
    if (!model.is_fine()) return;
    for (const float side : {1.0F, -1.0F}) {
        model.attach_to({{0, hip_height}, side > 0 ? 1.0F : 2.0F});
        model.add_lathe({0, side * (rides ? 0.56F : 0.16F), 0}, {0, side * (rides ? 0.24F : 0.14F), 0.8F}, 3,
                        {{0, 0.12F, leather}, {1, 0.16F}});
    }
    model.attach_to({});
}

void add_torso(MeshBuilder& model, UnitShape shape) {
    switch (shape) {
        case UnitShape::spear: return add_body(model, false, tinted, steel, 0.25F);
        case UnitShape::sword: return add_body(model, false, tinted, steel, 0.1F);
        case UnitShape::axe: return add_body(model, false, iron, iron, 0.35F);
        case UnitShape::horse: return add_body(model, true, tinted, leather, 0.2F);
        case UnitShape::lance: return add_body(model, true, steel, steel, 0.3F);
        case UnitShape::bow:
            add_body(model, false, dark_tinted, leather, 0.15F);
            if (!model.is_fine()) return;
            return model.add_lathe({-0.28F, 0.1F, 0.95F}, {-0.36F, -0.2F, 1.6F}, 3,
                                   {{0, 0.1F, leather}, {1, 0.13F, linen}, {1.35F, 0}});
        case UnitShape::staff:
            model.add_lathe({0, 0, 0}, {0, 0, 1}, 6, {{0, 0.5F, tinted}, {0.22F, 0.45F, linen}, {0.8F, 0.27F}}, 1.1F);
            add_body(model, false, linen, tinted, 0.85F);
            if (model.is_fine()) model.add_lathe({0, 0, 1.8F}, {0, 0, 1.95F}, 6, {{0, 0.44F, dark_tinted}, {1, 0.12F}});
    }
}

/// The arm stretches from the shoulder to wherever its hand is moved.
void add_arm(MeshBuilder& model, glm::vec3 hand, const MeshJoint& joint) {
    if (!model.is_fine()) return;
    model.attach_to(joint);
    const glm::vec3 shoulder(0, joint.shift == right_hand.shift ? -0.32F : 0.32F, 1.42F);
    model.add_lathe(shoulder, hand, 3, {{0, 0.13F, dark_tinted}, {1, 0.09F}});
    model.attach_start_to({});
}

void add_shield(MeshBuilder& model, UnitShape shape) {
    const float radius = shape == UnitShape::sword ? 0.46F : 0.39F;
    model.attach_to(held_left);
    model.add_lathe(shield_grip, shield_grip + glm::vec3(0.13F, 0.06F, 0), 6,
                    {{-0.2F, 0, leather}, {0, radius, linen}, {0.5F, radius * 0.72F, tinted}, {1, 0}});
}

void add_pole(MeshBuilder& model, float length) {
    const glm::vec3 tip = weapon_grip + glm::vec3(0.1F, 0, length);
    model.add_rod(weapon_grip - glm::vec3(0, 0, 1), tip, 0.04F, ash);
    if (model.is_fine()) model.add_lathe(tip, tip + glm::vec3(0, 0, 0.42F), 3, {{0, 0.1F, steel}, {1, 0}});
}

void add_bow(MeshBuilder& model) {
    for (const float side : {1.0F, -1.0F}) {
        const glm::vec3 tip(nock.x, bow_grip.y, bow_grip.z + side * 0.9F);
        model.attach_to(left_hand);
        model.add_rod(bow_grip, tip, 0.05F, ash);
        if (!model.is_fine()) continue;
        model.add_rod(nock, tip, 0.018F, linen);
        model.attach_start_to(right_hand);
    }
    if (!model.is_fine()) return;
    model.attach_to({{nock.x, nock.z}, held_right.angle, right_hand.shift});
    model.add_lathe(nock, nock + glm::vec3(0, 0, 1.35F), 3, {{0, 0.04F, linen}, {1, 0}});
}

void add_weapon(MeshBuilder& model, UnitShape shape) {
    constexpr glm::vec3 hand = weapon_grip;
    model.attach_to(held_right);
    switch (shape) {
        case UnitShape::spear: return add_pole(model, 1.9F);
        case UnitShape::bow: return add_bow(model);
        case UnitShape::sword:
        case UnitShape::horse:
            return model.add_lathe(hand, hand + glm::vec3(0.4F, 0, 1.15F), 3,
                                   {{0, model.is_fine() ? 0.09F : 0.16F, steel}, {1, 0}});
        case UnitShape::axe: {
            const glm::vec3 head = hand + glm::vec3(0.2F, 0, 1.25F);
            model.add_rod(hand - glm::vec3(0.05F, 0, 0.35F), head + glm::vec3(0.03F, 0, 0.2F), 0.05F, leather);
            return model.add_lathe(head - glm::vec3(0.15F, 0, 0), head + glm::vec3(0.45F, 0, 0), 4,
                                   {{0, 0, steel}, {1, 0.46F, steel}, {1.15F, 0}}, 0.25F);
        }
        case UnitShape::lance: {
            const glm::vec3 hoist = hand + glm::vec3(0.09F, 0, 2.2F);
            add_pole(model, 2.5F);
            return model.add_lathe(hoist, hoist - glm::vec3(0.7F, 0, 0), 4, {{0, 0.26F, tinted}, {1, 0}}, 0.15F);
        }
        case UnitShape::staff: {
            constexpr Material crystal{rgb(0xA8F4FF)};
            const glm::vec3 top = hand + glm::vec3(0.08F, 0, 1.35F);
            model.add_rod(hand - glm::vec3(0, 0, 1.1F), top, 0.045F, leather);
            return model.add_lathe(top, top + glm::vec3(0, 0, 0.5F), 4,
                                   {{0, 0, crystal}, {0.45F, 0.19F, crystal}, {1, 0}});
        }
    }
}

void add_soldier(MeshBuilder& model, UnitShape shape, bool is_armed) {
    if (shape != UnitShape::staff) add_legs(model, has_horse(shape));
    add_torso(model, shape);
    const bool holds_bow = is_armed && shape == UnitShape::bow;
    add_arm(model, holds_bow ? nock : weapon_grip, right_hand);
    // A shield hides its arm.
    if (!is_armed || !has_shield(shape)) {
        add_arm(model, holds_bow ? bow_grip : shield_grip, left_hand);
    } else if (model.is_fine()) {
        add_shield(model, shape);
    }
    if (is_armed) add_weapon(model, shape);
}

void add_horse(MeshBuilder& model, bool barded) {
    const Material coat = barded ? grey_coat : chestnut;
    const Material trappings = barded ? tinted : coat;
    const float girth = barded ? 0.56F : 0.44F;
    if (!model.is_fine()) {
        model.add_lathe({-1.05F, 0, 0.85F}, {0.85F, 0, 0.85F}, 4,
                        {{0, 0, trappings}, {0.1F, 0.8F, trappings}, {0.9F, 0.8F, trappings}, {1, 0}}, 0.65F);
        model.add_lathe({0.6F, 0, 1.2F}, {1.45F, 0, 2.1F}, 3, {{0, 0.42F, coat}, {1, 0}});
        return;
    }
    model.add_lathe({-1.05F, 0, 1.2F}, {0.85F, 0, 1.2F}, 6,
                    {{0, 0, trappings},
                     {0.14F, girth, trappings},
                     {0.38F, girth, dark_tinted},
                     {0.66F, girth, trappings},
                     {0.88F, girth, trappings},
                     {1, 0}},
                    0.9F);
    model.attach_to({.shift = 1});
    model.add_lathe({0.55F, 0, 1.3F}, {1, 0, 2.05F}, 4, {{0, 0.36F, coat}, {1, 0.2F, leather}, {1.2F, 0}}, 0.7F);
    model.attach_start_to({});
    model.add_lathe({0.9F, 0, 2.08F}, {1.42F, 0, 1.72F}, 4,
                    {{0, 0.22F, barded ? steel : coat}, {1, 0.12F, leather}, {1.05F, 0}}, 0.8F);
    model.attach_to({.shift = 2});
    model.add_lathe({-0.95F, 0, 1.45F}, {-1.35F, 0, 0.7F}, 3, {{0, 0.13F, leather}, {1, 0}});
    model.attach_start_to({});
    float leg = 0;
    for (const float end : {0.55F, horse_hip.x}) {
        for (const float side : {1.0F, -1.0F}) {
            model.attach_to({{end, horse_hip.y}, ++leg});
            model.add_lathe({end, side * 0.22F, 0}, {end, side * 0.2F, horse_hip.y}, 3, {{0, 0.08F, coat}, {1, 0.19F}});
        }
    }
}

void add_standard(MeshBuilder& model) {
    constexpr float height = 4.3F;
    model.add_lathe({0, 0, 0.7F}, {0, 0, height + 0.9F}, 3, {{0, 0.06F, leather}, {1, 0.03F}});
    // The cloth is three flat boxes, whose ends swing in turn.
    const auto add_cloth = [&](float from, float to, float end_radius, Material material, const MeshJoint& start,
                               const MeshJoint& end) {
        model.attach_to(end);
        model.add_lathe({0, from, height}, {0, to, height}, 4, {{0, 0.02F, material}, {1, end_radius}}, 32);
        model.attach_start_to(start);
    };
    add_cloth(0, 0.7F, 0.02F, tinted, {}, {.shift = 1});
    add_cloth(0.7F, 1.05F, 0.02F, linen, {.shift = 1}, {.shift = 2});
    add_cloth(1.05F, 2.3F, 0, tinted, {.shift = 2}, {.shift = 1});
    model.make_translucent();
}

}  // namespace

MeshBuilder build_figure_mesh(FigurePart part, UnitShape shape, MeshDetail detail) {
    MeshBuilder model(detail);
    switch (part) {
        case FigurePart::soldier: add_soldier(model, shape, true); break;
        case FigurePart::unarmed: add_soldier(model, shape, false); break;
        case FigurePart::horse: add_horse(model, shape == UnitShape::lance); break;
        case FigurePart::weapon: add_weapon(model, shape); break;
        case FigurePart::shield: add_shield(model, shape); break;
        case FigurePart::standard: add_standard(model); break;
    }
    return model;
}

}  // namespace sandtable::app
