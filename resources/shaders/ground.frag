#version 330 core
// The ground fills much of most views and needs little of what other surfaces do, so it has a shader of its own.
#pragma include cells.inc
#pragma include light.inc
#pragma include sky.inc

in vec2 planPoint;

uniform float groundReach;

out vec4 result;

const vec3 kPaving = vec3(0.8392, 0.8549, 0.8627);

void main() {
    float gridShade = mix(0.04, -0.16, darkBackdrop) * (1.0 - indoors);
    vec3 colour = kPaving * mix(mix(vec3(1.0), vec3(0.17, 0.185, 0.225), darkBackdrop), vec3(0.66, 0.74, 0.55), indoors);
    colour *= 1.0 - jointAt(planPoint, fwidth(planPoint), vec2(1.0)) * gridShade;
    // It fades into the sky.
    float cover = clamp(1.6 - 1.6 * length(planPoint) / groundReach, 0.0, 1.0);
    result = inked(mix(horizon(), exposed(colour, lightOn(vec3(0.0, 1.0, 0.0), kOutdoors)), cover), cover);
}
