// The whole interaction with one view of a document: plain input in, an overlay out.
#pragma once

#include "core/dimension/backdrop.h"
#include "core/tools/drag.h"
#include "core/tools/overlay.h"
#include "core/tools/tape_tool.h"

#include <memory>

namespace clearspan {

enum class Tool { Select, Tape };

/// What the pointer would do where it is.
enum class Affordance { None, Type, Move, Resize, Measure };

/// Which dimensions are drawn. Indoors, the room round the walker counts as selected while nothing else is.
enum class DimensionMode { None, Selection, All };

/// A dimension of dimensions(), and the end of it that would move.
struct Target {
    std::size_t dimension = 0;
    End moving = End::Finish;
};

/// The dimension whose text is being edited.
struct Typing : Target {
    std::string name;
    /// The field stays where it was opened, whatever the nudges do to the line.
    Pixel at{};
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
    /// Moves the selection by `steps` of the display's precision, along its axis that looks most like `direction`.
    void nudgeSelection(Pixel direction, int steps);

    DimensionMode dimensionMode() const { return m_dimensionMode; }
    void setDimensionMode(DimensionMode mode);
    /// A part of the view that the window covers while walking. Labels keep out of it.
    void setMinimapPlace(Rect place) { m_minimapPlace = place; }
    /// Keeps the tape's finished reading with the plan.
    void keepMeasurement();

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void leave();
    void release(const Pointer& pointer);
    void wheel(Pixel at, double notches);
    /// Backs out of the innermost thing under way. False if there is none.
    bool escape();
    /// Gives up any drag or typing, as must happen before the plan is changed from elsewhere.
    void interrupt();
    bool isDragging() const { return m_drag != nullptr; }

    const std::optional<Typing>& typing() const { return m_typing; }
    /// An unselected dimension's element is selected first.
    void startTyping(std::size_t dimension);
    /// Starts on the next or previous label of the selection, after the one called `name`.
    void typeNext(const std::string& name, int step);
    void flipMovingEnd();
    /// Applies the text and ends typing. A refusal throws Error and leaves typing under way.
    void finishTyping(const std::string& text);
    /// As finishTyping, for any of dimensions().
    void setDimension(std::size_t dimension, const std::string& text, std::optional<End> moving = {});
    /// Sets the value that is `steps` of the display's precision from `text`. A run of nudges is one undo step.
    void nudge(std::size_t dimension, const std::string& text, int steps);

    /// Brings dimensions() and overlay() up to date with the plan and the camera.
    void refresh();
    /// Those of the selection come first.
    const std::vector<Dimension>& dimensions() const { return m_dimensions; }
    std::span<const Dimension> selectedDimensions() const { return std::span(m_dimensions).first(m_selectedCount); }
    /// Whether the view is showing dimensions, even if none fits just now.
    bool isDrafting() const { return m_dimensionMode != DimensionMode::None && !m_dimensions.empty(); }
    /// What a click would start typing in.
    std::optional<Target> hovered() const;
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
    std::optional<Target> targetAt(Pixel at) const;
    double valueOf(const Dimension& dimension, const std::string& text) const;
    void apply(const Dimension& dimension, double value, End moving, const std::string& run);
    void gatherDimensions();
    void layOutOverlay();

    Document& m_document;
    View m_view;
    LabelSizer m_labelSize;
    Tool m_tool = Tool::Select;
    TapeTool m_tape;
    std::optional<Selection> m_selection;
    std::optional<Typing> m_typing;
    /// Any other change to the plan ends the typing.
    bool m_editingByField = false;
    std::optional<Pointer> m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;

    std::uint64_t m_seenRevision = 0;
    std::vector<Dimension> m_dimensions;
    std::size_t m_selectedCount = 0;
    DimensionMode m_dimensionMode = DimensionMode::Selection;
    Backdrop m_backdrop;
    std::optional<Rect> m_minimapPlace;
    DimensionLayout m_layout;
    Overlay m_overlay;
};

}  // namespace clearspan
