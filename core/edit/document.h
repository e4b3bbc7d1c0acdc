// A plan with its derived building and its undo history. Every edit goes through a Transaction.
#pragma once

#include "core/derive/building.h"

#include <functional>

namespace clearspan {

class Transaction;

/// What goes along when a wall is moved.
enum class WallScope {
    Run,      // the walls that continue it
    Segment,  // nothing; a jog joins it to them
    Beyond,   // everything behind it on its level, so that those rooms keep their sizes
};

class Document {
public:
    explicit Document(Plan plan = emptyPlan());

    const Plan& plan() const { return m_plan; }
    const Building& building() const { return m_building; }

    /// Replaces the plan and forgets the history.
    void reset(Plan plan);
    /// `building` must have been derived from `plan`.
    void reset(Plan plan, Building building);

    /// The name of the step; empty when there is none.
    std::string undoName() const;
    std::string redoName() const;
    /// These return false when there is nothing to undo or redo.
    bool undo();
    bool redo();

    /// Every step, oldest first, and how many of them are done.
    std::vector<std::string> stepNames() const;
    std::size_t stepsDone() const { return m_done; }

    /// Runs before each commit. It may add changes of its own, or refuse the edit by throwing an Error.
    using Invariant = std::function<void(Transaction&)>;
    void setInvariant(Invariant invariant) { m_invariant = std::move(invariant); }

    /// Ends the run of edits that is being gathered into one step; see Transaction::commit.
    void endStreak() { m_run.clear(); }
    /// Takes back that run, if there is one, and leaves nothing to redo.
    void cancelStreak();

    bool isModified() const { return m_savedAt != m_done; }
    void markSaved() {
        m_savedAt = m_done;
        endStreak();
    }

    /// See Plan::identity. It adds no step, and leaves the plan as saved as it was.
    void setIdentity(std::string identity) { m_plan.setIdentity(std::move(identity)); }

    /// For a plan that no file holds as it is.
    void markUnsaved() { m_savedAt.reset(); }
    /// A copy without what a drag or a preview has done so far.
    Plan committedPlan() const;

    void setDoorSwing(OpeningId door, double swing);
    /// For the one view that mirrors the building; see Building::takeRebuilt.
    std::set<ElementRef> takeRebuilt() { return m_building.takeRebuilt(); }
    /// Goes up whenever the plan changes.
    std::uint64_t revision() const { return m_revision; }
    /// While a drag or a preview is under way, the plan holds changes that may yet be taken back.
    bool isEditing() const { return m_transaction != nullptr; }
    /// What the edit under way, or else the last one, has done besides what was asked of it.
    const std::vector<std::string>& remarks() const { return m_remarks; }

private:
    friend class Transaction;

    struct Step {
        std::string name;
        ChangeSet changes;
    };

    /// Brings the building up to date, and returns what had changed.
    ChangeSet synchronise();

    Plan m_plan;
    Building m_building;
    std::vector<Step> m_history;
    std::size_t m_done = 0;
    std::optional<std::size_t> m_savedAt = 0;
    std::uint64_t m_revision = 0;
    /// Null unless one is open.
    const Transaction* m_transaction = nullptr;
    std::string m_run;
    Invariant m_invariant;
    std::vector<std::string> m_remarks;
};

/// One undo step in the making. Unless it is committed, it leaves the plan as it found it.
class Transaction {
public:
    Transaction(Document& document, std::string name, WallScope scope = WallScope::Run);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    Plan& plan() { return m_document.m_plan; }
    WallScope scope() const { return m_scope; }
    std::uint64_t revision() const { return m_document.revision(); }
    /// Current with everything done to plan() so far.
    const Building& building();

    /// Adds a sentence to Document::remarks.
    void remark(std::string sentence) { m_document.m_remarks.push_back(std::move(sentence)); }
    /// Takes back everything so far. A drag does this before each move.
    void restart();
    /// Throws what commit would.
    void verify();
    /// Adds no step if nothing changed. Commits in a row with the same `run` make one step.
    /// Returns what it committed.
    ChangeSet commit(const std::string& run = {});
    /// What has been done, up to the last call of building() or verify().
    const ChangeSet& changes() const { return m_changes; }

private:
    void takeBack();

    Document& m_document;
    std::string m_name;
    WallScope m_scope;
    ChangeSet m_changes;
    std::uint32_t m_firstId;
};

/// Runs `change` as one undo step. If it throws, nothing has changed.
void edit(Document& document, std::string name, const std::function<void(Transaction&)>& change);

}  // namespace clearspan
