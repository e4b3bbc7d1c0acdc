#version 330 core
#pragma include place.inc
#pragma include tint.inc

uniform vec3 eye;

flat out vec4 own;   // the colour, and the pattern
flat out vec4 face;  // the normal, and the weight of its ink
out vec2 patternPoint;
out vec3 sight;

void main() {
    vec4 unpacked = unpackedNormal();
    vec3 normal = normalize(unpacked.xyz);
    own = vec4(shownColour(packedColour.rgb, element < 0.0), pattern());
    face = vec4(normal, inkWeight());
    sight = vertexPosition - eye;

    vec2 along = vec2(cos(unpacked.w), sin(unpacked.w));
    patternPoint = vec2(dot(vertexPosition.xz, along), dot(vertexPosition.xz, vec2(-along.y, along.x)));
    if (pattern() == 3.0) {
        // Courses of roof tiles are level, and are counted up the slope.
        float slope = max(length(normal.xz), 0.05);
        patternPoint = vec2(vertexPosition.y, dot(vertexPosition.xz, vec2(-normal.z, normal.x))) / slope;
    }
    place(normal, normal);
}
