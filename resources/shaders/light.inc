// The light on a surface, from the sky and from the sun.
uniform vec3 towardsSun;
uniform float indoors;

const vec3 kSelection = vec3(0.52, 0.76, 1.12);

vec3 shownColour(vec3 own, bool selected) {
    // Nothing real is wholly black, and a black piece would have no shape.
    vec3 colour = own + 0.2 * max(1.0 - dot(own, vec3(1.0)), 0.0);
    return selected ? mix(colour, kSelection, mix(0.5, 0.22, indoors)) : colour;
}

// From above, and a little more from one side so that walls at right angles differ.
vec3 skyOn(vec3 normal) {
    float sky = 0.80 + 0.04 * normal.y + 0.055 * dot(normal.xz, vec2(-0.35, 0.94));
    float bounce = indoors * (0.085 + 0.075 * max(-normal.y, 0.0));
    return sky * vec3(0.985, 0.995, 1.02) + bounce * vec3(1.2, 1.0, 0.7);
}

vec3 sunOn(vec3 normal) { return vec3(1.0, 0.93, 0.76) * max(dot(normal, towardsSun), 0.0) * mix(0.27, 0.33, indoors); }
