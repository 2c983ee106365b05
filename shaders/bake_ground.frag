// Bakes the ground's texture, once for each map. Alpha is 1 on water.
uniform sampler2D terrain;
uniform sampler2D noise;
in vec2 place;
out vec4 baked;

// Height, distance to woods, distance to water, and how trodden it is.
vec4 terrain_at(vec2 point) {
    float side = float(textureSize(terrain, 0).x);
    return textureLod(terrain, (field_uv(point) * (side - 1.0) + 0.5) / side, 0.0);
}

// Four unrelated smooth noises, from -0.5 to 0.5, with blotches of about `size` metres.
vec4 value_noise(float size) {
    vec2 cell = mat2(0.8, 0.6, -0.6, 0.8) * place / size + size * 7.0;
    vec2 within = fract(cell);
    return textureLod(noise, (floor(cell) + within * within * (3.0 - 2.0 * within) + 0.5) / 128.0, 0.0) - 0.5;
}

void main() {
    vec4 here = terrain_at(place);
    vec4 broad = value_noise(23.0);
    vec4 middling = value_noise(7.0);
    vec4 small = value_noise(1.9);
    vec4 fine = value_noise(0.5);
    vec4 mottle = broad + middling * 0.55 + small * 0.28 + fine * 0.16;

    vec3 colour = mix(vec3(0.39, 0.50, 0.26), vec3(0.52, 0.59, 0.31), smoothstep(-0.5, 0.5, mottle.r));
    colour = mix(colour, vec3(0.66, 0.62, 0.40), 0.6 * smoothstep(0.22, 0.58, mottle.g));
    colour = mix(colour, vec3(0.70, 0.66, 0.41), 0.75 * smoothstep(0.0, 7.0, here.r + mottle.b * min(here.r, 2.0)));
    colour = mix(colour, vec3(0.33, 0.47, 0.25), 0.6 * (1.0 - smoothstep(1.0, 9.0, here.b + mottle.a * 5.0)));
    colour = mix(colour, vec3(0.25, 0.33, 0.18), 0.85 * (1.0 - smoothstep(-1.5, 1.0, here.g + small.g * 1.5)));
    colour = mix(colour, vec3(0.67, 0.57, 0.39), 0.8 * smoothstep(0.25, 0.9, here.a + small.b * 0.4 + fine.b * 0.25));
    colour *= 1.0 + fine.r * 0.07 + small.a * 0.05;

    float shore = here.b + small.r * 0.45 + middling.g * 0.6;
    colour = mix(colour, vec3(0.76, 0.69, 0.50), 1.0 - smoothstep(0.5, 1.5, shore + fine.g * 0.6));
    colour *= 1.0 - 0.22 * (1.0 - smoothstep(0.0, 0.6, shore));

    // Slopes are exaggerated for lighting, so that a low hill is still visible.
    vec2 slope = vec2(terrain_at(place + vec2(1.0, 0.0)).r - terrain_at(place - vec2(1.0, 0.0)).r,
                      terrain_at(place + vec2(0.0, 1.0)).r - terrain_at(place - vec2(0.0, 1.0)).r) / 2.0;
    colour *= daylight(normalize(vec3(-slope * 1.3 + small.rg * 0.07, 1.0)));
    float to_contour = abs(fract(here.r - 0.65) - 0.5) / max(length(slope), 0.03);
    colour *= 1.0 - 0.11 * (1.0 - smoothstep(0.03, 0.26, to_contour)) * step(0.03, here.r);

    vec3 deep = mix(vec3(0.30, 0.54, 0.58), vec3(0.13, 0.34, 0.48), smoothstep(0.0, 2.4, -shore));
    vec3 shallow = mix(vec3(0.47, 0.65, 0.63), vec3(0.68, 0.71, 0.60), smoothstep(-0.4, 0.6, fine.a * 0.6 + small.b * 0.6));
    float water = 1.0 - smoothstep(-0.15, 0.1, shore);
    colour = mix(colour, mix(deep, shallow, smoothstep(0.05, 0.95, here.a + small.a * 0.2)), water);

    // The frame shades the edge.
    float to_edge = half_field - max(abs(place.x), abs(place.y));
    baked = vec4(colour * (0.72 + 0.28 * smoothstep(0.0, 3.5, to_edge)), water);
}
