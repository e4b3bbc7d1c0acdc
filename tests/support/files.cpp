#include "tests/support/files.h"

#include <archive.h>
#include <archive_entry.h>

#include <fstream>

namespace clearspan::test {

std::string Folder::path(const std::string& name) const { return m_folder.path().toStdString() + "/" + name; }

std::string Folder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string zipped(const std::map<std::string, std::string>& entries) {
    std::string bytes(1U << 20U, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [name, content] : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, used);
}

std::string homeXml(const std::string& content) {
    return "<?xml version='1.0'?>\n<home wallHeight='250'>\n" + content + "\n</home>";
}

std::string fourWallsXml(const std::string& attributes) {
    std::string xml;
    for (const char* ends :
         {"xStart='-10' yStart='-10' xEnd='410' yEnd='-10'", "xStart='410' yStart='-10' xEnd='410' yEnd='310'",
          "xStart='410' yStart='310' xEnd='-10' yEnd='310'", "xStart='-10' yStart='310' xEnd='-10' yEnd='-10'"}) {
        xml += "<wall thickness='20' " + attributes + " " + ends + "/>\n";
    }
    return xml;
}

}  // namespace clearspan::test
