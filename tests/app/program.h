// Runs the real program.
#pragma once

#include <QStringList>
#include <string>

namespace clearspan::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// With no display unless asked.
Outcome clearspan(const QStringList& arguments, bool withDisplay = false);
Outcome script(const std::string& source, const QStringList& file = {}, bool withDisplay = false);

}  // namespace clearspan::test
