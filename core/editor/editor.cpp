#include "core/editor/editor.h"

#include "core/editor/selection/dragging.h"
#include "core/editor/selection/typing.h"
#include "core/editor/tools/survey_tool.h"
#include "core/editor/tools/tape_tool.h"
#include "core/editor/tools/tool_session.h"

namespace clearspan {

Editor::Editor(Document& document, const LabelSizer& labelSize)
    : m_document(document), m_view(document), m_selection(document), m_seenRevision(document.revision()) {
    m_presenters[Pane::Model] = modelPresenter(labelSize);
    m_presenters[Pane::Plan] = planPresenter(labelSize);
    m_presenters[Pane::Section] = sectionPresenter(labelSize);
    begin<Selecting>();
}

void Editor::load(Plan plan, Building building) {
    if (session() != nullptr || survey() != nullptr) {
        setTool(Tool::Select);
    }
    interrupt();
    m_document.reset(std::move(plan), std::move(building));
    m_view.reset();
    m_selection.set({});
    for (const auto& [pane, presenter] : m_presenters) {
        presenter->forget();
    }
}

void Editor::open(ProposalId id) {
    interrupt();
    m_document.open(id);
    if (const std::size_t conflicts = m_document.plan().all<Conflict>().size(); conflicts > 0) {
        report(counted(conflicts, "A correction of the existing building goes against this proposal in %n place.",
                       "A correction of the existing building goes against this proposal in %n places."));
    }
}

std::shared_ptr<const std::vector<Body>> Editor::decor() const {
    return m_decor.of(m_document.plan(), m_document.building(), m_view.isWalking() ? nullptr : changes());
}

const std::vector<Subject>& Editor::inHand() const { return session() != nullptr ? session()->made() : selected(); }

void Editor::select(const std::optional<Subject>& subject) {
    selectSeveral(subject ? std::vector{*subject} : std::vector<Subject>{});
}

void Editor::selectSeveral(std::vector<Subject> subjects) {
    if (typing() != nullptr) {
        begin<Selecting>();
    }
    m_selection.set(std::move(subjects));
    m_document.endStreak();
}

ToolSession* Editor::session() const { return dynamic_cast<ToolSession*>(m_interaction.get()); }
TapeTool* Editor::tape() const { return dynamic_cast<TapeTool*>(m_interaction.get()); }
SurveyTool* Editor::survey() const { return dynamic_cast<SurveyTool*>(m_interaction.get()); }
Typing* Editor::typing() const { return dynamic_cast<Typing*>(m_interaction.get()); }
bool Editor::isDragging() const { return dynamic_cast<Dragging*>(m_interaction.get()) != nullptr; }

void Editor::setTool(Tool tool) {
    interrupt();
    if (tool == Tool::Section && !m_view.shows(Pane::Section)) {
        m_view.setArrangement(Arrangement::Section);
    }
    if (tool == Tool::Survey || tool == Tool::Lining) {
        m_document.setBare(false);
    }
    if (tool == Tool::Survey && m_document.openProposal()) {
        m_document.open({});
        report(phrase("A survey is of the existing building, which is now open. Every proposal follows it."));
    }
    if (tool == Tool::Select) {
        begin<Selecting>();
    } else if (tool == Tool::Tape) {
        begin<TapeTool>();
    } else if (tool == Tool::Survey) {
        if (!m_view.shows(Pane::Plan)) {
            m_view.setArrangement(Arrangement::Plan);
        }
        begin<SurveyTool>();
    } else {
        begin<ToolSession>(tool, infoOf(tool).make);
    }
}

void Editor::startPlacing(const std::shared_ptr<const Plan>& fragment, const std::string& name) {
    interrupt();
    begin<ToolSession>(Tool::Place, [=] { return placeTool(fragment, name); });
}

void Editor::press(const Pointer& pointer) {
    m_pointer = pointer;
    m_pane = pointer.pane;
    m_interaction->press(pointer);
    if (!m_press) {
        m_press = {pointer, pointer.at, m_view.pointUnder(pointer.at, pointer.pane)};
    }
}

void Editor::move(const Pointer& pointer) {
    m_pointer = pointer;
    m_pane = pointer.pane;
    if (!m_press) {
        m_interaction->hover(pointer);
        return;
    }
    const Pointer pressed = m_press->pointer;
    if (!m_press->moved && glm::distance(pointer.at, pressed.at) > m_interaction->slopOf(pressed)) {
        m_press->moved = true;
        m_interaction->startDrag(pressed);
    }
    if (m_press && !m_interaction->drag(pressed, pointer) && m_press->moved) {
        m_view.drag(pressed, m_press->grabbed, pointer.at - std::exchange(m_press->last, pointer.at));
    }
}

void Editor::leave() {
    if (!m_press) {
        m_pointer.reset();
        m_interaction->leave();
    }
}

AfterRelease Editor::release(const Pointer& pointer) {
    if (!m_press || pointer.button != m_press->pointer.button) {
        return AfterRelease::Nothing;
    }
    const Press press = *std::exchange(m_press, std::nullopt);
    if (press.moved) {
        m_interaction->drop(press.pointer, pointer);
    } else if (pointer.button == Button::Left) {
        m_interaction->click(press.pointer);
    } else if (pointer.button == Button::Right) {
        return m_interaction->rightClick(pointer);
    }
    return AfterRelease::Nothing;
}

void Editor::wheel(Pixel at, double notches, Pane pane) {
    if (!m_interaction->holdsView()) {
        m_view.zoom(pane, at, notches);
    }
}

void Editor::interrupt() {
    m_interaction->interrupt();
    m_press.reset();
}

Pane Editor::activePane() const {
    const Pane pane = typing() != nullptr ? typing()->pane() : m_pane;
    return m_view.shows(pane) ? pane : m_view.shows(Pane::Plan) ? Pane::Plan : Pane::Model;
}

std::optional<Target> Editor::hovered() const {
    return isPointing() && tool() == Tool::Select && typing() == nullptr ? presenter().targetAt(m_pointer->at)
                                                                         : std::nullopt;
}

void Editor::showRoofsInHand() {
    const auto isRoof = [&](const Subject& subject) {
        return isOfRoof({subject.kind, subject.id}) && elementOf(m_document.building(), subject);
    };
    // A roof that stayed selected would keep the chosen level covered.
    if (m_view.takeLevelChoice() && m_view.showsWhole() && std::ranges::any_of(selected(), isRoof)) {
        m_selection.set(filtered(selected(), std::not_fn(isRoof)));
    }
    m_view.setOnRoofs(holds(std::array{Tool::Roof, Tool::Dormer, Tool::RoofWindow}, tool()) ||
                      std::ranges::any_of(selected(), isRoof));
}

void Editor::showSectionInHand() {
    SectionView& section = m_view.sectionView();
    if (inHand().size() == 1 && inHand()[0].is<Section>()) {
        section.choose(SectionId{inHand()[0].id});
    }
    // A field stays where it was opened, and so must the drawing under it.
    if (m_view.shows(Pane::Section) && typing() == nullptr) {
        section.follow();
    }
}

void Editor::dropHiddenSubjects() {
    const Visibility visibility = m_view.visibility();
    std::vector<Subject> shown = selected();
    std::erase_if(shown, [&](const Subject& subject) {
        const bool isShown = m_view.shows(Pane::Model) ? !visibility.hiddenLevels.contains(subject.level)
                                                       : subject.level == m_view.level();
        const bool isOnEveryLevel = m_view.shows(Pane::Section) || subject.is<Section>();
        return !(isShown || isOnEveryLevel) || !elementOf(m_document.building(), subject);
    });
    m_selection.set(std::move(shown));
}

void Editor::refresh() {
    if (const bool imperial = isImperial(m_document.plan().units().unit);
        std::exchange(m_hasImperialTools, imperial) != imperial) {
        changeSystem(toolSettings, imperial);
    }
    const bool hasPlanChanged = std::exchange(m_seenRevision, m_document.revision()) != m_document.revision();
    if (m_view.isWalking()) {
        m_view.noteSelectedOnWalk(subject());
    }
    if (hasPlanChanged && m_view.isWalking() && !isDragging() && session() == nullptr) {
        m_view.walkthrough()->stepClear(m_document);
    }
    if (!isDragging()) {
        showRoofsInHand();
        dropHiddenSubjects();
    }
    if (m_pointer && !m_view.shows(m_pointer->pane)) {
        m_pointer.reset();
    }
    if (const std::string caution = m_document.takeCaution(); m_report.find(caution) == std::string::npos) {
        m_report += (m_report.empty() ? "" : " ") + caution;
    }
    if (survey() != nullptr && (!m_view.shows(Pane::Plan) || m_document.openProposal() || m_document.isBare())) {
        begin<Selecting>();
    }
    m_interaction->catchUp(hasPlanChanged);
    m_ended.clear();
    showSectionInHand();
    present();
}

void Editor::present() {
    Showing showing{m_document, m_view, m_selection, inHand(), display, m_fits, m_pointer, isPointing(), {tool()}};
    m_interaction->show(showing.activity);
    for (const auto& [pane, presenter] : m_presenters) {
        presenter->present(showing);
    }
}

}  // namespace clearspan
