#pragma include light.inc
#pragma include shadow.inc

flat in vec4 own;
in vec3 frontNormal;
out vec4 result;

vec4 litModel(vec3 colour) {
    vec3 normal = normalize(gl_FrontFacing ? frontNormal : -frontNormal);
    return vec4(shownColour(colour, own.a > 0.5) * (skyOn(normal) + (isInSun() ? sunOn(normal) : vec3(0.0))), 1.0);
}
