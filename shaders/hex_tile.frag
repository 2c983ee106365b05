// Lengths are shares of the tile's size, from the middle of its top.
uniform sampler2D baked_ground;
uniform float height_for_power;
in vec3 point;
in vec2 grass_uv;
// Alpha is 1 on the top.
flat in vec4 light;
flat in vec4 army_colour;
flat in vec4 glow;
flat in vec3 shade;
out vec4 pixel;

const float to_edge = 0.788;

// 1 below `edge` and 0 above it, fading over `blur` each way.
float below(float edge, float blur, float value) {
    return 1.0 - smoothstep(-1.0, 1.0, (value - edge) / blur);
}

void main() {
    vec3 grass = textureLod(baked_ground, grass_uv, 0.0).rgb;
    float inset = to_edge - max(abs(point.x), dot(abs(point.xy), vec2(0.5, 0.866)));
    float blur = fwidth(inset) * 0.7 + 0.001;

    // An owned tile is dark with a bright rim, like a regiment's base, so that its figures stand out.
    float lip = below(0.085, blur, inset);
    vec3 tray = army_colour.rgb * mix(0.08 + 0.9 * grass.g, 1.0, lip);
    vec3 top = mix(grass * (0.9 + 0.1 * smoothstep(0.0, 0.2, inset)), tray, army_colour.a);
    vec2 inside = to_edge + vec2(point.x, dot(point.xy, vec2(0.5, 0.866)));
    vec2 shadowed = 1.0 - smoothstep(0.0, 1.0, (inside + 0.02 - shade.xy * 0.7) / (shade.xy * 0.5 + 0.001));
    top *= 1.0 - 0.3 * max(shadowed.x, shadowed.y);
    top = mix(top, glow.rgb, shade.z * (1.0 - 0.45 * smoothstep(0.1, 0.6, inset)));
    // A highlight is a ring at the edge, or just inside an owned tile's rim.
    float to_ring = abs(inset - mix(0.04, 0.14, army_colour.a));
    top = mix(top, vec3(0.07), 0.4 * glow.a * below(0.065, blur, to_ring));
    top = mix(top, glow.rgb, glow.a * below(0.036, blur, to_ring));

    // The side has one band for each point of power, so that the points can be counted.
    float to_joint = abs(fract(-point.z / height_for_power + 0.5) - 0.5) * height_for_power;
    float joint = (1.0 - smoothstep(0.006, 0.03, to_joint)) * step(0.1, -point.z);
    vec3 side = mix(vec3(0.47, 0.36, 0.23), army_colour.rgb * (1.05 - 0.55 * joint), army_colour.a);
    side = mix(side, mix(grass * 1.15, army_colour.rgb * 1.1 + 0.06, army_colour.a), step(-0.04, point.z));

    pixel = vec4(mix(side, top, light.a) * light.rgb, 1.0);
}
