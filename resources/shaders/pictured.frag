#version 330 core
#pragma include model.inc

in vec2 picturePoint;
uniform sampler2D picture;

void main() {
    vec4 texel = texture(picture, picturePoint);
    // Leaves and lace are cut out of their pictures.
    if (texel.a < 0.4) {
        discard;
    }
    result = litModel(texel.rgb);
}
