// The minimap's ground.
uniform sampler2D baked_ground;
uniform sampler2D sight;
in vec2 place;
out vec4 pixel;

void main() {
    pixel = vec4(under_fog(texture(baked_ground, field_uv(place)).rgb, texture(sight, field_uv(place)).r) * 0.85, 1.0);
}
