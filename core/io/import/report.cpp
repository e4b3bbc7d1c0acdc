#include "core/io/import/report.h"

#include <algorithm>

namespace clearspan {

void Report::step(const char* stage, std::size_t done, std::size_t of) const {
    if (m_progress) {
        m_progress(stage, static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(of, 1)));
    }
}

void Report::add(Entry entry) {
    const auto same = std::ranges::find_if(
        m_entries, [&](const Entry& earlier) { return earlier.one == entry.one && earlier.parts == entry.parts; });
    if (same != m_entries.end()) {
        same->count += entry.count;
    } else {
        m_entries.push_back(std::move(entry));
    }
}

std::vector<Notice> Report::notices() const {
    return mapped<Notice>(m_entries, [](const Entry& entry) {
        return Notice{entry.kind, entry.count == 0
                                      ? entry.one
                                      : fillCounted(entry.count, entry.one.c_str(), entry.many.c_str(), entry.parts)};
    });
}

std::vector<std::string> textsOf(const std::vector<Notice>& notices) {
    return mapped<std::string>(notices, &Notice::text);
}

}  // namespace clearspan
