#include "app/render/scenery_meshes.hpp"

#include "app/render/patch_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr Material bark{rgb(0x4B3524)};
constexpr Material sunlit{white, true};
constexpr Material shaded{rgb(0xA8A8A8), true};
constexpr Material leaves{rgb(0xE0E0E0), true};
constexpr glm::vec3 upwards(0, 0, 1);

void add_broadleaf(MeshBuilder& model, MeshDetail detail) {
    if (detail == MeshDetail::coarse) {
        model.add_lathe({}, upwards, 6, {{1.2F, 1.4F, leaves}, {3.3F, 1.9F, sunlit}, {4.7F, 0}});
        return;
    }
    model.add_lathe({}, upwards, 4, {{-0.3F, 0.3F, bark}, {2, 0.2F}});
    model.add_lathe(
        {}, upwards, 7,
        {{1.3F, 0.6F, shaded}, {2.2F, 1.8F, leaves}, {3.4F, 1.85F, sunlit}, {4.4F, 1.05F, sunlit}, {4.7F, 0}});
}

void add_conifer(MeshBuilder& model, MeshDetail detail) {
    if (detail == MeshDetail::coarse) {
        model.add_lathe({}, upwards, 6, {{0.9F, 1.75F, shaded}, {3.6F, 0}});
        model.add_lathe({}, upwards, 5, {{2.4F, 1.3F, sunlit}, {6, 0}});
        return;
    }
    model.add_lathe({}, upwards, 4, {{-0.3F, 0.3F, bark}, {2, 0.2F}});
    model.add_lathe({}, upwards, 6, {{0.9F, 1.75F, shaded}, {3.6F, 0.4F}});
    model.add_lathe({}, upwards, 6, {{2.3F, 1.38F, leaves}, {4.7F, 0.2F}});
    model.add_lathe({}, upwards, 5, {{3.7F, 0.95F, sunlit}, {6, 0}});
}

}  // namespace

MeshBuilder build_scenery_mesh(SceneryObject::Kind kind, MeshDetail detail) {
    // Trees are large even from afar, so a coarse one has fewer tiers but keeps its sides.
    MeshBuilder model(MeshDetail::fine);
    switch (kind) {
        case SceneryObject::Kind::broadleaf: add_broadleaf(model, detail); break;
        case SceneryObject::Kind::conifer: add_conifer(model, detail); break;
        case SceneryObject::Kind::tuft:
            for (const glm::vec3 tip :
                 {glm::vec3(0.3F, 0, 0.55F), glm::vec3(-0.2F, 0.25F, 0.65F), glm::vec3(-0.15F, -0.3F, 0.45F)}) {
                model.add_lathe(tip * glm::vec3(0.3F, 0.3F, 0), tip, 3, {{0, 0.13F, sunlit}, {1, 0}});
            }
            break;
        case SceneryObject::Kind::stone:
            model.add_lathe({}, {0.15F, 0, 1}, 5, {{-0.1F, 0.6F, sunlit}, {0.3F, 0.42F, sunlit}, {0.42F, 0}}, 0.75F);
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
