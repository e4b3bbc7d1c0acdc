#version 330 core
#pragma include model.inc

void main() { result = litModel(own.rgb); }
