// Boards, tiles, roofing and the ground's metre grid are all cells with thin joints.

// Joints fade out before they are too close together to draw. `pixel` is how much of a cell one pixel covers.
vec2 sharpnessOf(vec2 pixel) { return max(1.0 - pixel * 3.0, 0.0); }

// How much of the pixel a joint covers. `cell` counts cells, whose size is in metres.
float jointAt(vec2 cell, vec2 pixel, vec2 cellSize) {
    vec2 joint = max(1.0 - (0.5 - abs(fract(cell) - 0.5)) / (pixel + 0.0012 / cellSize), 0.0) * sharpnessOf(pixel);
    return max(joint.x, joint.y);
}
