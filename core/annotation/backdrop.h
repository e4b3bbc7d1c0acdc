// The dimensions of things that are not selected.
#pragma once

#include "core/annotation/annotation.h"
#include "core/query/camera.h"

#include <map>

namespace clearspan {

/// The clear width, length and height of the room that someone stands in. They stay put as the person moves about.
std::vector<Annotation> annotationsAround(const Plan& plan, const Building& building, LevelId level, Vec2 feet);

/// The main sizes of everything on a level. It keeps them from frame to frame.
class Backdrop {
public:
    /// Call when the plan has changed.
    void forget() { m_byElement.clear(); }

    /// The main sizes of the elements that are in view and large enough for a label, other than `selected`.
    std::vector<Annotation> inView(const Plan& plan, const Building& building, LevelId level, const Camera& camera,
                                   bool indoors, const std::vector<ElementRef>& selected);

private:
    std::map<ElementRef, std::vector<Annotation>> m_byElement;
};

}  // namespace clearspan
