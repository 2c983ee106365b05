uniform sampler2D noise;
flat in vec3 colour;
in vec3 point;
out vec4 pixel;

void main() {
    // The grain runs along each side, up to the mitred corners.
    vec2 board = abs(point.x) > abs(point.y) ? point.yx : point.xy;
    float grain = textureLod(noise, vec2(board.x * 0.06, (abs(board.y) - point.z) * 1.7) / 128.0, 0.0).r;
    pixel = vec4(colour * (0.84 + 0.3 * grain), 1.0);
}
