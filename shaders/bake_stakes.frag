// Paints the scuffed earth under stakes. Its front edge has teeth, which show from afar which way the stakes face.
const float tooth_width = 3.4;

void main() {
    float to_stakes = to_patch(place);
    if (to_stakes > 5.0) discard;
    vec4 here = terrain_at(place);
    vec4 small = value_noise(1.9);
    vec4 fine = value_noise(0.5);
    float facing = nearest_patch().x;
    vec2 turned = turned_to(facing);
    vec4 scuffs = noise_at(turned * vec2(0.5, 2.4));

    float tooth = abs(fract(turned.y / tooth_width) * 2.0 - 1.0) * 2.6;
    float to_teeth = to_patch(place - vec2(cos(facing), sin(facing)) * tooth);
    float edge = min(to_stakes + small.r * 0.7, to_teeth + 0.2) - 0.3 + fine.g * 0.35;

    vec3 earth = mix(vec3(0.53, 0.43, 0.28), vec3(0.66, 0.56, 0.38), smoothstep(-0.4, 0.4, scuffs.r + small.g * 0.7));
    earth *= (1.0 + fine.r * 0.1) * relief(here.r, fine.gb * 0.25);
    float worn = 0.92 - 0.4 * smoothstep(0.15, 0.45, small.b + scuffs.g * 0.5);

    vec4 paint = painted(vec4(0.0), earth, worn * (1.0 - smoothstep(-0.25, 0.25, edge)));
    paint *= smoothstep(-0.2, 0.25, to_shore(here, value_noise(7.0), small));
    baked = vec4(paint.rgb * frame_shade(), paint.a);
}
