#include "core/editor/selection/typing.h"

#include "core/base/error.h"

namespace clearspan {
namespace {

/// The label is rounded; entering it untouched must not round the plan.
double valueOf(const Dimension& dimension, const std::string& text, DisplayUnits units) {
    const bool untouched = text == formatBareValue(dimension.value, dimension.quantity, units) ||
                           text == formatValue(dimension.value, dimension.quantity, units);
    return untouched ? dimension.value : parseTypedValue(text, dimension.quantity, units.unit, dimension.value);
}

void applyValue(Editor& editor, const Dimension& dimension, double value, std::optional<End> moving) {
    const Plan& plan = editor.document().plan();
    if (dimension.locked) {
        throw Error(phrase("The %1 is locked at %2. Unlock it first.", titleOf(dimension.name),
                           formatValue(dimension.value, dimension.quantity, plan.units())));
    }
    Subject subject = dimension.subject;
    UndoStep step(editor.document(), phrase("Change %1", titleOf(dimension.name)));
    dimension.set(step, subject, {value, moving.value_or(dimension.likelyEnd()), editor.moveOptions});
    step.commit(dimension.name);
    editor.report(describeSideEffects(plan, consequencesOf(step, subject.level)));
    editor.selection().set({subject});
}

}  // namespace

void setDimension(Editor& editor, std::size_t dimension, const std::string& text, std::optional<End> moving) {
    const Dimension target = editor.selection().dimensions().at(dimension);
    if (const double value = valueOf(target, text, editor.document().plan().units()); value != target.value) {
        applyValue(editor, target, value, moving);
    }
    editor.document().endStreak();
}

void nudgeDimension(Editor& editor, std::size_t dimension, const std::string& text, int steps,
                    std::optional<End> moving) {
    const Dimension target = editor.selection().dimensions().at(dimension);
    const DisplayUnits units = editor.document().plan().units();
    const double value = valueOf(target, text, units) + stepOf(target.quantity, units) * steps;
    applyValue(editor, target, std::round(value * 1e12) / 1e12, moving);
}

void startTyping(Editor& editor, std::size_t annotation, std::optional<End> moving) {
    const Dimension& wanted = editor.presenter().annotations().at(annotation).dimension;
    if (const Dimensional* drawn = editor.overlay().dimensionalOf(annotation);
        drawn != nullptr && !wanted.movable.empty()) {
        const Pane pane = editor.activePane();
        editor.select(wanted.subject);
        editor.begin<Typing>(wanted.name, moving.value_or(wanted.likelyEnd()), pane, drawn->label.centre);
    }
}

Typing::Typing(Editor& editor, DimensionName name, End moving, Pane pane, std::optional<Pixel> at)
    : Selecting(editor),
      m_name(name),
      m_moving(moving),
      m_pane(pane),
      m_at(at),
      m_revision(editor.document().revision()) {}

/// A nudge may add or remove a neighbour in the list, so the dimension is found by its name.
Target Typing::target() const {
    const std::vector<Dimension>& all = editor().selection().dimensions();
    return {static_cast<std::size_t>(std::ranges::find(all, m_name, &Dimension::name) - all.begin()), m_moving};
}

void Typing::flipMovingEnd() { m_moving = dimension().canMove(opposite(m_moving)) ? opposite(m_moving) : m_moving; }

void Typing::change(const std::function<void()>& edit) {
    m_forecast = {};
    try {
        edit();
    } catch (const Error&) {
        m_revision = editor().document().revision();
        throw;
    }
    m_revision = editor().document().revision();
    catchUp(true);
}

std::string Typing::forecast(const std::string& text) {
    const Dimension typed = dimension();
    const Plan& plan = editor().document().plan();
    std::optional<double> value;
    std::string warning;
    try {
        change([&] {
            if (value = valueOf(typed, text, plan.units()); value != typed.value) {
                UndoStep trial(editor().document(), {});
                Subject subject = typed.subject;
                typed.set(trial, subject, {*value, m_moving, editor().moveOptions});
                trial.verify();
                m_forecast = consequencesOf(trial, subject.level);
                warning = describeSideEffects(plan, m_forecast);
            }
        });
    } catch (const Error& error) {
        warning = value ? error.what() : "";  // half-typed text is no fault yet
    }
    return warning;
}

void Typing::nudge(const std::string& text, int steps) {
    change([&] { nudgeDimension(editor(), target().dimension, text, steps, m_moving); });
}

void Typing::finish(const std::string& text, int step) {
    change([&] { setDimension(editor(), target().dimension, text, m_moving); });
    editor().setActivePane(m_pane);
    interrupt();
    if (step == 0) {
        return;
    }
    editor().present();
    const std::vector<Dimension>& all = editor().selection().dimensions();
    const std::vector<Dimensional>& drawn = editor().overlay(m_pane).dimensionals;
    const auto count = static_cast<int>(all.size());
    for (int i = 1; i <= count; ++i) {
        const Dimension& next =
            all[static_cast<std::size_t>((static_cast<int>(target().dimension) + count + step * i) % count)];
        const auto isNext = [&](const Dimensional& each) {
            return each.id == next.id() && editor().presenter(m_pane).annotations()[each.index].selected;
        };
        if (!next.movable.empty() && std::ranges::any_of(drawn, isNext)) {
            editor().begin<Typing>(next.name, next.likelyEnd(), m_pane, std::nullopt);
            return;
        }
    }
}

void Typing::show(Activity& activity) const {
    activity.typed = dimension().id();
    activity.consequences = m_forecast;
}

void Typing::press(const Pointer& pointer) {
    if (pointer.pane != m_pane) {
        interrupt();
    }
}

/// A click on an arrowhead chooses that end; one that is not on a label only closes the field.
void Typing::click(const Pointer& pointer) {
    const Dimensional* typed = editor().overlay().dimensionalOf(target().dimension);
    for (const End end : kEnds) {
        if (typed != nullptr && glm::distance(pointer.at, entryFor(typed->line, end)) < 2.0 * kArrowLength) {
            m_moving = dimension().canMove(end) ? end : m_moving;
            return;
        }
    }
    interrupt();
    if (editor().overlay().labelAt(pointer.at) != nullptr) {
        Selecting::click(pointer);
    }
}

AfterRelease Typing::rightClick(const Pointer& pointer) {
    interrupt();
    return Selecting::rightClick(pointer);
}

void Typing::startDrag(const Pointer& pressed) {
    interrupt();
    Selecting::startDrag(pressed);
}

bool Typing::escape() {
    editor().document().cancelStreak();
    editor().interrupt();
    return true;
}

void Typing::catchUp(bool /*hasPlanChanged*/) {
    if (m_revision != editor().document().revision() || !editor().view().shows(m_pane) ||
        target().dimension == editor().selection().dimensions().size()) {
        interrupt();
    }
}

}  // namespace clearspan
