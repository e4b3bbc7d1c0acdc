// Qt's writer uses zlib and tries every filter on every row, which takes several times as long and makes these pictures
// no smaller.
#include "ui/output/png_writer.h"

#include <libdeflate.h>
#include <QImage>
#include <cstdlib>
#include <memory>
#include <mutex>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// As stb wants it: from malloc, or null.
unsigned char* deflated(const unsigned char* bytes, int count, int* resultCount, int /*level*/) {
    constexpr int kLevel = 1;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(kLevel), libdeflate_free_compressor);
    const auto size = static_cast<std::size_t>(count);
    const std::size_t room = libdeflate_zlib_compress_bound(nullptr, size);
    auto* result = static_cast<unsigned char*>(compressor ? std::malloc(room) : nullptr);
    if (result != nullptr) {
        *resultCount = static_cast<int>(libdeflate_zlib_compress(compressor.get(), bytes, size, result, room));
    }
    return result;
}

}  // namespace
}  // namespace clearspan

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS clearspan::deflated
#define STBIW_CRC32(bytes, count) libdeflate_crc32(0, bytes, count)
#include <stb/stb_image_write.h>

namespace clearspan {

std::string pngOf(const QImage& image) {
    const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    static std::once_flag once;
    std::call_once(once, [] { stbi_write_force_png_filter = 0; });
    int size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        rgb.isNull() ? nullptr
                     : stbi_write_png_to_mem(rgb.constBits(), static_cast<int>(rgb.bytesPerLine()), rgb.width(),
                                             rgb.height(), 3, &size),
        std::free);
    if (!bytes) {
        throw Error(phrase("There is not enough memory for a picture of that size."));
    }
    return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

}  // namespace clearspan
