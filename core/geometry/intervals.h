// Stretches of a line, and set operations on them.
#pragma once

#include <vector>

namespace clearspan {

struct Interval {
    double from = 0.0;
    double to = 0.0;

    double length() const { return to - from; }
    double middle() const { return (from + to) / 2.0; }
    bool contains(double value, double slack = 0.0) const { return from - slack <= value && value <= to + slack; }
    /// The length shared with `other`; negative for the gap between them.
    double overlap(Interval other) const {
        return (to < other.to ? to : other.to) - (from > other.from ? from : other.from);
    }
    bool operator==(const Interval&) const = default;
};

using Intervals = std::vector<Interval>;

/// Sorts the intervals and joins those that overlap or lie within `gap` of each other.
Intervals merged(Intervals intervals, double gap);

Intervals subtracted(const Intervals& intervals, Interval removed);
Intervals intersected(const Intervals& first, const Intervals& second);

}  // namespace clearspan
