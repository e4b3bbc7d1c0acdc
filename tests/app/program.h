// Runs the real program.
#pragma once

#include <QStringList>
#include <functional>
#include <string>

namespace clearspan::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// With no display unless asked.
Outcome clearspan(const QStringList& arguments, bool withDisplay = false);
/// `confine` runs in the new process, before the program does.
Outcome confinedClearspan(const QStringList& arguments, const std::function<void()>& confine);
Outcome script(const std::string& source, const QStringList& file = {}, bool withDisplay = false);

}  // namespace clearspan::test
