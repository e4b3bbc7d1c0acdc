#version 330 core
#pragma include place.inc

out vec2 planPoint;

void main() {
    planPoint = vertexPosition.xz;
    place(vec3(0.0, 1.0, 0.0), vec3(0.0, 1.0, 0.0));
    // The ground is never cut.
    gl_ClipDistance[0] = 1.0;
}
