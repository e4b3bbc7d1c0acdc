// What an import has to tell: its progress while it runs, and afterwards what it repaired, guessed and left out.
#pragma once

#include <functional>
#include <string>
#include <vector>
#include "core/progress.h"

namespace clearspan {

class Report {
public:
    explicit Report(Progress progress = {}) : m_progress(std::move(progress)) {}

    void step(const char* stage, std::size_t done = 0, std::size_t of = 1) const;

    void say(const std::string& sentence);
    /// Adds to a sentence of the form "Left out 3 hidden pieces", with `after` at its end. Nothing is said of none.
    void count(const std::string& before, std::size_t count, const std::string& one, const std::string& many,
               const std::string& after = "");

    std::vector<std::string> sentences() const;

private:
    struct Entry {
        std::string before;
        std::size_t count = 0;  // zero for a whole sentence
        std::string one;
        std::string many;
        std::string after;
    };

    Progress m_progress;
    std::vector<Entry> m_entries;
};

}  // namespace clearspan
