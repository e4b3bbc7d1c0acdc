// The Select tool at rest: a click selects or opens a field, and a drag moves something or draws a box.
#pragma once

#include "core/editor/editor.h"

namespace clearspan {

class Selecting : public Interaction {
public:
    using Interaction::Interaction;

    Affordance affordance() const override;
    void click(const Pointer& pointer) override;
    AfterRelease rightClick(const Pointer& pointer) override;
    void startDrag(const Pointer& pressed) override;
    bool escape() override;

protected:
    /// Whether the pointer is on a kept measurement, or on a room's area that no piece under it takes the click from.
    bool isOnNumber(const Pointer& pointer) const;

private:
    std::optional<Subject> subjectUnder(const Pointer& pointer) const;
    bool isDraggable(const Subject& subject, Pane pane) const;
};

}  // namespace clearspan
