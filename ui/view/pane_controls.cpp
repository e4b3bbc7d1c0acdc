#include "ui/view/pane_controls.h"

#include <QKeyEvent>
#include "core/base/error.h"
#include "core/document/locking.h"
#include "core/editor/actions.h"
#include "core/editor/tools/tool_session.h"
#include "ui/view/dimension_field.h"
#include "ui/view/entry_bar.h"
#include "ui/view/mouse_look.h"
#include "ui/view/overlay_widget.h"
#include "ui/view/survey_bar.h"
#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/value_entry.h"

namespace clearspan {
namespace {

Button buttonOf(Qt::MouseButton button) {
    return button == Qt::LeftButton     ? Button::Left
           : button == Qt::MiddleButton ? Button::Middle
           : button == Qt::RightButton  ? Button::Right
                                        : Button::None;
}

bool startsNumber(const QKeyEvent& event) {
    return !event.text().isEmpty() && (event.text()[0].isDigit() || QString(".,-").contains(event.text()[0]));
}

}  // namespace

PaneControls::PaneControls(Editor& editor, Pane pane, QWidget* host)
    : QObject(host),
      m_editor(editor),
      m_pane(pane),
      m_host(host),
      m_overlay(new OverlayWidget(editor, pane, host)),
      m_field(new DimensionField(editor, pane, host)),
      m_entries(new EntryBar(editor, pane, host)),
      m_survey(pane == Pane::Plan ? new SurveyBar(editor, host) : nullptr) {
    host->setMouseTracking(true);
    host->setFocusPolicy(Qt::StrongFocus);
    connect(m_field, &DimensionField::acted, this, &PaneControls::acted);
    connect(m_entries, &EntryBar::acted, this, &PaneControls::acted);
    if (m_survey != nullptr) {
        connect(m_survey, &SurveyBar::acted, this, &PaneControls::acted);
    }
}

// Child widgets are moved here and never while painting, so that all of them land in one frame.
void PaneControls::present() {
    const std::array<Qt::CursorShape, 5> shapes{Qt::ArrowCursor, Qt::IBeamCursor, Qt::SizeAllCursor, Qt::OpenHandCursor,
                                                Qt::CrossCursor};
    m_overlay->update();
    m_field->follow();
    m_entries->follow();
    if (m_survey != nullptr) {
        m_survey->follow();
    }
    // A pointer that cannot be held stays in sight, since its place then matters.
    const Qt::CursorShape beside = canMovePointer() ? Qt::BlankCursor : Qt::ArrowCursor;
    m_host->setCursor(m_crosshair ? beside : shapes.at(static_cast<std::size_t>(m_editor.affordance())));
}

void PaneControls::drawUnder(QWidget& sibling) { m_overlay->stackUnder(&sibling); }

void PaneControls::setCrosshair(bool shown) {
    m_crosshair = shown;
    m_overlay->setCrosshair(shown);
}

Pointer PaneControls::pointerOf(const QMouseEvent& event) const {
    return {toPixel(m_crosshair ? QRectF(m_host->rect()).center() : event.position()), buttonOf(event.button()),
            event.modifiers().testFlag(Qt::ShiftModifier) && !(m_pane == Pane::Model && m_editor.view().isWalking()),
            event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier), m_pane};
}

bool PaneControls::handle(QEvent& event) try {
    switch (event.type()) {
        case QEvent::Resize:
            m_editor.view().setViewport({m_host->width(), m_host->height()}, m_pane);
            m_overlay->setGeometry(m_host->rect());
            emit acted();
            return false;
        case QEvent::ShortcutOverride:
            event.setAccepted(isForTool(static_cast<QKeyEvent&>(event)));
            return event.isAccepted();
        case QEvent::KeyPress:
            return pressKey(static_cast<QKeyEvent&>(event));
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            m_editor.press(pointerOf(static_cast<QMouseEvent&>(event)));
            return true;
        case QEvent::MouseMove:
            m_editor.move(pointerOf(static_cast<QMouseEvent&>(event)));
            break;
        case QEvent::MouseButtonRelease:
            if (const auto& mouse = static_cast<QMouseEvent&>(event);
                m_editor.release(pointerOf(mouse)) == AfterRelease::ShowMenu && !m_crosshair) {
                emit acted();
                emit menuWanted(mouse.globalPosition().toPoint());
                return true;
            }
            break;
        case QEvent::Leave:
            m_editor.leave();
            break;
        case QEvent::Wheel: {
            const auto& wheel = static_cast<QWheelEvent&>(event);
            m_editor.wheel(toPixel(wheel.position()), wheel.angleDelta().y() / 120.0, m_pane);
            break;
        }
        default:
            return false;
    }
    emit acted();
    return true;
} catch (const Error& error) {
    // A refusal that no gesture has dealt with would otherwise end the program in Qt's event loop.
    m_editor.interrupt();
    emit refused(QString::fromUtf8(error.what()));
    emit acted();
    return true;
}

/// While a tool takes values, digits are no shortcuts.
bool PaneControls::isForTool(const QKeyEvent& event) const {
    const ToolSession* session = m_editor.session();
    if (session == nullptr) {
        return false;
    }
    const bool takesValues =
        !holds(std::array{Tool::Place, Tool::Stair, Tool::Separator, Tool::Section}, m_editor.tool());
    const bool takesBack =
        session->clicks() > 0 && (event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo));
    const bool aims =
        m_editor.tool() == Tool::Wall && arrowOf(event.key()) != Pixel(0.0) && !m_editor.view().isWalking();
    return takesBack || aims || (takesValues && (startsNumber(event) || event.key() == Qt::Key_Tab)) ||
           std::set<int>{Qt::Key_Space, Qt::Key_F2, Qt::Key_Return, Qt::Key_Enter}.contains(event.key());
}

void PaneControls::pressToolKey(const QKeyEvent& event) {
    ToolSession& session = *m_editor.session();
    if (event.key() == Qt::Key_Space) {
        session.turn();
    } else if (event.key() == Qt::Key_F2) {
        session.flip();
    } else if (event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo)) {
        session.takeBackClick();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        // With nothing typed, Enter ends a chain, and otherwise stands for a click.
        if (m_editor.tool() == Tool::Wall && session.clicks() > 0 && !session.hasTyped()) {
            m_editor.escape();
        } else {
            m_editor.session()->enter();
        }
    } else if (m_editor.session()->startEntering()) {
        // An arrow gives a wall's direction, so on a face it first stands for the click that starts the wall.
        if (arrowOf(event.key()) != Pixel(0.0) && session.clicks() == 0) {
            session.enter();
        }
        m_entries->follow();
        m_entries->begin(event);
    } else {
        emit refused(tr("Point at the place first, then type the value."));
    }
}

bool PaneControls::pressKey(const QKeyEvent& event) {
    const Pixel arrow = m_editor.view().isWalking() ? Pixel(0.0) : arrowOf(event.key());
    const std::optional<Target> hovered = m_editor.hovered();
    try {
        if (isForTool(event)) {
            pressToolKey(event);
        } else if (event.key() == Qt::Key_Escape) {
            if (!m_editor.escape()) {
                m_editor.view().stopWalking();
            }
        } else if (arrow != Pixel(0.0)) {
            nudgeSelection(m_editor, arrow, event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        } else if (hovered && event.keyCombination() == kLockKeys) {
            toggleLock(m_editor.document(), m_editor.presenter().annotations().at(hovered->dimension).dimension);
        } else {
            return false;
        }
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
    }
    emit acted();
    return true;
}

}  // namespace clearspan
