// The whole interaction with a document: plain input in, an overlay for each pane out.
#pragma once

#include <memory>

#include <utility>
#include "core/annotation/backdrop.h"
#include "core/annotation/chains.h"
#include "core/editor/overlay/overlay.h"
#include "core/editor/selection/drag.h"
#include "core/editor/tools/tape_tool.h"
#include "core/editor/tools/tool_session.h"

namespace clearspan {

/// What the pointer would do where it is.
enum class Affordance { None, Type, Move, Resize, Measure };

/// Which dimensions are drawn. Indoors, the room round the walker counts as selected while nothing else is.
/// The plan has its chains unless there are none at all.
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
    Pane pane = Pane::Model;
    /// Tells one opening of the field from the next.
    std::uint64_t serial = 0;
};

enum class AfterRelease { Nothing, ShowMenu };

/// What was copied: a plan of one level, or a lone opening, which needs a wall to go in.
struct Clipboard {
    std::shared_ptr<const Plan> fragment;
    std::optional<Opening> opening;
};

class Editor {
public:
    explicit Editor(Document& document, LabelSizer labelSize = estimatedLabelSize);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    View& view() { return m_view; }
    const View& view() const { return m_view; }
    /// Shows another plan, from the start.
    void load(Plan plan, Building building);
    /// The pane that is being typed in, or that the pointer was last in.
    Pane activePane() const;

    ToolSettings toolSettings;
    WallScope wallScope = WallScope::Run;
    bool marksMisfits = false;
    Clipboard clipboard;

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Takes up the Place tool with a plan of one level. `name` is that of the undo step.
    void startPlacing(const std::shared_ptr<const Plan>& fragment, const std::string& name);

    const std::vector<Subject>& selected() const { return m_selected; }
    /// Empty unless exactly one thing is selected.
    std::optional<Subject> subject() const {
        return m_selected.size() == 1 ? std::optional(m_selected[0]) : std::nullopt;
    }
    /// What is selected, or what the tool's preview has made.
    const std::vector<Subject>& inHand() const { return m_drawing ? m_drawing->made() : m_selected; }
    void select(const std::optional<Subject>& selection);
    void selectSeveral(std::vector<Subject> selected);
    /// Adds it to what is selected, or takes it out.
    void toggleSelected(const Subject& selection);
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
    AfterRelease release(const Pointer& pointer);
    void wheel(Pixel at, double notches, Pane pane = Pane::Model);
    /// Backs out of the innermost thing under way. False if there is none.
    bool escape();
    /// Gives up any drag, typing or preview, as must happen before the plan is changed or read from elsewhere.
    void interrupt();
    bool isDragging() const { return m_drag != nullptr; }

    /// Null unless the tool draws. Call refresh() after changing it.
    ToolSession* session() { return m_drawing.get(); }
    const ToolSession* session() const { return m_drawing.get(); }
    /// Makes the tool ready for a typed value, anchoring it where it is if need be. False if it takes none.
    bool startEntering();
    /// Takes the typed values as a click. Throws an Error if they are refused.
    void finishEntering();

    const std::optional<Typing>& typing() const { return m_typing; }
    /// An unselected dimension's element is selected first.
    void startTyping(std::size_t dimension);
    /// Starts on the next or previous label of the selection, after the one called `name`.
    void typeNext(const std::string& name, int step);
    void flipMovingEnd();
    /// Shows the rooms that the text would change, and changes nothing. Returns its refusal or side effects, if any.
    std::string forecast(const std::string& text);
    /// Applies the text and ends typing. A refusal throws Error and leaves typing under way.
    void finishTyping(const std::string& text);
    /// As finishTyping, for any of selectedDimensions().
    void setDimension(std::size_t dimension, const std::string& text, std::optional<End> moving = {});
    /// Sets the value that is `steps` of the display's precision from `text`. A run of nudges is one undo step.
    void nudge(std::size_t dimension, const std::string& text, int steps);

    /// What the user should be told about the last edit, once.
    std::string takeReport() { return std::exchange(m_report, {}); }

