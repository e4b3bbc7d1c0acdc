// The light on a fragment of the building.
#pragma include lighting.inc
#pragma include shade.inc

in vec3 daylightPoint;

uniform sampler2D daylightMap;
uniform float daylightShare;

// The members of a Light. They fade out above and below their level.
vec4 daylight() {
    vec4 texel = textureLod(daylightMap, daylightPoint.xy, 0.0);
    float within = clamp(min(daylightPoint.z * 10.0 + 1.2, 3.1 - daylightPoint.z * 2.0), 0.0, 1.0);
    return mix(kOutdoors, vec4((texel.xy * 255.0 - 127.0) / 127.0, texel.zw), within * daylightShare);
}

vec3 lightOn(vec3 normal, vec4 day) { return lightOn(normal, day, daylightPoint.z, sunShare()); }
