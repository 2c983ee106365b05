#pragma once

#include <vector>

#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// Tests whether hills, trees or rocks stand between a camera and what it looks at.
class SightLines {
public:
    /// `terrain` must outlive this object.
    explicit SightLines(const TerrainVisual& terrain);

    [[nodiscard]] bool is_blocked(glm::vec3 eye, glm::vec3 point) const;

private:
    /// An upright cylinder round a tree or a rock.
    struct Obstacle {
        glm::vec2 place{};
        float radius = 0;
        float top = 0;
    };

    const TerrainVisual* terrain_;
    std::vector<Obstacle> obstacles_;
};

}  // namespace sandtable::app
