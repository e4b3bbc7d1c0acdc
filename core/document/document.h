// A plan with its derived building and its undo history. Every edit goes through an UndoStep.
#pragma once

#include "core/edit/transaction.h"

#include <functional>
#include <utility>
#include <variant>

namespace clearspan {

class UndoStep;

/// What a streak of small edits has in common: all nudge the selection, fade a picture, or change one dimension.
enum class Gradual { Nudge, Fade };
using Streak = std::optional<std::variant<Gradual, DimensionName>>;

class Document {
public:
    explicit Document(Plan plan = emptyPlan());

    const Plan& plan() const { return m_built.plan; }
    const Building& building() const { return m_built.building; }

    /// Replaces the plan and forgets the history.
    void reset(Plan plan);
    /// `building` must have been derived from `plan`.
    void reset(Plan plan, Building building);

    /// The name of the step; empty when there is none.
    std::string undoName() const;
    std::string redoName() const;
    /// Undo and redo return false when there is nothing to undo or redo.
    bool undo();
    bool redo();

    /// Every step, oldest first, and how many of them are done.
    std::vector<std::string> stepNames() const;
    std::size_t stepsDone() const { return m_done; }

    /// Ends the streak of edits that is being gathered into one step; see UndoStep::commit.
    void endStreak() { m_streak = {}; }
    /// Takes back that streak, if there is one, and leaves nothing to redo.
    void cancelStreak();

    bool isModified() const { return m_savedAt != m_done; }
    void markSaved() {
        m_savedAt = m_done;
        endStreak();
    }

    /// See Plan::identity. It adds no step, and leaves the plan as saved as it was.
    void setIdentity(std::string identity) { m_built.plan.setIdentity(std::move(identity)); }

    /// For a plan that no file holds as it is.
    void markUnsaved() { m_savedAt.reset(); }
    /// A copy without what a drag or a preview has done so far.
    Plan committedPlan() const;

    void setDoorSwing(OpeningId door, double swing);
    /// For the one view that mirrors the building; see Building::takeRebuilt.
    std::set<ElementRef> takeRebuilt() { return m_built.building.takeRebuilt(); }
    /// The last step's, once; see Ledger::caution.
    std::string takeCaution() { return std::exchange(m_caution, {}); }
    /// Goes up whenever the plan changes.
    std::uint64_t revision() const { return m_built.revision; }
    /// While a drag or a preview is under way, the plan holds changes that may yet be taken back.
    bool isEditing() const { return m_open != nullptr; }

private:
    friend class UndoStep;

    struct Step {
        std::string name;
        ChangeSet changes;
    };

    /// Adds the changes to the history; see UndoStep::commit.
    void record(const std::string& name, const ChangeSet& changes, const Streak& streak);

    BuiltPlan m_built;
    std::vector<Step> m_history;
    std::size_t m_done = 0;
    std::optional<std::size_t> m_savedAt = 0;
    /// Null unless one is open.
    const UndoStep* m_open = nullptr;
    Streak m_streak;
    std::string m_caution;
};

/// The transaction of one undo step. A document has at most one open; savepoints nest within it.
class UndoStep : public Transaction {
public:
    UndoStep(Document& document, std::string name);
    ~UndoStep() override { m_document.m_open = nullptr; }

    /// Throws an Error if the changes break an invariant or a lock.
    void verify() override;
    std::vector<HeldSpan> heldSpans() override;
    /// Verifies the changes and keeps them, after which no more may be made. Adds no step if nothing changed.
    /// Commits in a row with the same `streak` make one step.
    void commit(const Streak& streak = {});

private:
    Document& m_document;
    std::string m_name;
};

/// Runs `change` as one undo step. If it throws, nothing has changed.
void edit(Document& document, std::string name, const std::function<void(Transaction&)>& change);

}  // namespace clearspan
