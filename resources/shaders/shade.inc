// Whether the sun reaches a fragment, and how it hands on its ink.
in vec3 shadowPoint;

uniform sampler2D shadowMap;

bool isOutsideShadowMap() { return max(abs(shadowPoint.x - 0.5), abs(shadowPoint.y - 0.5)) > 0.5; }

// From the nearest texel alone.
float roughSunShare() {
    return isOutsideShadowMap() || min(shadowPoint.z, 1.0) <= textureLod(shadowMap, shadowPoint.xy, 0.0).r ? 1.0 : 0.0;
}

float sunShare() {
#ifdef FINE
    // Four texels are weighed, so that the edge of a shadow has no steps.
    float depth = min(shadowPoint.z, 1.0);
    ivec2 last = textureSize(shadowMap, 0) - 1;
    vec2 place = shadowPoint.xy * vec2(last + 1) - 0.5;
    ivec2 low = clamp(ivec2(place), ivec2(0), last - 1);
    vec4 lit = step(depth, vec4(texelFetch(shadowMap, low, 0).r, texelFetch(shadowMap, low + ivec2(1, 0), 0).r,
                                texelFetch(shadowMap, low + ivec2(0, 1), 0).r, texelFetch(shadowMap, low + 1, 0).r));
    vec2 rows = mix(lit.xz, lit.yw, fract(place.x));
    return isOutsideShadowMap() ? 1.0 : mix(rows.x, rows.y, fract(place.y));
#else
    return roughSunShare();
#endif
}

// The finishing pass reads the ink from the alpha, which glass then thins.
vec4 inked(vec3 colour, float ink) { return vec4(colour, 1.0 - ink); }
