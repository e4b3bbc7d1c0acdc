// Where a vertex is on the screen, in the shadow map and in the map of daylight.
in vec3 vertexPosition;
in vec4 packedNormal;
in vec4 packedColour;
in float element;

uniform mat4 eyeMatrix;
uniform mat4 sunMatrix;
uniform float shadowTexel;
uniform vec2 shadowJitter;
uniform float near;
uniform vec4 cutPlane;
uniform vec4 daylightArea;  // the map's corner, one over its width, and the width of a cell
uniform vec2 daylightHeights;

out vec3 shadowPoint;
out vec3 daylightPoint;  // the third is from 0 at the floor to 1 at the ceiling

vec4 unpackedNormal() { return (packedNormal * 255.0 - 127.0) / 127.0; }

// The values of Pattern.
float pattern() { return floor(packedColour.a * 255.0 + 0.5); }

// Walls and floors get firmer edges than what stands on them or is set into them.
float inkWeight() {
    float kind = mod(abs(element), 4.0);
    return kind == 1.0 ? 0.4 : kind == 2.0 ? 0.55 : 1.0;
}

void place(vec3 normal, vec3 sunward) {
    // Stepping off the surface keeps it from shading itself.
    shadowPoint = (sunMatrix * vec4(vertexPosition + sunward * shadowTexel * 3.0, 1.0)).xyz * 0.5 + 0.5;
    shadowPoint.xy += shadowJitter;
    daylightPoint = vec3((vertexPosition.xz + normal.xz * daylightArea.w - daylightArea.xy) * daylightArea.z,
                         (vertexPosition.y - daylightHeights.x) / daylightHeights.y);

    gl_Position = eyeMatrix * vec4(vertexPosition, 1.0);
    gl_ClipDistance[0] = dot(cutPlane, vec4(vertexPosition, 1.0));
    // Boxes are often set flush with a wall or each other. Each gets a lead in depth of its own, well
    // under a pixel, so that one of two coplanar faces wins everywhere.
    bool isBox = mod(abs(element), 4.0) == 2.0;
    gl_Position.z -= isBox ? 2.0 * near * 4e-5 * (2.0 + mod(floor(abs(element) / 4.0), 7.0)) : 0.0;
}
