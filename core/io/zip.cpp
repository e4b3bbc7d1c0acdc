#include "core/io/zip.h"

#include "core/error.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace clearspan {
namespace {

constexpr std::size_t kLargestEntry = std::size_t{1} << 30U;

Error damaged(archive* reader) {
    const char* cause = archive_error_string(reader);
    return Error("The zip archive is damaged or cut short" +
                 (cause != nullptr ? " (" + std::string(cause) + ")." : "."));
}

}  // namespace

std::optional<std::string> zipEntry(const std::string& archiveBytes, const std::string& name) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    if (archive_read_open_memory(reader.get(), archiveBytes.data(), archiveBytes.size()) != ARCHIVE_OK) {
        throw Error("It is not a zip archive, as every Sweet Home 3D file is.");
    }
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) {
            throw damaged(reader.get());
        }
        const char* path = archive_entry_pathname(entry);
        if (path == nullptr || path != name) {
            continue;
        }
        std::string content;
        std::array<char, 65536> block{};
        for (la_ssize_t size = 0; (size = archive_read_data(reader.get(), block.data(), block.size())) != 0;) {
            if (size < 0) {
                throw damaged(reader.get());
            }
            content.append(block.data(), static_cast<std::size_t>(size));
            if (content.size() > kLargestEntry) {
                throw Error(name + " is larger than 1 GiB.");
            }
        }
        return content;
    }
    return std::nullopt;
}

}  // namespace clearspan
