uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
// For each instance: the centre of its top, and its variety; its army's colour, with ownership in alpha; its highlight;
// the lengths of two shadows, the highlight's tint, and its size.
layout(location = 4) in vec4 centre;
layout(location = 5) in vec4 army;
layout(location = 6) in vec4 highlight;
layout(location = 7) in vec4 rest;
out vec3 point;
out vec2 grass_uv;
flat out vec4 light;
flat out vec4 army_colour;
flat out vec4 glow;
flat out vec3 shade;

void main() {
    point = position.xyz;
    // Samples the middle of the baked ground, which the board hides.
    grass_uv = field_uv(centre.xy * 0.5 + (centre.w - 0.5) * 9.0 + position.xy * 9.0);
    light = vec4(daylight(normal.xyz) * (0.95 + 0.1 * centre.w), step(0.99, normal.z));
    army_colour = army;
    glow = highlight;
    shade = rest.xyz;
    gl_Position = world_to_clip * vec4(centre.xyz + position.xyz * rest.w, 1.0);
}
