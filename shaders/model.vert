uniform mat4 world_to_clip;
uniform sampler2D sight;
uniform float as_shadow;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
// Alpha is 1 where the army's colour goes.
layout(location = 2) in vec4 material;
// The pivot's x and z, and how much the leg swing and the weapon swing rotate the part.
layout(location = 3) in vec4 joint;
// For each instance: position and facing; colour; size, fog, leg swing and weapon swing; the slope under it.
layout(location = 4) in vec4 stance;
layout(location = 5) in vec4 army_colour;
layout(location = 6) in vec4 pose;
layout(location = 7) in vec4 slope;
flat out vec4 colour;

mat2 rotation(float angle) {
    float sine = sin(angle);
    float cosine = cos(angle);
    return mat2(cosine, sine, -sine, cosine);
}

void main() {
    mat2 swing = rotation(-dot(joint.zw, pose.zw));
    mat2 facing = rotation(stance.w);
    vec3 point = position.xyz;
    point.xz = joint.xy + swing * (point.xz - joint.xy);
    point = vec3(facing * point.xy, point.z) * pose.x;
    vec3 outward = normal.xyz;
    outward.xz = swing * outward.xz;
    outward.xy = facing * outward.xy;

    // A last sighting is see-through, all of one colour, and casts no shadow.
    bool ghost = army_colour.a < 1.0;
    vec3 albedo = ghost ? army_colour.rgb : material.rgb * mix(vec3(1.0), army_colour.rgb, material.a);
    // Vertical sides get little sun, so a figure is brightened at the top, and darkened at the bottom as if by its
    // neighbours.
    albedo *= daylight(outward) + (1.0 - pose.y) * (0.13 * min(position.z, 1.8) - 0.1);
    float seen = max(textureLod(sight, field_uv(stance.xy), 0.0).r, 1.0 - pose.y);
    colour = vec4(under_fog(albedo, seen), 1.0) * army_colour.a;

    if (as_shadow > 0.0) {
        point.xy -= sun.xy / sun.z * point.z;
        point.z = dot(slope.xy, point.xy);
        point *= ghost ? 0.0 : 1.0;
        colour = vec4(0.0, 0.01, 0.03, 0.38);
    }
    gl_Position = world_to_clip * vec4(stance.xyz + point, 1.0);
}
