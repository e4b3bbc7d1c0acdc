#version 330 core
// A face of a solid.
#pragma include cells.inc
#pragma include light.inc

flat in vec4 own;
flat in vec4 face;
in vec2 patternPoint;
in vec3 sight;

out vec4 result;

vec2 hash(vec2 cell) {
    vec2 mixed = fract(cell.x * vec2(0.1031, 0.0973) + cell.y * vec2(0.3183, 0.2712) + 0.17) * 37.0;
    return fract(mixed * (mixed.yx + 3.7)) - 0.5;
}

// Smooth noise along one line.
float ripple(float at, float seed) {
    float share = fract(at);
    return mix(hash(vec2(floor(at), seed)).x, hash(vec2(floor(at) + 1.0, seed)).x, share * share * (3.0 - 2.0 * share));
}

void main() {
    bool boards = own.a == 1.0;
    bool tiles = own.a == 2.0;
    bool roofing = own.a == 3.0;

    vec2 cellSize = boards ? vec2(0.16, 1.6) : tiles ? vec2(0.4) : vec2(0.3, 0.24);
    vec2 cell = patternPoint / cellSize;
    vec2 pixel = fwidth(cell);
    cell.y += floor(cell.x) * (boards ? 0.382 : roofing ? 0.5 : 0.0);
    vec2 chance = hash(floor(cell));
    float jointShade = boards ? 0.15 : tiles ? 0.2 : roofing ? 0.14 : 0.0;
    float tone = 1.0 - jointAt(cell, pixel, cellSize) * jointShade + chance.x * (boards ? 0.09 : tiles ? 0.03 : roofing ? 0.11 : 0.0);
    // Each course of a roof lies in the shade of the one above.
    tone -= roofing ? (fract(cell.x) - 0.5) * 0.2 * sharpnessOf(pixel).x : 0.0;
    vec3 colour = own.rgb * (1.0 + (boards || roofing ? chance.y * vec3(0.0, 0.025, 0.06) : vec3(0.0)));

    vec4 day = daylight();
    float sheen = 0.0;
#ifdef FINE
    // The grain of a board wanders along it.
    float across = cell.x + 0.16 * ripple(cell.y * 2.7, floor(cell.x));
    float grain = ripple(across * 7.0, floor(cell.y)) * max(1.0 - pixel.x * 7.0, 0.0) +
                  0.6 * ripple(across * 31.0, floor(cell.y)) * max(1.0 - pixel.x * 24.0, 0.0);
    tone += boards ? 0.085 * grain : 0.0;
    // A floor mirrors the windows dimly, and most of all at a glancing angle.
    vec3 way = normalize(sight);
    float strength = length(day.xy) + 1e-4;
    float towards = max(dot(way.xz, day.xy) / strength, 0.0);
    towards *= towards;
    towards *= towards;
    sheen = (boards ? 0.42 : tiles ? 0.55 : 0.0) * towards * towards * strength * (1.0 + grain * 0.5) * indoors;
#endif
    colour = mix(exposed(colour * tone, lightOn(face.xyz, day)), vec3(0.97, 0.98, 1.0), sheen);
    result = inked(colour, face.w);
}
