// Bakes the ground's texture, once for each map. Alpha is 1 on water.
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

    float shore = to_shore(here, middling, small);
    colour = mix(colour, vec3(0.76, 0.69, 0.50), 1.0 - smoothstep(0.5, 1.5, shore + fine.g * 0.6));
    colour *= 1.0 - 0.22 * (1.0 - smoothstep(0.0, 0.6, shore));

    colour *= relief(here.r, small.rg * 0.07);

    vec3 deep = mix(vec3(0.30, 0.54, 0.58), vec3(0.13, 0.34, 0.48), smoothstep(0.0, 2.4, -shore));
    vec3 shallow = mix(vec3(0.47, 0.65, 0.63), vec3(0.68, 0.71, 0.60), smoothstep(-0.4, 0.6, fine.a * 0.6 + small.b * 0.6));
    float water = 1.0 - smoothstep(-0.15, 0.1, shore);
    colour = mix(colour, mix(deep, shallow, smoothstep(0.05, 0.95, here.a + small.a * 0.2)), water);

    baked = vec4(colour * frame_shade(), water);
}
