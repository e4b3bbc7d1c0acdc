#include "core/io/import/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <array>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan {

namespace {

void refuseBeyondLimit(std::size_t unpacked) {
    if (unpacked > std::size_t{1} << 30U) {
        throw Error(phrase("It unpacks to more than 1 GiB."));
    }
}

}  // namespace

Unzipped unzip(std::string_view bytes) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
        throw Error(phrase("It is not a zip archive, as a file of its kind must be."));
    }
    // Without the directory at its end, an archive that breaks off between two entries would seem whole.
    Unzipped result{.isDamaged = bytes.find("PK\x05\x06", bytes.size() - std::min<std::size_t>(bytes.size(), 66000)) ==
                                 std::string_view::npos};
    std::size_t unpacked = 0;
    std::array<char, 65536> block{};
    archive_entry* entry = nullptr;
    int status = 0;
    while ((status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF && status >= ARCHIVE_WARN) {
        const char* path = archive_entry_pathname_utf8(entry);
        const std::string name = path != nullptr ? path : "";
        // The size that it declares spares the unpacking, but need not be true.
        refuseBeyondLimit(unpacked + static_cast<std::size_t>(archive_entry_size(entry)));
        std::string content;
        la_ssize_t size = 0;
        // In small steps for a cut archive, since a step that fails gives nothing.
        while ((size = archive_read_data(reader.get(), block.data(), result.isDamaged ? 64 : block.size())) > 0) {
            unpacked += static_cast<std::size_t>(size);
            refuseBeyondLimit(unpacked);
            content.append(block.data(), static_cast<std::size_t>(size));
        }
        if (size == 0) {
            result.entries[name] = Blob(std::move(content));
            continue;
        }
        result.isDamaged = true;
        // An entry that is corrupt, and not just cut, may have wrong numbers in it. -5 is zlib out of input.
        if (const char* cause = archive_error_string(reader.get());
            cause != nullptr &&
            (std::string_view(cause).starts_with("Truncated") || std::string_view(cause).ends_with("(-5)"))) {
            result.cutName = name;
            result.cutBytes = std::move(content);
        }
    }
    result.isDamaged = result.isDamaged || status != ARCHIVE_EOF;
    return result;
}

}  // namespace clearspan
