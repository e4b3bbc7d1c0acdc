// Adds edges and the sky, both from the depth buffer.
in vec2 screenPoint;

uniform sampler2D colourMap;
uniform sampler2D depthMap;
uniform vec2 spread;  // tangents of half the field of view
uniform vec3 upOnScreen;
uniform int lineWidth;
uniform float indoors;
uniform float drafting;
uniform float darkBackdrop;

out vec4 result;

struct Relief {
    float nearness;
    vec2 gradient;
    float edge;
};

// near / distance. On a plane it is linear across the screen.
float nearnessAt(ivec2 texel) { return 1.0 - texelFetch(depthMap, texel, 0).r; }

Relief relief() {
    ivec2 size = textureSize(depthMap, 0);
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 low = max(texel - lineWidth, 0);
    ivec2 high = min(texel + lineWidth, size - 1);
    float centre = nearnessAt(texel);
    vec2 ahead = vec2(nearnessAt(ivec2(high.x, texel.y)), nearnessAt(ivec2(texel.x, high.y))) - centre;
    vec2 behind = centre - vec2(nearnessAt(ivec2(low.x, texel.y)), nearnessAt(ivec2(texel.x, low.y)));

    // An edge is where the slope changes. Seams between coplanar solids have none, and so never show.
    float pitch = 2.0 * spread.y * float(lineWidth) / float(size.y);
    vec2 slope = mix(behind, ahead, lessThan(abs(ahead), abs(behind)));
    vec2 bend = max(abs(ahead - behind) - 4e-7, 0.0) / (centre * pitch + abs(slope) * 0.7 + 1e-9);
    bool atBorder = high - low != ivec2(2 * lineWidth);
    float edge = atBorder ? 0.0 : smoothstep(mix(0.15, 0.1, drafting), mix(0.9, 0.55, drafting), max(bend.x, bend.y));
    return Relief(centre, slope / pitch, edge);
}

vec4 finished(float edge, float occlusion) {
    float elevation = dot(normalize(vec3(screenPoint * spread, 1.0)), upOnScreen);
    vec3 sky = mix(vec3(0.91, 0.93, 0.94), vec3(0.52, 0.70, 0.92), sqrt(clamp(elevation * 1.5, 0.0, 1.0)));
    sky = mix(sky, vec3(0.102, 0.114, 0.137), darkBackdrop);
    vec4 surface = texelFetch(colourMap, ivec2(gl_FragCoord.xy), 0);
    float shade = (1.0 - edge * mix(mix(0.36, 0.24, indoors), 0.92, drafting)) * (1.0 - occlusion);
    return vec4(min(surface.rgb * shade + sky * (1.0 - surface.a), 1.0), 1.0);
}
