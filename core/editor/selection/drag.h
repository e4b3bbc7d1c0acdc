// One drag, from the press to the release.
#pragma once

#include "core/editor/input.h"
#include "core/editor/selection/gestures.h"
#include "core/query/camera.h"

namespace clearspan {

/// Every move is worked out from the plan as it was at the start, so out and back loses nothing.
/// Destroying a drag that was not committed cancels it.
class Drag {
public:
    Drag(Document& document, WallScope scope, Gesture gesture, const std::vector<Subject>& selected,
         const Camera& camera, Pixel pressed);

    /// Where the plan cannot follow, it stays at the last place that it could, and refusal() says why.
    void moveTo(const Pointer& pointer);
    void commit() { m_transaction.commit(); }

    const ChangeSet& changes() const { return m_transaction.changes(); }
    const DragResult& result() const { return m_result; }
    const std::vector<Subject>& selectedAtStart() const { return m_start; }
    const std::string& refusal() const { return m_refusal; }

private:
    std::optional<Vec3> trackedPoint(Pixel pixel) const;
    void attempt(const Motion& motion);

    Transaction m_transaction;
    Gesture m_gesture;
    std::vector<Subject> m_start;
    DragResult m_result;
    Camera m_camera;
    Motion m_lastAccepted;
    std::string m_refusal;
};

}  // namespace clearspan
