// Where the checkout and the built programs are. The build generates the definitions.
#pragma once

#include <string>

namespace clearspan::test {

extern const char* const kExampleHouse;
extern const char* const kBuildFolder;
extern const char* const kProgram;
extern const char* const kLrelease;

/// The full path of a file in the checkout, such as "docs/files.md".
std::string sourcePath(const std::string& relative);

}  // namespace clearspan::test
