flat in vec3 colour;
in vec3 point;
out vec4 pixel;

void main() {
    // The grain runs along each side, up to the mitred corners.
    vec2 board = abs(point.x) > abs(point.y) ? point.yx : point.xy;
    float ring = abs(board.y) - point.z + wave(board.xx * vec2(0.023, 0.0)).x * 0.5;
    float grain = dot(wave(vec2(ring * 0.83, ring * 0.37 + board.x * 0.011)), vec2(0.35, 0.5));
    pixel = vec4(colour * (0.84 + 0.3 * grain), 1.0);
}
