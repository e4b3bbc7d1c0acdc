// The drags of the Select tool, from the press to the release.
#pragma once

#include "core/editor/selection/gestures.h"
#include "core/editor/selection/selecting.h"

namespace clearspan {

/// An interaction that lasts only while the button is down.
class HeldButton : public Interaction {
public:
    using Interaction::Interaction;

    bool holdsView() const override { return true; }
    void interrupt() override { editor().begin<Selecting>(); }
    bool escape() override {
        editor().interrupt();
        return true;
    }
};

/// Edits the plan by a gesture. Every move is worked out from the plan as it was at the start, so out and back loses
/// nothing.
class Dragging final : public HeldButton {
public:
    Dragging(Editor& editor, Gesture gesture, const Pointer& pressed);

    Affordance affordance() const override { return Affordance::Move; }
    void show(Activity& activity) const override;
    /// Where the plan cannot follow, it stops at the nearest place that it can, and the overlay says why.
    bool drag(const Pointer& pressed, const Pointer& pointer) override;
    void drop(const Pointer& pressed, const Pointer& pointer) override;
    void interrupt() override;

private:
    std::optional<Vec3> trackedPoint(Pixel pixel) const;
    void attempt(const Motion& motion);
    /// Goes as far towards a motion that was refused as the plan can follow.
    void approach(const Motion& refused, double resolution);

    std::optional<UndoStep> m_step;
    Gesture m_gesture;
    std::vector<Subject> m_start;
    Camera m_camera;
    Motion m_lastAccepted;
    DragResult m_result;
    Consequences m_consequences;
    std::string m_refusal;
    std::optional<Subject> m_obstacle;
};

/// Selects what lies within a box on the plan.
class Boxing final : public HeldButton {
public:
    Boxing(Editor& editor, Pixel corner) : HeldButton(editor), m_corner(corner) {}

    Affordance affordance() const override { return Affordance::None; }
    void show(Activity& activity) const override { activity.boxedFrom = m_corner; }
    bool drag(const Pointer& /*pressed*/, const Pointer& /*pointer*/) override { return true; }
    void drop(const Pointer& pressed, const Pointer& pointer) override;

private:
    Pixel m_corner;
};

}  // namespace clearspan
