// Blurs the edge of the fog by a metre or two each way. The middle of the blur stays where the rules put the edge.
uniform sampler2D sharp;
in vec2 place;
out vec4 soft;

void main() {
    float sum = 0.0;
    for (int row = -1; row <= 1; ++row) {
        for (int column = -1; column <= 1; ++column) {
            sum += textureLod(sharp, field_uv(place + vec2(column, row) * 1.25), 0.0).r;
        }
    }
    soft = vec4(sum / 9.0);
}
