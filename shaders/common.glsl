#version 330 core
// Prefixed to every shader. Lengths are metres, and z is up.

const float half_field = 80.0;
// Towards the sun, which stands in the south-west.
const vec3 sun = normalize(vec3(-0.62, -0.42, 1.0));

// The texture coordinates of a place, in a texture that covers the field.
vec2 field_uv(vec2 place) {
    return place / (2.0 * half_field) + 0.5;
}

// Warm sunlight, and cool light from the sky. Level ground gets about 1.
vec3 daylight(vec3 normal) {
    vec3 sky = vec3(0.46, 0.50, 0.58) * (0.85 + 0.15 * normal.z);
    return sky + vec3(0.72, 0.66, 0.52) * max(dot(normal, sun), 0.0);
}

vec3 under_fog(vec3 colour, float seen) {
    float grey = dot(colour, vec3(0.3, 0.55, 0.15));
    return mix(mix(vec3(grey), colour, 0.3) * vec3(0.46, 0.50, 0.60), colour, seen);
}

// A smooth wave from 0 to 1, with a period of 1.
vec2 wave(vec2 phase) {
    vec2 ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}
