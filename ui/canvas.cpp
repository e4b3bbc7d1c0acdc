#include "ui/canvas.h"

#include "core/error.h"
#include "ui/dimension_field.h"
#include "ui/minimap.h"
#include "ui/overlay_widget.h"
#include "ui/qt_geometry.h"

#include <QKeyEvent>

namespace clearspan {
namespace {

constexpr double kLookPerPixel = toRadians(0.14);
/// After a stall, the walker does not leap to catch up.
constexpr double kLongestFrame = 0.25;

Pixel arrowOf(int key) {
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

Button buttonOf(Qt::MouseButton button) {
    return button == Qt::LeftButton     ? Button::Left
           : button == Qt::MiddleButton ? Button::Middle
           : button == Qt::RightButton  ? Button::Right
                                        : Button::None;
}

}  // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : Viewport(parent),
      m_editor(document, OverlayWidget::labelSize),
      m_overlay(new OverlayWidget(m_editor, this)),
      m_minimap(new Minimap(m_editor, this)),
      m_field(new DimensionField(m_editor, this)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_walkTimer.setInterval(12);
    connect(&m_walkTimer, &QTimer::timeout, this, &Canvas::advanceWalk);
    connect(m_field, &DimensionField::acted, this, &Canvas::refresh);
    present();
}

void Canvas::load(Plan plan) {
    forgetBuilding();
    m_editor.load(std::move(plan));
    present();
}

void Canvas::refresh() {
    m_editor.refresh();
    present();
}

// Child widgets are moved here and never in paintGL, so that all of them land in one frame.
void Canvas::present() {
    Document& document = m_editor.document();
    const View& view = m_editor.view();
    if (m_mouseLook && (!view.isWalking() || m_editor.typing())) {
        setMouseLook(false);
        return;
    }
    const std::optional<Selection>& selection = m_editor.selection();
    showBuilding(document.building(), document.takeRebuilt(),
                 {view.camera(), view.visibility(),
                  selection ? elementsOf(document.plan(), document.building(), *selection) : std::vector<ElementRef>{},
                  view.isWalking(), m_editor.isDrafting()});
    m_overlay->update();
    m_minimap->setVisible(view.isWalking());
    m_field->follow();
    updateCursor();
    emit refreshed();
}

void Canvas::updateCursor() {
    const std::array<Qt::CursorShape, 5> shapes{Qt::ArrowCursor, Qt::IBeamCursor, Qt::SizeAllCursor, Qt::OpenHandCursor,
                                                Qt::CrossCursor};
    setCursor(m_mouseLook ? Qt::BlankCursor : shapes.at(static_cast<std::size_t>(m_editor.affordance())));
}

void Canvas::setMouseLook(bool on) {
    m_mouseLook = on && m_editor.view().isWalking();
    m_overlay->setCrosshair(m_mouseLook);
    if (m_mouseLook) {
        m_editor.interrupt();
        setFocus();
        grabMouse();
        m_lookFrom = rect().center();
        QCursor::setPos(mapToGlobal(rect().center()));
        m_editor.move({toPixel(QRectF(rect()).center())});
    } else {
        releaseMouse();
    }
    present();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    m_editor.view().setViewport({width(), height()});
    m_overlay->setGeometry(rect());
    m_minimap->move(12, height() - m_minimap->height() - 12);
    m_editor.setMinimapPlace(
        {toPixel(QRectF(m_minimap->geometry()).center()), {m_minimap->width(), m_minimap->height()}});
    refresh();
    Viewport::resizeEvent(event);
}

Pointer Canvas::pointerOf(const QMouseEvent& event) const {
    return {toPixel(m_mouseLook ? QRectF(rect()).center() : event.position()), buttonOf(event.button()),
            event.modifiers().testFlag(Qt::ShiftModifier) && !m_editor.view().isWalking(),
            event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)};
}

void Canvas::mousePressEvent(QMouseEvent* event) { m_editor.press(pointerOf(*event)); }

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_mouseLook) {
        // Moving the pointer back makes an event of its own, at the centre; moves made before it still count once.
        const QPoint centre = rect().center();
        if (event->position().toPoint() != centre) {
            m_editor.view().walkthrough()->look(toPixel(event->position() - m_lookFrom) * kLookPerPixel);
            QCursor::setPos(mapToGlobal(centre));
        }
        m_lookFrom = QCursor::pos() == mapToGlobal(centre) ? centre : event->position();
    }
    m_editor.move(pointerOf(*event));
    present();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    m_editor.release(pointerOf(*event));
    present();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    m_editor.leave();
    present();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    m_editor.wheel(toPixel(event->position()), event->angleDelta().y() / 120.0);
    present();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (m_mouseLook && !m_editor.tape().isStretching()) {
            setMouseLook(false);
        } else if (!m_editor.escape()) {
            m_editor.view().stopWalking();
        }
        refresh();
    } else if (m_editor.view().isWalking() && !event->isAutoRepeat()) {
        m_heldKeys.insert(event->key());
        if (event->key() == Qt::Key_E) {
            toggleDoorAhead();
        }
        if (!m_walkTimer.isActive()) {
            m_walkClock.start();
            m_walkTimer.start();
        }
    } else if (const Pixel direction = arrowOf(event->key()); direction != Pixel(0.0) && !m_editor.view().isWalking()) {
        try {
            m_editor.nudgeSelection(direction, event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        } catch (const Error& error) {
            emit refused(QString::fromUtf8(error.what()));
        }
        refresh();
    } else {
        Viewport::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    // The time up to the release still counts, however slow the frames are.
    if (m_walkTimer.isActive()) {
        advanceWalk();
    }
    if (m_heldKeys.erase(event->key()) > 0 && !m_walkTimer.isActive()) {
        m_walkClock.start();
        m_walkTimer.start();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    m_heldKeys.clear();
    if (m_mouseLook) {
        setMouseLook(false);
    }
    Viewport::focusOutEvent(event);
}

WalkInput Canvas::walkInput() const {
    const auto held = [&](int key, int other = 0) {
        return m_heldKeys.contains(key) || m_heldKeys.contains(other) ? 1.0 : 0.0;
    };
    return {held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down), held(Qt::Key_D) - held(Qt::Key_A),
            held(Qt::Key_Right) - held(Qt::Key_Left), m_heldKeys.contains(Qt::Key_Shift),
            m_heldKeys.contains(Qt::Key_C)};
}

void Canvas::advanceWalk() {
    const double seconds = std::min(static_cast<double>(m_walkClock.nsecsElapsed()) / 1e9, kLongestFrame);
    m_walkClock.restart();
    View& view = m_editor.view();
    if (!view.isWalking()) {
        m_heldKeys.clear();
    }
    if (!view.isWalking() || m_editor.isDragging() ||
        !view.walkthrough()->advance(m_editor.document(), walkInput(), view.walkSettings, seconds)) {
        m_walkTimer.stop();
    }
    refresh();
}

void Canvas::toggleDoorAhead() {
    const Plan& plan = m_editor.document().plan();
    const Building& building = m_editor.document().building();
    const Camera camera = m_editor.view().camera();
    // The door under the pointer, else the one straight ahead; an open one also by its doorway.
    for (const Pixel aim : {m_editor.pointerAt().value_or(camera.viewport / 2.0), camera.viewport / 2.0}) {
        const std::optional<Hit> hit = castRay(building, camera.rayThrough(aim), [](const Solid&) { return true; });
        if (hit && hit->element.kind == ElementKind::Opening &&
            plan[OpeningId{hit->element.id}].kind == OpeningKind::Door) {
            m_editor.view().walkthrough()->toggleDoor(building, OpeningId{hit->element.id});
            return;
        }
    }
}

}  // namespace clearspan
