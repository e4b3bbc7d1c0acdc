#include "ui/view/survey_bar.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include "core/editor/tools/survey_tool.h"
#include "ui/widgets/panel_parts.h"

namespace clearspan {
namespace {

/// In milliseconds. A meter types its next key sooner than this.
constexpr int kWaitForUnit = 250;
constexpr int kSurveyBarWidth = 430;

}  // namespace

SurveyBar::SurveyBar(Editor& editor, QWidget* parent)
    : QFrame(parent),
      m_editor(editor),
      m_question(makeLabel("question")),
      m_field(new QLineEdit),
      m_message(makeLabel("note")) {
    setObjectName("surveyBar");
    setAttribute(Qt::WA_NoMousePropagation);
    parent->installEventFilter(this);
    auto* rows = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    rows->setContentsMargins(12, 7, 8, 7);
    rows->setSpacing(2);
    rows->addLayout(row);
    row->addWidget(m_question, 1);
    row->addWidget(m_field);
    rows->addWidget(m_message);
    m_message->setObjectName("surveyMessage");
    m_field->setObjectName("reading");
    m_field->setFixedWidth(110);
    m_field->installEventFilter(this);
    m_afterTab.setSingleShot(true);
    m_afterTab.setInterval(kWaitForUnit);
    connect(&m_afterTab, &QTimer::timeout, this, [this] {
        enter();
        emit acted();
    });
    hide();
}

void SurveyBar::follow() {
    const SurveyTool* tool = m_editor.survey();
    if (tool == nullptr) {
        if (isAncestorOf(window()->focusWidget())) {
            parentWidget()->setFocus();
        }
        m_afterTab.stop();
        m_question->clear();
        hide();
        return;
    }
    if (const QString question = QString::fromStdString(tool->question()); question != m_question->text()) {
        m_question->setText(question);
        m_field->setAccessibleName(question);
        m_field->clear();
        m_refusal.clear();
    }
    const Unit unit = m_editor.toolSettings.isLaserMeter ? Unit::Metre : m_editor.document().plan().units().unit;
    m_field->setPlaceholderText(tool->isAsking() ? QString::fromStdString(std::string(symbolOf(unit))) : QString());
    markRefused(m_message, !m_refusal.isEmpty());
    m_message->setText(m_refusal.isEmpty() ? QString::fromStdString(tool->aside()) : m_refusal);
    m_message->setVisible(!m_message->text().isEmpty());
    const int wide = std::min(kSurveyBarWidth, parentWidget()->width());
    layout()->invalidate();
    setGeometry((parentWidget()->width() - wide) / 2, 10, wide, layout()->totalHeightForWidth(wide));
    show();
    // A panel's field keeps the keyboard while it is typed in.
    if (const QWidget* focus = window()->focusWidget();
        focus == nullptr || parentWidget()->parentWidget()->isAncestorOf(focus)) {
        m_field->setFocus();
    }
}

bool SurveyBar::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_field) {
        if (event->type() == QEvent::FocusIn && m_editor.survey() != nullptr && isVisible()) {
            m_field->setFocus();
        }
        return false;
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || m_editor.survey() == nullptr) {
        return false;
    }
    // With nothing typed, Undo and Redo are the plan's.
    if (event->type() == QEvent::ShortcutOverride && m_field->text().isEmpty() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::KeyPress && pressKey(*key)) {
        emit acted();
        return true;
    }
    return false;
}

bool SurveyBar::pressKey(const QKeyEvent& event) {
    if (m_afterTab.isActive() && !event.text().isEmpty()) {
        m_afterTab.stop();
        if (event.text()[0].isDigit()) {
            enter();
            emit acted();
        }
    }
    if (event.key() == Qt::Key_Tab && m_editor.toolSettings.isLaserMeter) {
        m_afterTab.start();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Tab) {
        enter();
    } else if (event.key() == Qt::Key_Down && event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_editor.survey()->nextRoom();
    } else if (event.key() == Qt::Key_Down || event.key() == Qt::Key_Up || event.key() == Qt::Key_Backtab) {
        m_editor.survey()->step(event.key() == Qt::Key_Down ? 1 : -1);
    } else if (event.key() == Qt::Key_Escape && m_field->text().isEmpty()) {
        m_editor.escape();
    } else if (event.key() == Qt::Key_Escape) {
        m_field->clear();
        m_refusal.clear();
    } else {
        return false;
    }
    return true;
}

void SurveyBar::enter() {
    // A meter's second line end must not wipe a refusal of its first.
    const bool isRepeat = !m_refusal.isEmpty() && m_field->hasSelectedText() && m_editor.toolSettings.isLaserMeter;
    try {
        if (!isRepeat) {
            m_editor.survey()->enter(m_field->text().toStdString());
            m_field->clear();
            m_refusal.clear();
        }
    } catch (const Error& error) {
        m_refusal = QString::fromUtf8(error.what());
        // The next value, typed or sent, then takes its place.
        m_field->selectAll();
    }
}

}  // namespace clearspan
