// The minimap's ground.
uniform sampler2D baked_ground;
uniform sampler2D sight;
uniform float brightness;
in vec2 place;
out vec4 pixel;

void main() {
    vec3 colour = under_fog(texture(baked_ground, field_uv(place)).rgb, texture(sight, field_uv(place)).r);
    pixel = vec4(colour * brightness, 1.0);
}
