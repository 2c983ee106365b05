// Covers the target with the field, seen from straight above.
layout(location = 0) in vec4 corner;
out vec2 place;

void main() {
    place = corner.xy * half_field;
    gl_Position = corner;
}
