#include "core/io/import/report.h"

#include <algorithm>

namespace clearspan {

void Report::step(const char* stage, std::size_t done, std::size_t of) const {
    if (m_progress) {
        m_progress(stage, static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(of, 1)));
    }
}

void Report::say(const std::string& sentence) { m_entries.push_back({.one = sentence}); }

void Report::sayOmission(const std::string& sentence) { m_entries.push_back({.one = sentence, .isOmission = true}); }

void Report::add(Entry entry) {
    const auto same = std::ranges::find_if(
        m_entries, [&](const Entry& earlier) { return earlier.one == entry.one && earlier.parts == entry.parts; });
    if (same != m_entries.end()) {
        same->count += entry.count;
    } else {
        entry.isOmission = entry.one.starts_with("Left out");
        m_entries.push_back(std::move(entry));
    }
}

std::string Report::Entry::sentence() const {
    return count == 0 ? one : fillCounted(count, one.c_str(), many.c_str(), parts);
}

std::vector<std::string> Report::sentences() const {
    std::vector<std::string> all(m_entries.size());
    std::ranges::transform(m_entries, all.begin(), &Entry::sentence);
    return all;
}

std::vector<std::string> Report::omissions() const {
    std::vector<std::string> some;
    for (const Entry& entry : m_entries) {
        if (entry.isOmission) {
            some.push_back(entry.sentence());
        }
    }
    return some;
}

}  // namespace clearspan
