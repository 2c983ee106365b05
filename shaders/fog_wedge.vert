layout(location = 0) in vec4 weights;
layout(location = 1) in vec4 eye;
layout(location = 2) in vec4 rim;

void main() {
    gl_Position = vec4((eye.xy * weights.x + rim.xy * weights.y + rim.zw * weights.z) / half_field, 0.0, 1.0);
}
