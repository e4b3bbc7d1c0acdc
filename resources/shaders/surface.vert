#version 330 core
// Faces are flat, so all lighting but the shadow test is done here.
#pragma include place.inc
#pragma include light.inc

flat out vec4 shaded;  // the colour in shadow, and the pattern
flat out vec3 sunlight;
out vec2 patternPoint;

void main() {
    vec4 unpacked = unpackedNormal();
    vec3 normal = normalize(unpacked.xyz);
    vec3 colour = shownColour(packedColour.rgb, element < 0.0);
    shaded = vec4(colour * skyOn(normal), packedColour.a * 255.0);
    sunlight = colour * sunOn(normal);

    vec2 along = vec2(cos(unpacked.w), sin(unpacked.w));
    patternPoint = vec2(dot(vertexPosition.xz, along), dot(vertexPosition.xz, vec2(-along.y, along.x)));
    place(normal);
}
