#include "app/render/miniature_meshes.hpp"

#include "app/render/patch_meshes.hpp"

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

/// A rider sits this much higher than a man on foot stands.
constexpr float saddle = 0.85F;

/// Adds a body from the hips up. `hat` is the height of the headgear's point above the brow.
void add_body(MeshBuilder& model, float lift, Material chest, Material headgear, float hat) {
    const glm::vec3 base(0, 0, lift);
    const glm::vec3 up = base + glm::vec3(0, 0, 1);
    if (!model.is_fine()) {
        model.add_lathe(base, up, 4, {{lift > 0 ? 0.8F : 0, 0.36F, tinted}, {1.45F, 0.48F, tinted}, {1.7F, 0}});
        model.add_lathe(base, up, 3, {{1.55F, 0.3F, headgear}, {1.95F + hat, 0}});
        return;
    }
    model.add_lathe(base, up, 6,
                    {{0.62F, 0.29F, tinted}, {1.02F, 0.21F, chest}, {1.42F, 0.27F, tinted}, {1.58F, 0.08F}}, 1.35F);
    model.add_lathe(base, up, 5,
                    {{1.53F, 0.12F, skin}, {1.77F, 0.21F, headgear}, {1.93F, 0.15F, headgear}, {1.9F + hat, 0}});
}

void add_legs(MeshBuilder& model) {
    if (!model.is_fine()) return;
    for (const float side : {-1.0F, 1.0F}) {
        model.attach_to({{0, 0.85F}, side});
        model.add_lathe({0, side * 0.16F, 0}, {0, side * 0.14F, 0.75F}, 3, {{0, 0.12F, leather}, {1, 0.16F}});
    }
    model.attach_to({});
}

void add_shield(MeshBuilder& model, float lift, float radius) {
    if (!model.is_fine()) return;
    const glm::vec3 grip(0.28F, 0.26F, 1.08F + lift);
    model.add_lathe(grip, grip + glm::vec3(0.13F, 0.06F, 0), 6,
                    {{-0.2F, 0, leather}, {0, radius, linen}, {0.5F, radius * 0.72F, tinted}, {1, 0}});
}

/// Adds the arm, attaches later parts to its shoulder, and returns the hand's position.
glm::vec3 add_weapon_arm(MeshBuilder& model, float lift) {
    const glm::vec3 hand(0.28F, -0.38F, 1.15F + lift);
    model.attach_to({{0.1F, 1.3F + lift}, 0, 1});
    if (model.is_fine()) model.add_rod({0, -0.32F, 1.45F + lift}, hand, 0.1F, dark_tinted);
    return hand;
}

void add_pole(MeshBuilder& model, glm::vec3 hand, float length) {
    const glm::vec3 tip = hand + glm::vec3(0.1F, 0, length);
    model.add_rod(hand - glm::vec3(0, 0, 0.9F), tip, 0.04F, ash);
    if (model.is_fine()) model.add_lathe(tip, tip + glm::vec3(0, 0, 0.42F), 3, {{0, 0.1F, steel}, {1, 0}});
}

void add_sword(MeshBuilder& model, glm::vec3 hand) {
    model.add_lathe(hand, hand + glm::vec3(0.4F, 0, 1.15F), 3, {{0, model.is_fine() ? 0.09F : 0.16F, steel}, {1, 0}});
}

void add_axe(MeshBuilder& model, glm::vec3 hand) {
    const glm::vec3 head = hand + glm::vec3(0.2F, 0, 1.25F);
    model.add_rod(hand - glm::vec3(0.05F, 0, 0.35F), head + glm::vec3(0.03F, 0, 0.2F), 0.05F, leather);
    model.add_lathe(head - glm::vec3(0.15F, 0, 0), head + glm::vec3(0.45F, 0, 0), 4,
                    {{0, 0, steel}, {1, 0.46F, steel}, {1.15F, 0}}, 0.25F);
}

