#version 330 core
in vec3 vertexPosition;
out vec2 screenPoint;

void main() {
    screenPoint = vertexPosition.xy;
    gl_Position = vec4(vertexPosition, 1.0);
}
