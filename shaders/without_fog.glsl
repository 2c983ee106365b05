// For a viewer who sees all. It saves `with_fog.glsl`'s texture look-up on nearly every pixel.
vec3 as_seen(vec3 colour, vec2 place) {
    return colour;
}
