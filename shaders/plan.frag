// The minimap's ground.
uniform sampler2D painting;
uniform sampler2D sight;
in vec2 place;
out vec4 pixel;

void main() {
    pixel = vec4(under_fog(texture(painting, on_field(place)).rgb, texture(sight, on_field(place)).r) * 0.85, 1.0);
}