void add_bow(MeshBuilder& model) {
    model.attach_to({{0, 1.35F}, 0, 1});
    const glm::vec3 grip(0.62F, 0.25F, 1.3F);
    const glm::vec3 bend(-0.34F, 0, 0);
    const glm::vec3 limb(0, 0, 0.9F);
    model.add_rod(grip, grip + bend + limb, 0.05F, ash);
    model.add_rod(grip, grip + bend - limb, 0.05F, ash);
    if (!model.is_fine()) return;
    model.add_rod(grip + bend - limb, grip + bend + limb, 0.018F, linen);
    model.add_rod({0, 0.3F, 1.42F}, grip, 0.09F, dark_tinted);
    model.attach_to({});
    model.add_lathe({-0.28F, 0.1F, 0.95F}, {-0.36F, -0.2F, 1.6F}, 3,
                    {{0, 0.1F, leather}, {1, 0.13F, linen}, {1.35F, 0}});
}

void add_mage(MeshBuilder& model) {
    model.add_lathe({0, 0, 0}, {0, 0, 1}, 6, {{0, 0.5F, tinted}, {0.22F, 0.45F, linen}, {0.8F, 0.27F}}, 1.1F);
    add_body(model, 0, linen, tinted, 0.85F);
    if (model.is_fine()) model.add_lathe({0, 0, 1.8F}, {0, 0, 1.95F}, 6, {{0, 0.44F, dark_tinted}, {1, 0.12F}});
    const glm::vec3 hand = add_weapon_arm(model, 0);
    const glm::vec3 top = hand + glm::vec3(0.08F, 0, 1.35F);
    constexpr Material crystal{rgb(0xA8F4FF)};
    model.add_rod(hand - glm::vec3(0, 0, 1.1F), top, 0.045F, leather);
    model.add_lathe(top, top + glm::vec3(0, 0, 0.5F), 4, {{0, 0, crystal}, {0.45F, 0.19F, crystal}, {1, 0}});
}

void add_horse(MeshBuilder& model, Material coat, bool barded) {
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
    model.add_lathe({0.55F, 0, 1.3F}, {1, 0, 2.05F}, 4, {{0, 0.36F, coat}, {1, 0.2F, leather}, {1.2F, 0}}, 0.7F);
    model.add_lathe({0.9F, 0, 2.08F}, {1.42F, 0, 1.72F}, 4,
                    {{0, 0.22F, barded ? steel : coat}, {1, 0.12F, leather}, {1.05F, 0}}, 0.8F);
    model.add_lathe({-0.95F, 0, 1.45F}, {-1.35F, 0, 0.7F}, 3, {{0, 0.13F, leather}, {1, 0}});
    for (const float end : {-0.68F, 0.55F}) {
        for (const float side : {-1.0F, 1.0F}) {
            model.attach_to({{end, 1.1F}, end > 0 ? side : -side});
            model.add_lathe({end, side * 0.22F, 0}, {end, side * 0.2F, 1.1F}, 3, {{0, 0.08F, coat}, {1, 0.19F}});
        }
    }
    model.attach_to({});
}

void add_knight(MeshBuilder& model) {
    add_horse(model, grey_coat, true);
    add_body(model, saddle, steel, steel, 0.3F);
    add_shield(model, saddle, 0.36F);
    const glm::vec3 hand = add_weapon_arm(model, saddle);
    add_pole(model, hand, 2.5F);
    const glm::vec3 hoist = hand + glm::vec3(0.09F, 0, 2.2F);
    model.add_lathe(hoist, hoist - glm::vec3(0.85F, 0, 0), 4, {{0, 0.28F, tinted}, {1, 0}}, 0.15F);
}

constexpr Material bark{rgb(0x4B3524)};
constexpr Material leaves{rgb(0xE0E0E0), true};
constexpr glm::vec3 upwards(0, 0, 1);

