#version 330 core
in vec3 vertexPosition;
uniform mat4 sunMatrix;
uniform vec4 cutPlane;

void main() {
    gl_Position = sunMatrix * vec4(vertexPosition, 1.0);
    gl_ClipDistance[0] = dot(cutPlane, vec4(vertexPosition, 1.0));
}
