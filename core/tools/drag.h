// One drag of an element, or of one of its faces.
#pragma once

#include "core/dimension/dimension.h"
#include "core/tools/input.h"

namespace clearspan {

/// Every move is worked out from the plan as it was at the start, so out and back loses nothing.
/// Destroying a drag that was not committed cancels it.
class Drag {
public:
    /// Moves the selected element, held at `grabbed`.
    Drag(Document& document, const Selection& selection, const Camera& camera, Vec3 grabbed);
    /// Moves the face at one end of a dimension.
    Drag(Document& document, const Selection& selection, const Camera& camera, const Dimension& dimension, End end,
         Pixel pressed);

    /// Where the plan cannot follow, it stays at the last place that it could, and refusal() says why.
    void moveTo(const Pointer& pointer);
    void commit() { m_transaction.commit(); }

    const Selection& selection() const { return m_selection; }
    const Selection& selectionAtStart() const { return m_start; }
    const std::string& refusal() const { return m_refusal; }

private:
    /// Applies a shift of the grabbed point, rounded to multiples of `step` unless that is zero.
    using Apply = std::function<void(Vec3 shift, double step)>;

    std::optional<Vec3> trackedPoint(Pixel pixel) const;

    Transaction m_transaction;
    Selection m_start;
    Selection m_selection;
    Camera m_camera;
    Vec3 m_grabbed;
    /// The line that the grabbed point slides on; without one, it slides on a level plane.
    std::optional<Vec3> m_axis;
    Apply m_apply;
    std::optional<std::pair<Vec3, double>> m_lastAccepted;
    std::string m_refusal;
};

}  // namespace clearspan
