#version 330 core
in vec3 position;
out vec2 screenPoint;

void main() {
    screenPoint = position.xy;
    gl_Position = vec4(position, 1.0);
}
