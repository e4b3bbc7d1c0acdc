#version 330 core
// Faces are flat, so all lighting but the shadow test is done here.
in vec3 vertexPosition;
in vec4 packedNormal;
in vec4 packedColour;
in float element;

uniform mat4 eyeMatrix;
uniform mat4 sunMatrix;
uniform vec3 towardsSun;
uniform float shadowTexel;
uniform vec2 shadowJitter;
uniform float indoors;
uniform float near;

flat out vec4 shaded;  // the colour in shadow, and the pattern
flat out vec3 sunlight;
out vec3 shadowPoint;
out vec2 patternPoint;

const vec3 kSelection = vec3(0.52, 0.76, 1.12);

void main() {
    vec4 unpacked = (packedNormal * 255.0 - 127.0) / 127.0;
    vec3 normal = normalize(unpacked.xyz);
    // Nothing real is wholly black, and a black piece would have no shape.
    vec3 colour = packedColour.rgb + 0.2 * max(1.0 - dot(packedColour.rgb, vec3(1.0)), 0.0);
    colour = element < 0.0 ? mix(colour, kSelection, mix(0.5, 0.22, indoors)) : colour;

    // Sky from above, and a little more from one side so that walls at right angles differ.
    float sky = 0.80 + 0.04 * normal.y + 0.055 * dot(normal.xz, vec2(-0.35, 0.94));
    float bounce = indoors * (0.085 + 0.075 * max(-normal.y, 0.0));
    shaded = vec4(colour * (sky * vec3(0.985, 0.995, 1.02) + bounce * vec3(1.2, 1.0, 0.7)), packedColour.a * 255.0);
    float facing = dot(normal, towardsSun);
    sunlight = colour * vec3(1.0, 0.93, 0.76) * max(facing, 0.0) * mix(0.27, 0.33, indoors);

    // Stepping off the surface keeps it from shading itself.
    vec3 offSurface = vertexPosition + normal * shadowTexel * 3.0;
    shadowPoint = (sunMatrix * vec4(offSurface, 1.0)).xyz * 0.5 + 0.5;
    shadowPoint.xy += shadowJitter * (3.5 / 2048.0);

    vec2 along = vec2(cos(unpacked.w), sin(unpacked.w));
    patternPoint = vec2(dot(vertexPosition.xz, along), dot(vertexPosition.xz, vec2(-along.y, along.x)));
    gl_Position = eyeMatrix * vec4(vertexPosition, 1.0);

    // Boxes are often set flush with a wall or each other. Each gets a lead in depth of its own, well
    // under a pixel, so that one of two coplanar faces wins everywhere.
    bool isBox = mod(abs(element), 4.0) == 2.0;
    gl_Position.z -= isBox ? 2.0 * near * 4e-5 * (2.0 + mod(floor(abs(element) / 4.0), 7.0)) : 0.0;
}