void add_broadleaf(MeshBuilder& model, MeshDetail detail) {
    if (detail == MeshDetail::coarse) {
        model.add_lathe({}, upwards, 6, {{1.2F, 1.4F, leaves}, {3.3F, 1.9F, tinted}, {4.7F, 0}});
        return;
    }
    model.add_lathe({}, upwards, 4, {{-0.3F, 0.3F, bark}, {2, 0.2F}});
    model.add_lathe(
        {}, upwards, 7,
        {{1.3F, 0.6F, dark_tinted}, {2.2F, 1.8F, leaves}, {3.4F, 1.85F, tinted}, {4.4F, 1.05F, tinted}, {4.7F, 0}});
}

void add_conifer(MeshBuilder& model, MeshDetail detail) {
    if (detail == MeshDetail::coarse) {
        model.add_lathe({}, upwards, 6, {{0.9F, 1.75F, dark_tinted}, {3.6F, 0}});
        model.add_lathe({}, upwards, 5, {{2.4F, 1.3F, tinted}, {6, 0}});
        return;
    }
    model.add_lathe({}, upwards, 4, {{-0.3F, 0.3F, bark}, {2, 0.2F}});
    model.add_lathe({}, upwards, 6, {{0.9F, 1.75F, dark_tinted}, {3.6F, 0.4F}});
    model.add_lathe({}, upwards, 6, {{2.3F, 1.38F, leaves}, {4.7F, 0.2F}});
    model.add_lathe({}, upwards, 5, {{3.7F, 0.95F, tinted}, {6, 0}});
}

}  // namespace

MeshBuilder build_figure_mesh(UnitShape shape, MeshDetail detail) {
    MeshBuilder model(detail);
    switch (shape) {
        case UnitShape::spear:
            add_legs(model);
            add_body(model, 0, tinted, steel, 0.25F);
            add_shield(model, 0, 0.4F);
            add_pole(model, add_weapon_arm(model, 0), 2.1F);
            break;
        case UnitShape::sword:
            add_legs(model);
            add_body(model, 0, tinted, steel, 0.1F);
            add_shield(model, 0, 0.46F);
            add_sword(model, add_weapon_arm(model, 0));
            break;
        case UnitShape::axe:
            add_legs(model);
            add_body(model, 0, iron, iron, 0.35F);
            add_axe(model, add_weapon_arm(model, 0));
            break;
        case UnitShape::bow:
            add_legs(model);
            add_body(model, 0, dark_tinted, leather, 0.15F);
            add_bow(model);
            break;
        case UnitShape::horse:
            add_horse(model, chestnut, false);
            add_body(model, saddle, tinted, leather, 0.2F);
            add_sword(model, add_weapon_arm(model, saddle));
            break;
        case UnitShape::lance: add_knight(model); break;
        case UnitShape::staff: add_mage(model); break;
    }
    return model;
}

MeshBuilder build_scenery_mesh(SceneryObject::Kind kind, MeshDetail detail) {
    // Trees are large even from afar, so a coarse one has fewer tiers but keeps its sides.
    MeshBuilder model(MeshDetail::fine);
    switch (kind) {
        case SceneryObject::Kind::broadleaf: add_broadleaf(model, detail); break;
        case SceneryObject::Kind::conifer: add_conifer(model, detail); break;
        case SceneryObject::Kind::tuft:
            for (const glm::vec3 tip :
                 {glm::vec3(0.3F, 0, 0.55F), glm::vec3(-0.2F, 0.25F, 0.65F), glm::vec3(-0.15F, -0.3F, 0.45F)}) {
                model.add_lathe(tip * glm::vec3(0.3F, 0.3F, 0), tip, 3, {{0, 0.13F, tinted}, {1, 0}});
            }
            break;
        case SceneryObject::Kind::stone:
            model.add_lathe({}, {0.15F, 0, 1}, 5, {{-0.1F, 0.6F, tinted}, {0.3F, 0.42F, tinted}, {0.42F, 0}}, 0.75F);
            break;
        case SceneryObject::Kind::reeds: add_reeds(model, detail); break;
        case SceneryObject::Kind::stakes: add_stakes(model, detail); break;
        case SceneryObject::Kind::boulder:
        case SceneryObject::Kind::crag:
        case SceneryObject::Kind::spire: add_rock(model, kind, detail); break;
    }
    return model;
}

}  // namespace sandtable::app
