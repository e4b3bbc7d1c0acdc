#version 330 core
// The ground fills much of most views and needs little of what other surfaces do, so it has a shader of its own.
#pragma include cells.inc
#pragma include shade.inc
#pragma include sky.inc

in vec2 planPoint;
flat in vec3 shadedPaving;
flat in vec3 shadedLine;
flat in vec3 sunnyPaving;
flat in vec3 sunnyLine;

uniform float groundReach;

out vec4 result;

void main() {
    float line = jointAt(planPoint, fwidth(planPoint), vec2(1.0));
    // The ground is seldom seen from close by, and the fine samples together soften its shadows enough.
    vec3 colour = mix(mix(shadedPaving, shadedLine, line), mix(sunnyPaving, sunnyLine, line), roughSunShare());
    // It fades into the sky.
    float cover = clamp(1.6 - 1.6 * length(planPoint) / groundReach, 0.0, 1.0);
    result = inked(mix(horizon(), colour, cover), cover);
}
