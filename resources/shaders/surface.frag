#version 330 core
#pragma include shadow.inc
flat in vec4 shaded;
flat in vec3 sunlight;
in vec2 patternPoint;

uniform float groundReach;
uniform float indoors;
uniform float darkBackdrop;

out vec4 result;

// Boards, tiles and the ground's metre grid are all cells with thin joints.
void main() {
    bool boards = abs(shaded.a - 1.0) < 0.5;
    bool tiles = abs(shaded.a - 2.0) < 0.5;
    bool ground = shaded.a > 2.5;

    vec2 cellSize = boards ? vec2(0.16, 1.6) : tiles ? vec2(0.4) : vec2(1.0);
    vec2 cell = patternPoint / cellSize;
    vec2 pixel = fwidth(cell);
    cell.y += boards ? floor(cell.x) * 0.382 : 0.0;
    vec2 joint = max(1.0 - (0.5 - abs(fract(cell) - 0.5)) / (pixel + 0.0015 / cellSize), 0.0) * max(1.0 - pixel * 4.0, 0.0);
    float grain = fract(dot(floor(cell), vec2(0.437, 0.719)) * 1.618) - 0.5;
    float tone = 1.0 - max(joint.x, joint.y) * (boards ? 0.13 : tiles ? 0.17 : ground ? mix(0.05, -0.16, darkBackdrop) * (1.0 - indoors) : 0.0) +
                 grain * (boards ? 0.07 : tiles ? 0.02 : 0.0);

    vec3 colour = (shaded.rgb + (isInSun() ? sunlight : vec3(0.0))) * tone;
    colour *= ground ? mix(mix(vec3(1.0), vec3(0.17, 0.185, 0.225), darkBackdrop), vec3(0.74, 0.84, 0.62), indoors) : vec3(1.0);

    // The ground fades into the sky, which the finishing pass puts behind it.
    float cover = ground ? clamp(1.6 - 1.6 * length(patternPoint) / groundReach, 0.0, 1.0) : 1.0;
    result = vec4(colour, 1.0) * cover;
}
