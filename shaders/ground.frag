// This runs for most pixels of every frame. Texture look-ups are slow on a software renderer, so there are at most two.
// WATER and FOG are defined only for the ground that needs them.
uniform sampler2D baked_ground;
uniform sampler2D sight;
uniform float time;
in vec2 place;
out vec4 pixel;

// White noise from -0.5 to 0.5, with one value for each cell.
float white_noise(vec2 cell) {
    uvec2 key = uvec2(ivec2(floor(cell)));
    uint bits = (key.x * 0x9E3779B1u ^ key.y * 0x85EBCA77u) * 0xC2B2AE3Du;
    return float(int(bits >> 24u)) / 255.0 - 0.5;
}

void main() {
    vec4 baked = texture(baked_ground, field_uv(place));
    // The grass's grain fades with distance, so that it does not shimmer.
    float nearness = clamp(gl_FragCoord.w * 110.0 - 0.45, 0.0, 1.0);
    float grain = white_noise(mat2(13.0, 7.0, -7.0, 13.0) * place) * 0.06 * nearness;

#ifdef WATER
    vec2 swell = wave(vec2(place.x * 0.13 + place.y * 0.09, place.x * 0.21 - place.y * 0.17) - time * vec2(0.11, 0.17));
    vec2 ripples = wave(place.y * vec2(0.83, 0.47) + place.x * vec2(-0.11, 0.19) + swell * 0.6 + time * vec2(0.2, -0.3));
    float glint = smoothstep(0.35, 1.0, ripples.x * ripples.y) * 0.14;
    grain = mix(grain, glint, baked.a);
#endif

    vec3 colour = baked.rgb + grain;
#ifdef FOG
    colour = under_fog(colour, textureLod(sight, field_uv(place), 0.0).r);
#endif
    pixel = vec4(colour, 1.0);
}
