// Files that tests make for themselves.
#pragma once

#include <QTemporaryDir>

#include <map>
#include <string>

namespace clearspan::test {

class Folder {
public:
    std::string path(const std::string& name) const;
    /// Returns the path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    QTemporaryDir m_folder;
};

std::string zipped(const std::map<std::string, std::string>& entries);

/// A Home.xml round `content`.
std::string homeXml(const std::string& content);

/// Four unjoined 20 cm walls round a room of 400 × 300 cm with its inner corner at the origin.
std::string fourWallsXml(const std::string& attributes = "");

}  // namespace clearspan::test
