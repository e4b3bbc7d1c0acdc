// What the tools that add to the plan have in common.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>
#include "core/annotation/annotation.h"
#include "core/document/document.h"
#include "core/editor/tools/tool_settings.h"
#include "core/query/plan_snap.h"

namespace clearspan {

/// A value that can be typed in place of pointing.
struct Entry {
    /// A `term`: Aim::typed finds it by this.
    std::string name;
    /// Empty for plain text.
    std::optional<Quantity> quantity;
    /// What the pointer makes it.
    double value = 0.0;
    /// Enter goes on to it while it is empty. If it is the first, it takes the keyboard at once.
    bool required = false;
};

/// Where the pointer is, and all else that a tool goes by. The document is without the tool's preview.
struct Aim {
    const Document& document;
    ToolSettings settings;
    LevelId level;
    Vec2 point{};
    double metresPerPixel = 0.01;
    bool free = false;
    /// The entries that have been typed, by name.
    std::map<std::string, double> values;
    std::string text;

    std::optional<double> typed(const std::string& name) const;
    double reach() const;
    double step() const;
    /// Snaps to this level and the one below, and to the grid.
    SnapRules rules() const;
    PlanSnap snapped(const SnapRules& with) const;
    /// As the end of a line from `origin`.
    PlanSnap snappedFrom(Vec2 origin, Vec2 axis) const;
};

/// What a tool shows besides the preview.
struct ToolCues {
    std::optional<PlanSnap> snap;
    std::vector<Polygon> lines;
    std::vector<Annotation> lengths;
    std::vector<Entry> entries;
    /// How much a picture grows about the start of the first line. The plan zooms to match once that is done.
    double growth = 1.0;
};

enum class AfterClick { GoOn, Commit, CommitAndSelect };

class EditingTool {
public:
    EditingTool() = default;
    virtual ~EditingTool() = default;
    EditingTool(const EditingTool&) = delete;
    EditingTool& operator=(const EditingTool&) = delete;

    /// The name of the undo step.
    virtual std::string name() const = 0;
    virtual ToolCues follow(const Aim& aim) = 0;
    /// Makes what a click would make now, and returns what is worth measuring of it. Throws Error to refuse.
    virtual std::vector<Subject> build(Transaction& transaction) = 0;
    /// Makes what earlier clicks have settled, which is kept if the tool is put down.
    virtual void buildSettled(Transaction& /*transaction*/) {}
    virtual AfterClick click() = 0;

    /// How many clicks it has had. With `isStretched`, the first sets a point that the second stretches from.
    virtual std::size_t clicks() const { return 0; }
    virtual bool isStretched() const { return false; }
    virtual void takeBackClick() {}
    virtual void flip() {}
    virtual void turn() {}
};

/// A tool whose first click anchors it.
class AnchoredTool : public EditingTool {
public:
    std::size_t clicks() const override { return m_anchor ? 1 : 0; }
    bool isStretched() const override { return true; }
    void takeBackClick() override { m_anchor.reset(); }
    ToolCues follow(const Aim& aim) final;
    std::vector<Subject> build(Transaction& transaction) final;
    AfterClick click() final;

protected:
    /// False if it is still too small to be meant.
    virtual bool stretch(const Aim& aim, const PlanSnap& anchor, ToolCues& cues) = 0;
    virtual std::vector<Subject> make(Transaction& transaction, LevelId level) = 0;
    virtual AfterClick ending() const { return AfterClick::Commit; }
    virtual PlanSnap anchorFor(const Aim& aim) const { return aim.snapped(aim.rules()); }

private:
    PlanSnap m_aimed;
    std::optional<PlanSnap> m_anchor;
    LevelId m_level;
    bool m_isMeant = false;
};

/// A length along the floor, standing off towards `side` on the plan. `number` tells it from the tool's others.
Annotation lengthCue(const Aim& aim, int number, Vec2 from, Vec2 to, Vec2 side);

}  // namespace clearspan
