uniform sampler2D sight;

vec3 as_seen(vec3 colour, vec2 place) {
    return under_fog(colour, textureLod(sight, field_uv(place), 0.0).r);
}
