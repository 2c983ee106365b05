uniform mat4 world_to_clip;
layout(location = 0) in vec4 position;
out vec2 place;

void main() {
    place = position.xy;
    gl_Position = world_to_clip * position;
}
