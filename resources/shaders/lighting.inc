// The light on a surface: from the sky or from all round its room, from the windows, and from the sun.
// Lights add up in linear units. Colours are squared to get there, so the root of the light scales them.
#pragma include tint.inc

uniform vec3 towardsSun;

const vec4 kOutdoors = vec4(0.0, 0.0, 0.0, 0.64);

// `height` is from 0 at the floor to 1 at the ceiling.
vec3 lightOn(vec3 normal, vec4 day, float height, float sunlit) {
    // Lamps and what the floor throws back are warm. The sky is cool, and a little brighter on one side.
    float lamps = clamp((kOutdoors.w - day.w) * 5.5, 0.0, 1.0);
    vec3 tint = mix(vec3(0.97, 0.99, 1.04), vec3(1.1, 1.04, 0.93), max(lamps, indoors * 0.45 * (0.6 - normal.y)));
    float ambient = (day.w + 0.25 * indoors) * (1.0 + 0.1 * mix(normal.y, abs(normal.y), indoors) +
                                                mix(0.15, 0.07, indoors) * dot(normal.xz, vec2(-0.35, 0.94)));
    // A wall with its back to the windows gets a little less than its share.
    float facing = dot(normal.xz, day.xy);
    float windows = max(facing, 0.2 * facing) * 1.1 + day.z * max(0.8 * normal.y, -0.5 * normal.y) +
                    day.z * 0.4 * (1.0 - abs(normal.y)) * (1.0 - height);
    float sun = max(dot(normal, towardsSun), 0.0) * sunlit * mix(0.56, 1.3, indoors);
    return tint * ambient + windows * vec3(0.95, 1.0, 1.07) + sun * vec3(1.0, 0.94, 0.8);
}

// Bright colours roll off towards white, as they do on film.
vec3 exposed(vec3 colour, vec3 light) {
    vec3 lit = colour * sqrt(max(light, 0.0));
    float peak = max(max(lit.r, lit.g), max(lit.b, 1e-4));
    float over = max(peak - 0.84, 0.0);
    float shown = peak - over + over / (1.0 + 5.0 * over);
    return mix(lit * (shown / peak), vec3(shown), min(peak - shown, 1.0));
}
