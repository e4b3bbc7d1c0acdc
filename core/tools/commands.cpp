#include "core/tools/commands.h"

#include "core/derive/box_place.h"
#include "core/edit/boxes.h"
#include "core/edit/elements.h"

namespace clearspan {
namespace {

/// In the selected room, else ahead of the walker, else in the middle of the view.
Vec2 placeInView(const Editor& editor) {
    const View& view = editor.view();
    if (editor.selection() && editor.selection()->kind == ElementKind::Room) {
        return onPlan(editor.selection()->point);
    }
    const Camera camera = view.camera();
    const Vec3 under = view.pointUnder(camera.viewport / 2.0);
    if (const Walkthrough* walker = view.walkthrough()) {
        return onPlan(walker->feet()) + walker->heading() * std::min(2.5, glm::distance(under, camera.eye) * 0.7);
    }
    const std::optional<RoomId> room = editor.document().building().roomAt(view.level(), onPlan(under));
    return room ? editor.document().building().rooms().at(*room).middle : onPlan(under);
}

}  // namespace

void insertBox(Editor& editor, std::optional<Preset> preset) {
    Document& document = editor.document();
    const LevelId level = editor.view().level();
    const Vec2 point = glm::round(placeInView(editor) * 100.0) / 100.0;
    Box box = preset ? usualBox(document.plan(), level, *preset) : Box{level, "Box", {}, {1.0, 0.8, 0.6}};
    box.position = atHeight(point, box.position.y);
    if (const std::optional<RoomId> room = document.building().roomAt(level, point)) {
        const Vec2 across = mainDirection(document.building().rooms().at(*room).clear);
        box.angle = withoutNoise(toDegrees(std::atan2(across.y, across.x)));
    }
    BoxId added;
    edit(document, "Add " + box.name, [&](Transaction& transaction) {
        added = preset ? addPreset(transaction, *preset, box) : addBox(transaction, box);
    });
    editor.setTool(Tool::Select);
    selectBox(editor, added);
}

std::optional<BoxId> selectedBox(const Editor& editor) {
    const std::optional<Selection>& selection = editor.selection();
    return selection && selection->kind == ElementKind::Box ? std::optional(BoxId{selection->id}) : std::nullopt;
}

std::optional<WallId> selectedWall(const Editor& editor) {
    const std::optional<Selection>& selection = editor.selection();
    return selection && selection->kind == ElementKind::Wall ? std::optional(WallId{selection->id}) : std::nullopt;
}

void selectBox(Editor& editor, BoxId box) {
    const Plan& plan = editor.document().plan();
    editor.select(Selection{ElementKind::Box, box.value, plan[box].level, blockOf(plan, box).centre()});
}

void toggleRepeating(Editor& editor) {
    const BoxId id = selectedBox(editor).value();
    const Box box = editor.document().plan()[id];
    BoxId next = box.repeater ? box.repeater->item : BoxId();
    edit(editor.document(), box.repeater ? "Stop repeating" : "Repeat", [&](Transaction& transaction) {
        if (box.repeater) {
            stopRepeating(transaction, id);
        } else {
            const double spacing = std::ceil(box.size.x * 12.5) / 10.0;
            next = repeatBox(transaction, id, {.spacing = spacing}, withoutNoise(2.0 * spacing + box.size.x));
        }
    });
    selectBox(editor, next);
}

void toggleFraming(Editor& editor) {
    const WallId id = selectedWall(editor).value();
    const Wall wall = editor.document().plan()[id];
    edit(editor.document(), wall.framing ? "Remove framing" : "Frame wall", [&](Transaction& transaction) {
        frameWall(transaction, id, wall.framing ? std::nullopt : std::optional(usualFraming(wall)));
    });
}

}  // namespace clearspan
