#version 330 core
// A later sample: it has ambient occlusion too, and is averaged with those before it.
#pragma include finish.inc

uniform float near;
uniform int sampleIndex;

const float kOcclusionRadius = 0.55;  // metres
const int kOcclusionTaps = 6;
const mat2 kGoldenTurn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

vec3 viewPoint(vec2 screen, float nearness) { return vec3(screen * spread, 1.0) * (near / max(nearness, 1e-7)); }

void main() {
    Relief here = relief();
    vec2 size = vec2(textureSize(depthMap, 0));
    vec3 point = viewPoint(screenPoint, here.nearness);
    vec3 normal = -normalize(vec3(here.gradient, here.nearness - dot(here.gradient, screenPoint * spread) + 1e-12));
    // The R2 lattice: neighbouring pixels turn their taps very differently, so the error is fine grain.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    float first = float(sampleIndex * kOcclusionTaps);
    float angle = 6.2831853 * (first * 0.381966 + noise / 6.0);
    vec2 heading = vec2(cos(angle), sin(angle));
    vec2 reach = min(kOcclusionRadius / point.z, 0.3) / spread * 0.5 * size;
    vec2 texelOnScreen = 2.0 / size;

    float occlusion = 0.0;
    for (int tap = 0; tap < kOcclusionTaps; ++tap) {
        float share = fract((first + float(tap)) * 0.41421356 + noise);
        vec2 other = clamp(floor(gl_FragCoord.xy + heading * reach * (0.03 + share * share)), vec2(0.0), size - 1.0);
        vec3 towards = viewPoint((other + 0.5) * texelOnScreen - 1.0, nearnessAt(ivec2(other))) - point;
        float span = length(towards) + 1e-4;
        occlusion += max(dot(normal, towards) / span - 0.08, 0.0) * clamp(2.0 - span / kOcclusionRadius, 0.0, 1.0);
        heading = kGoldenTurn * heading;
    }
    result = finished(here.edge, occlusion * 0.8 / float(kOcclusionTaps)) / float(sampleIndex + 1);
}
