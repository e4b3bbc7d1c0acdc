#version 330 core
#pragma include finish.inc

void main() { result = finished(relief().edge, 0.0); }
