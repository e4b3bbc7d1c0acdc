#version 330 core
// Adds edges, ambient occlusion and the sky, all from the depth buffer, and averages the samples.
in vec2 screenPoint;

uniform sampler2D colourMap;
uniform sampler2D depthMap;
uniform float near;
uniform vec2 spread;  // tangents of half the field of view
uniform vec3 upOnScreen;
uniform int lineWidth;
uniform int sampleIndex;
uniform float indoors;
uniform float drafting;

out vec4 result;

const float kOcclusionRadius = 0.55;  // metres
const int kOcclusionTaps = 6;

// near / distance. On a plane it is linear across the screen.
float nearness(ivec2 texel, ivec2 last) { return 1.0 - texelFetch(depthMap, clamp(texel, ivec2(0), last), 0).r; }

vec3 viewPoint(vec2 screen, float closeness) { return vec3(screen * spread, 1.0) * (near / max(closeness, 1e-7)); }

void main() {
    ivec2 size = textureSize(depthMap, 0);
    ivec2 last = size - 1;
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float centre = nearness(texel, last);
    vec2 ahead = vec2(nearness(texel + ivec2(lineWidth, 0), last), nearness(texel + ivec2(0, lineWidth), last)) - centre;
    vec2 behind = centre - vec2(nearness(texel - ivec2(lineWidth, 0), last), nearness(texel - ivec2(0, lineWidth), last));

    // An edge is where the slope changes. Seams between coplanar solids have none, and so never show.
    float pitch = 2.0 * spread.y * float(lineWidth) / float(size.y);
    vec2 slope = mix(behind, ahead, lessThan(abs(ahead), abs(behind)));
    vec2 bend = max(abs(ahead - behind) - 4e-7, 0.0) / (centre * pitch + abs(slope) * 0.7 + 1e-9);
    bool atBorder = min(texel.x, texel.y) < lineWidth || texel.x > last.x - lineWidth || texel.y > last.y - lineWidth;
    float edge = atBorder ? 0.0 : smoothstep(mix(0.15, 0.1, drafting), mix(0.9, 0.55, drafting), max(bend.x, bend.y));

    float occlusion = 0.0;
    if (sampleIndex > 0) {
        vec3 point = viewPoint(screenPoint, centre);
        vec2 gradient = slope / pitch;
        vec3 normal = -normalize(vec3(gradient, centre - dot(gradient, screenPoint * spread)) + vec3(0.0, 0.0, 1e-12));
        // The R2 lattice: neighbouring pixels turn their taps very differently, so the error is fine grain.
        float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
        vec2 reach = min(kOcclusionRadius / point.z, 0.3) / spread;
        for (int tap = 0; tap < min(sampleIndex * kOcclusionTaps, kOcclusionTaps); ++tap) {
            float index = float(sampleIndex * kOcclusionTaps + tap);
            float angle = 6.2831853 * (index * 0.381966 + noise / 6.0);
            float share = fract(index * 0.41421356 + noise);
            ivec2 other = ivec2((screenPoint + vec2(cos(angle), sin(angle)) * reach * (0.03 + share * share) + 1.0) * 0.5 * vec2(size));
            other = clamp(other, ivec2(0), last);
            vec3 towards = viewPoint((vec2(other) + 0.5) / vec2(size) * 2.0 - 1.0, nearness(other, last)) - point;
            float span = length(towards) + 1e-4;
            occlusion += max(dot(normal, towards) / span - 0.08, 0.0) * clamp(2.0 - span / kOcclusionRadius, 0.0, 1.0);
        }
        occlusion *= 0.8 / float(kOcclusionTaps);
    }

    float elevation = dot(normalize(vec3(screenPoint * spread, 1.0)), upOnScreen);
    vec3 sky = mix(vec3(0.91, 0.93, 0.94), vec3(0.52, 0.70, 0.92), sqrt(clamp(elevation * 1.5, 0.0, 1.0)));
    vec4 surface = texelFetch(colourMap, texel, 0);
    float shade = (1.0 - edge * mix(mix(0.36, 0.24, indoors), 0.92, drafting)) * (1.0 - occlusion);
    vec3 colour = min(surface.rgb * shade + sky * (1.0 - surface.a), 1.0);
    result = vec4(colour, 1.0) / float(sampleIndex + 1);
}