    /// Brings dimensions() and overlay() up to date with the plan and the cameras.
    void refresh();
    /// Those of the selection come first, and are the same in both panes.
    const std::vector<Dimension>& dimensions(Pane pane) const { return sheet(pane).dimensions; }
    const std::vector<Dimension>& dimensions() const { return dimensions(activePane()); }
    std::span<const Dimension> selectedDimensions() const { return m_selectedDimensions; }
    /// Whether the model is showing dimensions, even if none fits just now.
    bool isDrafting() const { return m_dimensionMode != DimensionMode::None && !dimensions(Pane::Model).empty(); }
    /// What a click would start typing in.
    std::optional<Target> hovered() const;
    const Overlay& overlay(Pane pane) const { return sheet(pane).overlay; }
    const Overlay& overlay() const { return overlay(activePane()); }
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
        bool boxing = false;
    };

    /// What one pane shows.
    struct Sheet {
        std::vector<Dimension> dimensions;
        Overlay overlay;
        Backdrop backdrop;
    };

    /// What is worked out for the level, or for the part that is in view, and kept until that changes.
    struct Survey {
        std::pair<std::uint64_t, LevelId> of;
        Bounds chained;
        bool isIndoors = false;
        std::optional<std::vector<Chain>> outside;
        std::optional<std::vector<Chain>> inside;
        std::map<BoxId, std::vector<Misfit>> misfits;
    };

    Sheet& sheet(Pane pane) { return m_sheets.at(static_cast<std::size_t>(pane)); }
    const Sheet& sheet(Pane pane) const { return m_sheets.at(static_cast<std::size_t>(pane)); }
    void takeUp(Tool tool, const ToolSession::Factory& factory);
    void noticeRevision();
    void reportConsequences();

    // In editor_pointer.cpp.
    void click(const Pointer& pointer);
    bool clickWhileTyping(Pixel at);
    void startDrag(const Pointer& pressed);
    void followDrag(const Pointer& pointer);
    void selectBoxed(const Pointer& from, const Pointer& to);
    void navigate(const Pointer& pointer);
    std::optional<Subject> subjectUnder(const Pointer& pointer) const;
    bool isSelected(const Subject& selection) const;
    bool isDraggable(const Subject& selection, Pane pane) const;
    std::optional<Target> targetAt(Pixel at) const;

    // In editor_drawing.cpp.
    bool isSketching() const;
    void sketchTo(const Pointer& pointer);
    void clickWithTool(const Pointer& pointer);

    // In editor_typing.cpp.
    double valueOf(const Dimension& dimension, const std::string& text) const;
    void apply(const Dimension& dimension, double value, End moving, const std::string& run);

    // In editor_dimensions.cpp.
    void gatherSelectedDimensions();
    void gatherDimensions(Pane pane);
    void addChains(std::vector<Dimension>& dimensions, bool inside);
    void surveyChains(bool inside);
    void addLocked(std::vector<Dimension>& dimensions, bool indoors) const;

    // In editor_overlay.cpp.
    void layOutOverlay(Pane pane);
    /// Those on the open level. A few may be just out of view.
    std::vector<ElementRef> elementsInView(Pane pane, ElementKind kind) const;
    void placeSelection(Pane pane);
    void placeTapes(Pane pane, const LayoutContext& context, std::vector<Rect>& taken);
    void placeToolMarks(Pane pane);
    void placeNotes(Pane pane, const LayoutContext& context, std::vector<Rect>& taken);
    void placeLabels(Pane pane, const LayoutContext& context, std::vector<Rect>& taken);
    void placeBadges(Pane pane, const LayoutContext& context, const std::vector<Rect>& taken);

    Document& m_document;
    View m_view;
    LabelSizer m_labelSize;
    Tool m_tool = Tool::Select;
    TapeTool m_tape;
    std::unique_ptr<ToolSession> m_drawing;
    std::vector<Subject> m_selected;
    std::optional<Typing> m_typing;
    std::uint64_t m_typingSerial = 0;
    /// Any other change to the plan ends the typing.
    bool m_editingByField = false;
    bool m_hasImperialTools = false;
    Pane m_pane = Pane::Model;
    std::optional<Pointer> m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
    /// What the drag under way or the typed text does.
    Consequences m_consequences;
    std::string m_report;
    std::uint64_t m_seenRevision = 0;
    std::vector<Dimension> m_selectedDimensions;
    DimensionMode m_dimensionMode = DimensionMode::Selection;
    std::optional<Rect> m_minimapPlace;
    DimensionLayout m_layout;
    Survey m_survey;
    std::array<Sheet, 2> m_sheets;
};

}  // namespace clearspan
