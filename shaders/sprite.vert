uniform mat4 world_to_clip;
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 centre;
layout(location = 2) in vec4 along;
layout(location = 3) in vec4 across;
layout(location = 4) in vec4 tint;
// Softness, hollow, squareness and glow.
layout(location = 5) in vec4 shape;
out vec2 offset;
flat out vec4 colour;
flat out vec3 outline;

void main() {
    offset = corner.xy;
    colour = vec4(tint.rgb, 1.0 - shape.w) * tint.a;
    outline = shape.xyz;
    gl_Position = world_to_clip * (centre + along * corner.x + across * corner.y);
}
