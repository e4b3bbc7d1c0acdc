#version 330 core
// The ground has only four colours, so they are worked out here and not for each pixel.
#pragma include lighting.inc
#pragma include place.inc
#pragma include sky.inc

out vec2 planPoint;
// In the shade and then in the sun, each between the grid's lines and on one.
flat out vec3 shadedPaving;
flat out vec3 shadedLine;
flat out vec3 sunnyPaving;
flat out vec3 sunnyLine;

const vec3 kPaving = vec3(0.8392, 0.8549, 0.8627);
const vec3 kUp = vec3(0.0, 1.0, 0.0);

void main() {
    vec3 paving = kPaving * mix(mix(vec3(1.0), vec3(0.17, 0.185, 0.225), darkBackdrop), vec3(0.66, 0.74, 0.55), indoors);
    vec3 line = paving * (1.0 - mix(0.04, -0.16, darkBackdrop) * (1.0 - indoors));
    vec3 shade = lightOn(kUp, kOutdoors, 0.0, 0.0);
    vec3 sun = lightOn(kUp, kOutdoors, 0.0, 1.0);
    shadedPaving = exposed(paving, shade);
    shadedLine = exposed(line, shade);
    sunnyPaving = exposed(paving, sun);
    sunnyLine = exposed(line, sun);

    planPoint = vertexPosition.xz;
    place(kUp, kUp);
    // The ground is never cut.
    gl_ClipDistance[0] = 1.0;
}
