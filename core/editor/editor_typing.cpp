// Typing and nudging the values of dimensions.
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/editor/editor.h"

namespace clearspan {
namespace {

constexpr const char* kTypingRun = "type ";

}  // namespace

void Editor::startTyping(std::size_t dimension) {
    const Pane pane = activePane();
    const Dimension wanted = dimensions().at(dimension);
    const Dimensional* drawn = overlay().dimensionalOf(dimension);
    m_typing.reset();
    m_document.endStreak();
    if (wanted.movable.empty() || drawn == nullptr) {
        return;
    }
    const Pixel at = drawn->label.centre;
    m_selected = {wanted.subject};
    m_consequences = {};
    m_typing = {{dimension, wanted.likelyEnd()}, wanted.name, at, pane, ++m_typingSerial};
    refresh();
}

void Editor::typeNext(const std::string& name, int step) {
    const auto count = static_cast<int>(m_selectedDimensions.size());
    const auto current = static_cast<int>(std::ranges::find(selectedDimensions(), name, &Dimension::name) -
                                          selectedDimensions().begin());
    for (int i = 1; i <= count && !m_typing; ++i) {
        startTyping(static_cast<std::size_t>((current + count + step * i) % count));
    }
}

void Editor::flipMovingEnd() {
    if (m_typing && m_selectedDimensions.at(m_typing->dimension).canMove(opposite(m_typing->moving))) {
        m_typing->moving = opposite(m_typing->moving);
    }
}

std::string Editor::forecast(const std::string& text) {
    const Dimension target = m_selectedDimensions.at(m_typing.value().dimension);
    std::optional<double> value;
    std::string warning;
    m_consequences = {};
    try {
        value = valueOf(target, text);
        if (*value != target.value) {
            Transaction trial(m_document, {}, wallScope);
            Subject selection = target.subject;
            target.set(trial, selection, *value, m_typing->moving);
            trial.verify();
            m_consequences = consequencesOf(m_document, trial.changes(), target.subject.level);
            warning = describeSideEffects(m_document, m_consequences);
        }
    } catch (const Error& error) {
        warning = value ? error.what() : "";  // half-typed text is no fault yet
    }
    noticeRevision();
    refresh();
    return warning;
}

void Editor::finishTyping(const std::string& text) {
    if (m_typing) {
        setDimension(m_typing->dimension, text, m_typing->moving);
        m_pane = activePane();
        m_typing.reset();
        refresh();
    }
}

/// The label is rounded; entering it untouched must not round the plan.
double Editor::valueOf(const Dimension& dimension, const std::string& text) const {
    const DisplayUnits units = m_document.plan().units();
    const bool untouched = text == formatBareValue(dimension.value, dimension.quantity, units) ||
                           text == formatValue(dimension.value, dimension.quantity, units);
    return untouched ? dimension.value : parseTypedValue(text, dimension.quantity, units.unit, dimension.value);
}

void Editor::setDimension(std::size_t dimension, const std::string& text, std::optional<End> moving) {
    const Dimension target = m_selectedDimensions.at(dimension);
    if (const double value = valueOf(target, text); value != target.value) {
        apply(target, value, moving.value_or(target.likelyEnd()), kTypingRun + target.name);
    }
    m_document.endStreak();
}

void Editor::nudge(std::size_t dimension, const std::string& text, int steps) {
    const Dimension target = m_selectedDimensions.at(dimension);
    const double value = valueOf(target, text) + stepOf(target.quantity, m_document.plan().units()) * steps;
    apply(target, std::round(value * 1e12) / 1e12, m_typing ? m_typing->moving : target.likelyEnd(),
          kTypingRun + target.name);
}

void Editor::apply(const Dimension& dimension, double value, End moving, const std::string& run) {
    if (dimension.locked) {
        throw Error(phrase("The %1 is locked at %2. Unlock it first.", translated(dimension.name),
                           formatValue(dimension.value, dimension.quantity, m_document.plan().units())));
    }
    Subject selection = dimension.subject;
    try {
        Transaction transaction(m_document, phrase("Change %1", translated(dimension.name)), wallScope);
        dimension.set(transaction, selection, value, moving);
        m_consequences = consequencesOf(m_document, transaction.commit(run), dimension.subject.level);
    } catch (const Error&) {
        // Trying and taking back is no change, and must not end the typing. It does give rooms new ids.
        noticeRevision();
        throw;
    }
    reportConsequences();
    m_selected = {selection};
    m_editingByField = true;
    refresh();
    m_editingByField = false;
}

}  // namespace clearspan
