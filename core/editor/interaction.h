// What the pointer and the keys are doing: selecting, typing, dragging, measuring or drawing. One is active at a time.
#pragma once

#include "core/editor/overlay/presenter.h"

namespace clearspan {

class Editor;

/// What the pointer would do where it is.
enum class Affordance { None, Type, Move, Resize, Aim };
enum class AfterRelease { Nothing, ShowMenu };

/// A button that is down. It is a click until the pointer has moved a few pixels.
struct Press {
    Pointer pointer;
    Pixel last;
    Vec3 grabbed;
    bool moved = false;
};

/// An interaction ends by calling Editor::begin for the next. It lasts until the next refresh, so it may go on after
/// that call.
class Interaction {
public:
    explicit Interaction(Editor& editor) : m_editor(editor) {}
    virtual ~Interaction() = default;
    Interaction(const Interaction&) = delete;
    Interaction& operator=(const Interaction&) = delete;

    virtual Tool tool() const { return Tool::Select; }
    virtual Affordance affordance() const { return Affordance::Aim; }
    /// Adds what the interaction draws over the panes.
    virtual void show(Activity& /*activity*/) const {}
    /// Whether the wheel must leave the camera alone.
    virtual bool holdsView() const { return false; }

    virtual void hover(const Pointer& /*pointer*/) {}
    virtual void leave() {}
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void click(const Pointer& /*pointer*/) {}
    virtual AfterRelease rightClick(const Pointer& /*pointer*/) { return AfterRelease::Nothing; }
    /// How many pixels a press may stray and still be a click.
    virtual double slopOf(const Pointer& /*pressed*/) const { return 4.0; }
    virtual void startDrag(const Pointer& /*pressed*/) {}
    /// For each move with a button down. False leaves the move to the camera.
    virtual bool drag(const Pointer& /*pressed*/, const Pointer& /*pointer*/) { return false; }
    virtual void drop(const Pointer& /*pressed*/, const Pointer& /*pointer*/) {}

    /// Backs out by one step. False if there is none.
    virtual bool escape() = 0;
    /// Lets go of the document, which is about to be read or changed from elsewhere.
    virtual void interrupt() {}
    /// Runs at the start of each refresh.
    virtual void catchUp(bool /*hasPlanChanged*/) {}

protected:
    Editor& editor() const { return m_editor; }

private:
    Editor& m_editor;
};

}  // namespace clearspan
