// This runs for most pixels of every frame, so it keeps to three look-ups.
uniform sampler2D painting;
uniform sampler2D noise;
uniform sampler2D sight;
uniform float time;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 painted = texture(painting, on_field(place));
    bool wet = painted.a > 0.5;
    // One noise is the grain of the grass, or the ripples on the water.
    vec2 rippled = place * vec2(0.9, 3.0) - vec2(time * 0.8, 0.0);
    vec2 grain = textureLod(noise, (wet ? rippled : mat2(5.2, 3.0, -3.0, 5.2) * place) / 128.0, 0.0).rg;
    // The grain fades with distance, before it can shimmer.
    float nearness = clamp(gl_FragCoord.w * 110.0 - 0.3, 0.0, 1.0);
    float glint = smoothstep(0.45, 1.0, mix(grain.r, grain.g, abs(fract(time * 0.25) * 2.0 - 1.0)));
    vec3 colour = painted.rgb + (wet ? glint * 0.17 : (grain.r - 0.5) * 0.08 * nearness);
    pixel = vec4(under_fog(colour, textureLod(sight, on_field(place), 0.0).r), 1.0);
}
