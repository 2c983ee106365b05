uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 material;
flat out vec3 colour;
out vec3 point;

void main() {
    colour = material.rgb * daylight(normal.xyz);
    point = position.xyz;
    gl_Position = world_to_clip * position;
}
