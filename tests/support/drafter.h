// Works an editor's plan pane with synthetic input.
#pragma once

#include "core/editor/editor.h"
#include "tests/support/plans.h"

namespace clearspan::test {

/// Positions are plan points. A pixel is a centimetre, so things snap from 9 cm away.
struct Drafter : Sketch {
    Editor editor{document};

    explicit Drafter(Sketch sketch = {Document()});

    void zoomTo(double metresPerPixel);
    Pointer pointerAt(Vec2 point, bool shift = false) const;
    void aim(Vec2 point) {
        editor.move(pointerAt(point));
        editor.refresh();
    }
    void click(Vec2 point, bool shift = false);
    void drag(Vec2 from, Vec2 to);
    /// Types into the tool's entries, and presses Enter.
    void enter(const std::vector<std::pair<std::string, std::string>>& entries);
    /// Leaves the Select tool in hand.
    void drawRoom(Vec2 corner, const std::string& width, const std::string& length, const std::string& name = {});
    BoxId place(const std::string& piece, Vec2 point);

    /// These are about the selection's dimension of that name.
    const Dimension& dimension(const std::string& name) const;
    void retype(const std::string& name, const std::string& text, std::optional<End> moving = {});
};

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base, and the two share nothing.
class DrafterTest : public testing::Test, protected Drafter {};

}  // namespace clearspan::test
