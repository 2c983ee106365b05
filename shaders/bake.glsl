// Prefixed to the shaders that bake the ground's texture.
uniform sampler2D terrain;
uniform sampler2D noise;
// The distance field of the kind of ground that is being painted.
uniform sampler2D patches;
in vec2 place;
out vec4 baked;

vec4 grid_at(sampler2D grid, vec2 point) {
    float side = float(textureSize(grid, 0).x);
    return textureLod(grid, (field_uv(point) * (side - 1.0) + 0.5) / side, 0.0);
}

// Height, distance to woods, distance to water, and how trodden it is.
vec4 terrain_at(vec2 point) {
    return grid_at(terrain, point);
}

// Negative inside a patch.
float to_patch(vec2 point) {
    return grid_at(patches, point).r;
}

// The nearest patch's facing, and how ploughed it is. These are not blended between patches.
vec2 nearest_patch() {
    return texelFetch(patches, ivec2(field_uv(place) * vec2(textureSize(patches, 0) - 1) + 0.5), 0).gb;
}

// `place` as metres along a facing and to its left.
vec2 turned_to(float facing) {
    return mat2(cos(facing), -sin(facing), sin(facing), cos(facing)) * place;
}

// Four unrelated smooth noises, from -0.5 to 0.5, with blotches of about one cell.
vec4 noise_at(vec2 cell) {
    vec2 within = fract(cell);
    return textureLod(noise, (floor(cell) + within * within * (3.0 - 2.0 * within) + 0.5) / 128.0, 0.0) - 0.5;
}

// The same, with blotches of about `size` metres.
vec4 value_noise(float size) {
    return noise_at(mat2(0.8, 0.6, -0.6, 0.8) * place / size + size * 7.0);
}

// The distance to the water's uneven edge.
float to_shore(vec4 here, vec4 middling, vec4 small) {
    return here.b + small.r * 0.45 + middling.g * 0.6;
}

// The light on the hills, with their contour lines. `bumps` is added to the normal.
vec3 relief(float height, vec2 bumps) {
    vec2 slope = vec2(terrain_at(place + vec2(1.0, 0.0)).r - terrain_at(place - vec2(1.0, 0.0)).r,
                      terrain_at(place + vec2(0.0, 1.0)).r - terrain_at(place - vec2(0.0, 1.0)).r) / 2.0;
    float to_contour = abs(fract(height - 0.65) - 0.5) / max(length(slope), 0.03);
    float contour = (1.0 - smoothstep(0.03, 0.26, to_contour)) * step(0.03, height);
    // Slopes are exaggerated for lighting, so that a low hill is still visible.
    return daylight(normalize(vec3(-slope * 1.3 + bumps, 1.0))) * (1.0 - 0.11 * contour);
}

// The table's frame shades the edge of the field.
float frame_shade() {
    return 0.72 + 0.28 * smoothstep(0.0, 3.5, half_field - max(abs(place.x), abs(place.y)));
}

// Paints a layer of `colour` over `under`. Both `under` and the result are premultiplied.
vec4 painted(vec4 under, vec3 colour, float cover) {
    return mix(under, vec4(colour, 1.0), cover);
}
