// Lays a GroundTint over the baked ground, each time that the tint changes. Alpha is 1 on water.
uniform sampler2D baked_ground;
uniform sampler2D tint;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 ground = textureLod(baked_ground, field_uv(place), 0.0);
    vec4 over = textureLod(tint, field_uv(place), 0.0);
    float grey = dot(ground.rgb, vec3(0.3, 0.55, 0.15));
    // Water keeps more of its colour, so that a river still stands out from the dulled land.
    vec3 dulled = mix(vec3(grey), ground.rgb, mix(0.4, 0.75, ground.a)) * 0.56;
    // The ground's light and shade show through even the thickest tint.
    vec3 colour = dulled * (1.0 - over.a) + over.rgb * (0.68 + 0.6 * grey);
    pixel = vec4(colour, ground.a * 0.4);
}
