// The JSON Schema of the native format, made from the same list of fields as the reader.
#pragma once

#include <string>

namespace clearspan::test {

std::string jsonSchema();

}  // namespace clearspan::test
