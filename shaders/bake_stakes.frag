// Paints the scuffed earth under stakes. Its front edge has teeth, which show from afar which way the stakes face.
const float tooth_width = 3.8;

void main() {
    float to_stakes = to_patch(place);
    if (to_stakes > 5.0) discard;
    vec4 here = terrain_at(place);
    vec4 small = value_noise(1.9);
    vec4 fine = value_noise(0.5);
    float facing = nearest_patch().x;
    vec2 turned = turned_to(facing);
    vec4 scuffs = noise_at(turned * vec2(0.5, 2.4));

    vec2 ahead = vec2(cos(facing), sin(facing));
    float tooth = abs(fract(turned.y / tooth_width) * 2.0 - 1.0) * 3.2 - 0.2;
    float to_teeth = to_patch(place - ahead * tooth);
    float edge = min(to_stakes + small.r * 0.7, to_teeth + 0.3 + small.a * 0.3) - 0.3 + fine.g * 0.4;
    float in_front = smoothstep(0.0, 0.8, to_patch(place + ahead * 0.5) - to_patch(place - ahead * 0.5));

    vec3 earth = mix(vec3(0.37, 0.31, 0.21), vec3(0.48, 0.41, 0.28), smoothstep(-0.4, 0.4, scuffs.r + small.g * 0.7));
    earth *= (1.0 + fine.r * 0.1) * relief(here.r, fine.gb * 0.25);
    float worn = 0.95 - 0.3 * smoothstep(0.15, 0.45, small.b + scuffs.g * 0.5);

    // Pale spoil lies along the teeth, so that they show on mud as well as on grass.
    vec3 spoil = vec3(0.76, 0.68, 0.48) * (1.0 + fine.a * 0.2);
    vec4 paint =
        painted(vec4(0.0), spoil, mix(0.25, 0.85, in_front) * (1.0 - smoothstep(0.3, 1.0, edge + small.b * 0.4)));
    paint = painted(paint, earth, worn * (1.0 - smoothstep(-0.25, 0.25, edge)));
    paint *= smoothstep(-0.2, 0.25, to_shore(here, value_noise(7.0), small));
    baked = vec4(paint.rgb * frame_shade(), paint.a);
}
