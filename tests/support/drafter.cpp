#include "tests/support/drafter.h"

#include "core/derive/catalogue.h"
#include "core/editor/actions.h"
#include "core/editor/selection/typing.h"
#include "core/editor/tools/tool_session.h"

namespace clearspan::test {

Drafter::Drafter(Sketch sketch) : Sketch(std::move(sketch)) {
    editor.view().setArrangement(Arrangement::Plan);
    zoomTo(0.01);
}

void Drafter::zoomTo(double metresPerPixel) {
    editor.view().setPlanCamera(Camera::overPlan({4.0, 4.0}, metresPerPixel, Pixel(40.0 / metresPerPixel)));
    editor.refresh();
}

Pointer Drafter::pointerAt(Vec2 point, bool shift) const {
    return {editor.view().camera(Pane::Plan).project(atHeight(point, 0.0)).value(), Button::Left, shift, false,
            Pane::Plan};
}

void Drafter::click(Vec2 point, bool shift) {
    aim(point);
    editor.press(pointerAt(point, shift));
    editor.release(pointerAt(point, shift));
    editor.refresh();
}

void Drafter::drag(Vec2 from, Vec2 to) {
    aim(from);
    editor.press(pointerAt(from));
    aim((from + to) / 2.0);
    aim(to);
    editor.release(pointerAt(to));
    editor.refresh();
}

void Drafter::enter(const std::vector<std::pair<std::string, std::string>>& entries) {
    editor.session()->startEntering();
    for (const auto& [name, text] : entries) {
        editor.session()->type(name, text);
    }
    editor.session()->enter();
    editor.refresh();
}

void Drafter::drawRoom(Vec2 corner, const std::string& width, const std::string& length, const std::string& name) {
    editor.setTool(Tool::Room);
    click(corner);
    aim(corner + 1.0);
    enter({{"Width", width}, {"Length", length}, {"Name", name}});
    editor.setTool(Tool::Select);
}

BoxId Drafter::place(const std::string& piece, Vec2 point) {
    const auto found =
        std::ranges::find_if(cataloguePieces(), [&](const Piece& each) { return each.box.name == piece; });
    editor.startPlacing(std::make_shared<const Plan>(fragmentOf(
                            cataloguePieces().at(static_cast<std::size_t>(found - cataloguePieces().begin())).box)),
                        "Add");
    click(point);
    return selectedBox(editor).value();
}

const Dimension& Drafter::dimension(const std::string& name) const {
    const auto found = std::ranges::find(editor.selection().dimensions(), name,
                                         [](const Dimension& each) { return nameOf(each.name); });
    if (found == editor.selection().dimensions().end()) {
        throw std::logic_error("The selection has no " + name);
    }
    return *found;
}

void Drafter::retype(const std::string& name, const std::string& text, std::optional<End> moving) {
    setDimension(editor, static_cast<std::size_t>(&dimension(name) - editor.selection().dimensions().data()), text,
                 moving);
    editor.refresh();
}

}  // namespace clearspan::test
