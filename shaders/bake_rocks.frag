// Paints the bare rock between the boulders, and the scree round them.

void main() {
    float to_rocks = to_patch(place);
    if (to_rocks > 6.0) discard;
    vec4 here = terrain_at(place);
    vec4 middling = value_noise(7.0);
    vec4 small = value_noise(1.9);
    vec4 fine = value_noise(0.5);
    vec4 grit = value_noise(0.27);
    // Scree fans out further in some places than in others.
    float spread = to_rocks / (2.6 + middling.r * 2.4 + small.r * 1.2);

    vec3 gravel =
        mix(vec3(0.47, 0.46, 0.40), vec3(0.60, 0.57, 0.48), small.g + 0.5) * (1.0 + grit.r * 0.3 + fine.b * 0.14);
    vec4 paint = painted(vec4(0.0), vec3(0.62, 0.59, 0.40),
                         0.45 * (1.0 - smoothstep(0.4, 1.5, spread)) * (1.0 - smoothstep(4.0, 6.0, to_rocks)));
    paint = painted(paint, gravel, 0.9 * (1.0 - smoothstep(0.35, 0.8, spread + fine.r * 0.6 + grit.g * 0.4)));
    paint *= smoothstep(-0.2, 0.25, to_shore(here, middling, small));
    paint = painted(paint, vec3(0.42, 0.42, 0.41) * (1.0 + fine.a * 0.3),
                    1.0 - smoothstep(-0.2, 0.3, to_rocks + fine.g * 0.3));
    baked = vec4(paint.rgb * relief(here.r, fine.gb * 0.3) * frame_shade(), paint.a);
}
