// Where a building has lately changed, for whatever is worked out from it and kept.
#pragma once

#include <atomic>
#include <optional>
#include <utility>
#include <vector>
#include "core/geometry/bounds.h"

namespace clearspan {

class RebuiltAreas {
public:
    /// How far a reader has got.
    struct Mark {
        std::uint64_t run = 0;
        std::size_t count = 0;
    };

    void note(const Bounds& area) {
        if (m_areas.size() >= kMostAreas) {
            m_areas.erase(m_areas.begin(), m_areas.begin() + kMostAreas / 2);
            m_dropped += kMostAreas / 2;
        }
        if (!area.empty()) {
            m_areas.push_back(area);
        }
    }

    /// Moves the mark on. Empty if anything at all may have changed since.
    std::optional<std::vector<Bounds>> since(Mark& mark) const {
        const Mark was = std::exchange(mark, {m_run, m_dropped + m_areas.size()});
        if (was.run != m_run || was.count < m_dropped || was.count > mark.count) {
            return std::nullopt;
        }
        return std::vector(m_areas.begin() + static_cast<std::ptrdiff_t>(was.count - m_dropped), m_areas.end());
    }

private:
    static constexpr std::size_t kMostAreas = 20'000;

    static std::uint64_t newRun() {
        static std::atomic<std::uint64_t> runs;
        return ++runs;
    }

    std::uint64_t m_run = newRun();
    std::size_t m_dropped = 0;
    std::vector<Bounds> m_areas;
};

}  // namespace clearspan
