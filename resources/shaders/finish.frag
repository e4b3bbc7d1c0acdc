#version 330 core
// Adds edges and the sky, both from the depth buffer. A fine sample has ambient occlusion too, and is averaged with
// those before it.
#pragma include depth.inc
#pragma include sky.inc

in vec2 screenPoint;

uniform sampler2D colourMap;
uniform vec3 upOnScreen;
uniform int lineWidth;
uniform float lineShade;

#ifdef FINE
uniform sampler2D occlusionMap;
uniform int sampleNumber;
#endif

out vec4 result;

// An edge is where the slope changes. Seams between coplanar solids have none, and so never show.
float edgeAt(Relief here) {
    float pitch = 2.0 * spread.y * float(lineWidth) / frameSize.y;
    vec2 change = here.ahead - here.behind;
    vec2 bend = max(abs(change) - 4e-7, 0.0) / (here.nearness * pitch + abs(slopeOf(here)) * 0.7 + 1e-9);
    // An outline is drawn on the nearer side alone, so that it is one line wide.
    bend = mix(bend, vec2(0.0), greaterThan(sign(change) * bend, vec2(5.0)));
    return here.atBorder ? 0.0 : clamp(max(bend.x, bend.y) * 0.95 - 0.1, 0.0, 1.0);
}

#ifdef FINE
// The map is half the size. Of its four nearest texels, those that lie on this pixel's own surface count. Each sample
// reads one diagonal of the four, since the samples are averaged anyway.
float occlusionAt(ivec2 texel, Relief here) {
    vec2 slope = slopeOf(here) / float(lineWidth);
    float slack = here.nearness * 2.0 * spread.y / frameSize.y + 1e-12;
    vec2 sum = vec2(0.0);
    for (int tap = 0; tap < 2; ++tap) {
        ivec2 small = min((texel >> 1) + ivec2(tap, (tap + sampleNumber) & 1), textureSize(occlusionMap, 0) - 1);
        vec2 other = texelFetch(occlusionMap, small, 0).xy;
        vec2 aside = vec2(small * 2 - texel);
        float off = (other.y - here.nearness - dot(slope, aside)) / slack;
        sum += vec2(other.x, 1.0) * (2.2 - abs(aside.x)) * (2.2 - abs(aside.y)) / (1.0 + off * off);
    }
    return sum.x / max(sum.y, 1e-30);
}
#endif

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    Relief here = reliefAt(texel, lineWidth);
    vec4 surface = texelFetch(colourMap, texel, 0);
    vec3 colour = surface.rgb * (1.0 - edgeAt(here) * (1.0 - surface.a) * lineShade);
#ifdef FINE
    // Light that has bounced into a corner is warmer.
    colour *= 1.0 - occlusionAt(texel, here) * vec3(0.94, 1.0, 1.04);
#endif
    // Where there is only sky, the alpha is that of any glass in front of it.
    float elevation = dot(normalize(vec3(screenPoint * spread, 1.0)), upOnScreen);
    vec3 sky = mix(horizon(), zenith(), sqrt(clamp(elevation * 1.5, 0.0, 1.0)));
    result = vec4(here.nearness > 0.0 ? colour : min(surface.rgb + sky * (1.0 - surface.a), 1.0), 1.0);
#ifdef FINE
    result /= float(sampleNumber + 1);
#endif
}
