uniform mat4 world_to_clip;
uniform sampler2D sight;
uniform float as_shadow;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
// Alpha is 1 where the army's colour goes.
layout(location = 2) in vec4 material;
// The pivot's x and z, and the numbers of the angle and of the shift that move the part.
layout(location = 3) in vec4 joint;
// The rest are for each instance. The first three carry `fogged`, `ghost` and `soiled` in w.
layout(location = 4) in vec4 origin;
layout(location = 5) in vec4 forward;
layout(location = 6) in vec4 up;
layout(location = 7) in vec4 army_colour;
layout(location = 8) in vec4 angles;
layout(location = 9) in vec4 shifts;
// The ground's height, and its slope to the east and the north.
layout(location = 10) in vec4 ground;
flat out vec4 colour;

void main() {
    float angle = dot(angles, vec4(equal(joint.zzzz, vec4(1.0, 2.0, 3.0, 4.0))));
    mat2 swing = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
    vec3 point = position.xyz;
    point.xz = joint.xy + swing * (point.xz - joint.xy);
    point.xz += shifts.xy * float(joint.w == 1.0) + shifts.zw * float(joint.w == 2.0);
    vec3 outward = normal.xyz;
    outward.xz = swing * outward.xz;

    // A model may be scaled to nothing.
    float shrink = inversesqrt(max(dot(up.xyz, up.xyz), 1e-12));
    mat3 axes = mat3(forward.xyz, cross(up.xyz, forward.xyz) * shrink, up.xyz);
    point = axes * point;
    outward = axes * outward * shrink;
    float height = origin.z + point.z - ground.x;

    float fogged = origin.w;
    float ghost = forward.w;
    vec3 albedo = mix(material.rgb * mix(vec3(1.0), army_colour.rgb, material.a), army_colour.rgb, ghost);
    albedo = mix(albedo, vec3(0.25, 0.21, 0.16), up.w);
    // Vertical sides get little sun, so a figure is brightened at the top, and darkened at the bottom as if by its
    // neighbours.
    albedo *= daylight(outward) + (1.0 - fogged) * (0.14 * min(height, 1.8) - 0.07);
    float seen = max(textureLod(sight, field_uv(origin.xy), 0.0).r, 1.0 - fogged);
    colour = vec4(under_fog(albedo, seen), 1.0) * army_colour.a;

    if (as_shadow > 0.0) {
        point.xy -= sun.xy / sun.z * max(height, 0.0);
        point.z = ground.x - origin.z + dot(ground.yz, point.xy);
        point *= 1.0 - ghost;
        colour = vec4(0.0, 0.01, 0.03, 0.38) * army_colour.a;
    }
    gl_Position = world_to_clip * vec4(origin.xyz + point, 1.0);
}
