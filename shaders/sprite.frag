in vec2 offset;
flat in vec4 colour;
flat in vec3 outline;
out vec4 pixel;

void main() {
    float softness = outline.x;
    float reach = mix(length(offset), max(abs(offset.x), abs(offset.y)), outline.z);
    float inside = min(1.0 - reach, reach - outline.y + softness);
    pixel = colour * smoothstep(0.0, softness, inside);
}
