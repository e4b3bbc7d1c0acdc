// Two clicks of the tape: snap, then lock, then clip.
#pragma once

#include "core/editor/cameras/view.h"
#include "core/query/snap.h"
#include "core/query/tape.h"

namespace clearspan {

class TapeTool {
public:
    void hover(const Document& document, const View& view, const Pointer& pointer);
    /// Sets the first end or the second. A third click starts again.
    void click(const Document& document, const View& view, const Pointer& pointer);
    /// False if there was nothing to clear.
    bool clear();

    /// Where a click would put the next end.
    const std::optional<Snap>& aim() const { return m_aim; }
    /// The finished measurement, or the rubber band while the second end is being chosen.
    const std::optional<TapeReading>& reading() const { return m_reading; }
    bool isStretching() const { return m_first.has_value(); }
    bool isFinished() const { return m_reading && !m_first && m_reading->metres > 0.0; }

    /// Adds the finished measurement to the plan, as one undo step.
    void keep(Document& document, LevelId level);

private:
    std::optional<Snap> m_aim;
    std::optional<Vec3> m_first;
    Vec3 m_second{};
    std::optional<TapeReading> m_reading;
};

/// "square · level · stopped at the face". A run that is not square or level says so, since it may look it.
std::string describeStraightening(const TapeReading& reading, DisplayUnits units);

}  // namespace clearspan
