// Paints marsh over the baked grass: a bog with pools, or a ploughed field with water standing in its furrows.
const float furrow_width = 1.9;

void main() {
    float to_marsh = to_patch(place);
    if (to_marsh > 5.0) discard;
    vec4 here = terrain_at(place);
    vec4 broad = value_noise(15.0);
    vec4 middling = value_noise(7.0);
    vec4 pools = value_noise(3.6);
    vec4 small = value_noise(1.9);
    vec4 fine = value_noise(0.5);
    vec2 nearest = nearest_patch();
    // The mud ends just outside the edge, so that two marshes that touch have no seam.
    float edge = to_marsh - 0.35 + small.b * 0.9 + fine.g * 0.6;
    float inland = smoothstep(0.3, 2.5, -to_marsh);
    float ploughed = nearest.y;

    vec2 turned = turned_to(nearest.x);
    float across = (turned.y + broad.a * 1.3 + middling.b * 0.35 + small.g * 0.16) / furrow_width;
    vec4 streaks = noise_at(vec2(turned.x / 6.0, across * 0.9));
    // Hooves and rain have flattened the furrows in places.
    float furrowed =
        ploughed * smoothstep(0.3, 2.2, -edge) * (0.25 + 0.75 * smoothstep(-0.4, 0.05, middling.r + pools.g * 0.5));
    // A ridge is round, and the furrow between two is sharp.
    float ridge = (abs(cos(across * 3.1416)) * 2.0 - 1.2) * furrowed;

    vec3 peat = mix(vec3(0.24, 0.21, 0.13), vec3(0.33, 0.28, 0.17), smoothstep(-0.4, 0.4, middling.a + small.r * 0.6));
    peat = mix(peat, vec3(0.33, 0.39, 0.18),
               0.85 * smoothstep(-0.02, 0.22, -pools.r * 0.7 + small.a * 0.6 + fine.b * 0.35));
    vec3 clay = mix(vec3(0.28, 0.225, 0.16), vec3(0.41, 0.33, 0.225),
                    smoothstep(-0.6, 0.6, -broad.r + middling.a * 0.5 + streaks.g * 0.5));
    // Weeds grow on the headland and on the drier ridges.
    float weeds =
        -broad.r * 0.45 + streaks.b * 0.4 + fine.b * 0.45 + small.r * 0.3 + ridge * 0.12 + (1.0 - inland) * 0.25;
    clay = mix(clay, vec3(0.39, 0.44, 0.22), 0.7 * smoothstep(0.2, 0.45, weeds));
    vec4 clods = value_noise(0.29);
    vec3 mud = mix(peat, clay, ploughed) * (1.0 + ridge * 0.17 + fine.r * 0.12 + clods.r * 0.16 + small.a * 0.08);

    // Water stands where this is above 0.
    float in_bog = pools.r * 0.8 + middling.g * 0.35 + small.g * 0.3 - 0.09;
    float in_field = broad.r * 0.36 + middling.g * 0.4 + streaks.r * 0.3 + small.g * 0.14 - ridge * 0.15 - 0.22;
    float wet = mix(in_bog, in_field, ploughed) + fine.a * 0.05 - (1.0 - inland) * 0.4 - min(here.r, 1.0) * 0.1;
    mud *= 1.0 - 0.34 * smoothstep(-0.2, 0.0, wet);
    vec2 furrow_slope = vec2(-sin(nearest.x), cos(nearest.x)) * sin(across * 6.2832) * furrowed * 0.35;
    mud *= relief(here.r, furrow_slope + fine.gb * 0.25 + clods.gb * 0.3);
    vec3 water = mix(vec3(0.24, 0.31, 0.30), vec3(0.43, 0.54, 0.56), smoothstep(0.0, 0.2, wet + small.b * 0.1));
    water = mix(water, mix(vec3(0.31, 0.32, 0.29), vec3(0.50, 0.56, 0.58), smoothstep(0.0, 0.14, wet)), ploughed);

    vec4 paint = painted(vec4(0.0), vec3(0.27, 0.35, 0.17), 0.6 * (1.0 - smoothstep(0.0, 3.2, edge + pools.b * 1.5)));
    paint = painted(paint, mix(mud, water, smoothstep(-0.01, 0.025, wet)), 1.0 - smoothstep(-0.3, 0.35, edge));
    paint *= smoothstep(-0.2, 0.25, to_shore(here, middling, small));
    baked = vec4(paint.rgb * frame_shade(), paint.a);
}
