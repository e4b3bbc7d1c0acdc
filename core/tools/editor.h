// The whole interaction with one view of a document: plain input in, an overlay out.
#pragma once

#include "core/tools/drag.h"
#include "core/tools/overlay.h"
#include "core/tools/tape_tool.h"

#include <memory>

namespace clearspan {

enum class Tool { Select, Tape };

/// What the pointer would do where it is.
enum class Affordance { None, Type, Move, Resize, Measure };

/// The dimension whose text is being edited.
struct Typing {
    std::size_t dimension = 0;
    End moving = End::Finish;
};

class Editor {
public:
    explicit Editor(Document& document, LabelSizer labelSize = estimatedLabelSize);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    View& view() { return m_view; }
    const View& view() const { return m_view; }

    /// Shows another plan, from the start.
    void load(Plan plan);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    const std::optional<Selection>& selection() const { return m_selection; }
    void select(const std::optional<Selection>& selection);
    void deleteSelection();
    /// Keeps the tape's finished reading with the plan.
    void keepMeasurement();

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void wheel(Pixel at, double notches);
    /// Backs out of the innermost thing under way. False if there is none.
    bool escape();
    /// Gives up any drag or typing, as must happen before the plan is changed from elsewhere.
    void interrupt();
    bool isDragging() const { return m_drag != nullptr; }

    const std::optional<Typing>& typing() const { return m_typing; }
    void startTyping(std::size_t dimension);
    void flipMovingEnd();
    /// Applies the text and ends typing. A refusal throws Error and leaves typing under way.
    void finishTyping(const std::string& text);
    /// As finishTyping, for any of dimensions().
    void setDimension(std::size_t dimension, const std::string& text, std::optional<End> moving = {});

    /// Brings dimensions() and overlay() up to date with the plan and the camera.
    void refresh();
    const std::vector<Dimension>& dimensions() const { return m_dimensions; }
    const Overlay& overlay() const { return m_overlay; }
    const TapeTool& tape() const { return m_tape; }
    std::optional<Pixel> pointerAt() const { return m_pointer ? std::optional(m_pointer->at) : std::nullopt; }
    Affordance affordance() const;

private:
    /// A button that is down. It is a click until the pointer has moved a few pixels.
    struct Press {
        Pointer pointer;
        Pixel last;
        Vec3 grabbed;
        bool moved = false;
        bool cancelled = false;
    };

    void click(const Pointer& pointer);
    bool clickWhileTyping(Pixel at);
    void startDrag(const Pointer& pressed);
    void navigate(const Pointer& pointer);
    bool isSelected(const Hit& hit) const;
    bool isDraggable(const Hit& hit) const;
    void layOutOverlay();

    Document& m_document;
    View m_view;
    LabelSizer m_labelSize;
    Tool m_tool = Tool::Select;
    TapeTool m_tape;
    std::optional<Selection> m_selection;
    std::optional<Typing> m_typing;
    std::optional<Pointer> m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;

    std::uint64_t m_seenRevision = 0;
    std::vector<Dimension> m_dimensions;
    DimensionLayout m_layout;
    Overlay m_overlay;
};

}  // namespace clearspan
