#version 330 core
flat in vec4 shaded;
out vec4 result;

void main() { result = vec4(shaded.rgb * 1.15, 1.0) * 0.3; }
