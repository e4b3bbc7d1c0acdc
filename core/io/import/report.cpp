#include "core/io/import/report.h"

#include <algorithm>
#include "core/io/plan_info.h"

namespace clearspan {

void Report::step(const char* stage, std::size_t done, std::size_t of) const {
    if (m_progress) {
        m_progress(stage, static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(of, 1)));
    }
}

void Report::say(const std::string& sentence) { m_entries.push_back({sentence}); }

void Report::count(const std::string& before, std::size_t count, const std::string& one, const std::string& many,
                   const std::string& after) {
    const auto same = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.one == one && entry.before == before && entry.after == after;
    });
    if (same != m_entries.end()) {
        same->count += count;
    } else if (count > 0) {
        m_entries.push_back({before, count, one, many, after});
    }
}

std::vector<std::string> Report::sentences() const {
    std::vector<std::string> all;
    all.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        all.push_back(entry.count == 0
                          ? entry.before
                          : entry.before + " " + counted(entry.count, entry.one, entry.many) + entry.after + ".");
    }
    return all;
}

}  // namespace clearspan
