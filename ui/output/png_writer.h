// Writes a picture as a PNG file's bytes.
#pragma once

#include <string>

class QImage;

namespace clearspan {

/// Throws an Error if there is not enough memory.
std::string pngOf(const QImage& image);

}  // namespace clearspan
