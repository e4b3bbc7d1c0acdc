// Whether the sun reaches a fragment.
in vec3 shadowPoint;
uniform sampler2D shadowMap;

bool isInSun() {
    bool outsideMap = max(abs(shadowPoint.x - 0.5), abs(shadowPoint.y - 0.5)) > 0.5;
    return outsideMap || min(shadowPoint.z, 1.0) <= textureLod(shadowMap, shadowPoint.xy, 0.0).r;
}
