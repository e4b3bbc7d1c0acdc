// Two clicks of the tape: snap, then lock, then clip.
#pragma once

#include "core/editor/editor.h"
#include "core/query/snap.h"
#include "core/query/tape.h"

namespace clearspan {

class TapeTool final : public Interaction {
public:
    explicit TapeTool(Editor& editor) : Interaction(editor) { editor.selection().set({}); }

    Tool tool() const override { return Tool::Tape; }
    void show(Activity& activity) const override;
    /// Sets the first end or the second. A third click starts again.
    void click(const Pointer& pointer) override;
    bool escape() override;
    void catchUp(bool hasPlanChanged) override;

    /// Where a click would put the next end.
    const std::optional<Snap>& aim() const { return m_aim; }
    /// The finished measurement, or the rubber band while the second end is being chosen.
    const std::optional<TapeReading>& reading() const { return m_reading; }
    bool isStretching() const { return m_first.has_value(); }
    bool isFinished() const { return m_reading && !m_first && m_reading->metres > 0.0; }

    /// Adds the finished measurement to the plan, as one undo step.
    void keep();

private:
    void aimAt(const Pointer& pointer);
    void clear();

    std::optional<Snap> m_aim;
    std::optional<Vec3> m_first;
    Vec3 m_second{};
    std::optional<TapeReading> m_reading;
};

/// "square · level · stopped at the face". A run that is not square or level says so, since it may look it.
std::string describeStraightening(const TapeReading& reading, DisplayUnits units);

}  // namespace clearspan
