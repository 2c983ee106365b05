in vec2 offset;
flat in vec4 colour;
flat in vec3 outline;
out vec4 pixel;

void main() {
    float softness = max(outline.x, 0.001);
    float square = max(abs(offset.x) * min(2.0 - outline.z, 1.0), abs(offset.y));
    float reach = mix(length(offset), square, min(outline.z, 1.0));
    float inside = min(1.0 - reach, reach - outline.y + softness);
    pixel = colour * smoothstep(0.0, 1.0, inside / softness);
}
