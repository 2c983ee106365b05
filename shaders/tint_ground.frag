// Lays a GroundTint over the baked ground, each time that the tint changes. Alpha is 1 on water.
uniform sampler2D baked_ground;
uniform sampler2D tint;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 ground = textureLod(baked_ground, field_uv(place), 0.0);
    vec4 over = textureLod(tint, field_uv(place), 0.0);
    float grey = dot(ground.rgb, vec3(0.3, 0.55, 0.15));
    // Water and dark ground keep more of their colour, so that rivers, woods and marsh can still be told apart.
    float dark = 1.0 - smoothstep(0.2, 0.4, grey);
    vec3 dulled = mix(vec3(grey), ground.rgb, mix(0.36, 0.9, max(dark, ground.a * 0.8))) * mix(0.54, 0.8, dark);
    // The ground's light and shade show through even the thickest tint.
    vec3 colour = dulled * (1.0 - over.a) + over.rgb * (0.68 + 0.6 * grey);
    pixel = vec4(colour, ground.a * 0.4);
}
