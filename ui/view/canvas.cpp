#include "ui/view/canvas.h"

#include "ui/view/minimap.h"

#include "ui/view/inks.h"
#include "ui/widgets/qt_geometry.h"

#include <QKeyEvent>
#include "core/editor/selection/selected_group.h"
#include "core/editor/tools/carry_tool.h"
#include "core/editor/tools/tape_tool.h"
#include "core/query/wall_stretch.h"

namespace clearspan {
namespace {

/// After a stall, the walker does not leap to catch up.
constexpr double kLongestFrame = 0.25;

}  // namespace

Canvas::Canvas(Editor& editor) : m_editor(editor) {
    m_minimap = new Minimap(editor, this);
    m_controls = new PaneControls(editor, Pane::Model, this);
    m_controls->drawUnder(*m_minimap);
    setAccessibleName(tr("3D view"));
    m_walkTimer.setInterval(12);
    connect(&m_walkTimer, &QTimer::timeout, this, &Canvas::advanceWalk);
}

Shot shotOf(const Editor& editor) {
    const View& view = editor.view();
    const Building& building = editor.document().building();
    Highlight highlight{.cuts = cutsAcross(editor.document().plan(), building, editor.selected())};
    append(highlight.elements, elementsOf(editor.document().plan(), building, editor.selected()));
    const CarryTool* carrying = carryToolOf(editor);
    const Staging staging = carrying != nullptr ? carrying->staging() : Staging{};
    highlight.hidden = staging.hidden;
    return {view.camera(),
            view.isWalking() ? Sight(editor.document().plan(), building, view.camera(), view.level())
                             : Sight(building, view.camera()),
            view.visibility(),
            std::move(highlight),
            view.level(),
            view.isWalking(),
            editor.display.dimensions != DimensionMode::None && !editor.presenter(Pane::Model).annotations().empty(),
            false,
            editor.decor(),
            staging.bodies};
}

void Canvas::present() {
    Document& document = m_editor.document();
    const View& view = m_editor.view();
    if (m_mouseLook && (!view.isWalking() || m_editor.typing() != nullptr)) {
        setMouseLook(false);
        return;
    }
    if (view.shows(Pane::Model)) {
        Shot shot = shotOf(m_editor);
        shot.darkBackdrop = isDark(view, Pane::Model);
        showBuilding(document.takeRebuilt(), shot);
    }
    m_minimap->setVisible(view.isWalking() && !view.shows(Pane::Plan));
    m_controls->present();
}

void Canvas::setMouseLook(bool on) {
    m_mouseLook.reset();
    m_controls->setCrosshair(on && m_editor.view().isWalking());
    if (on && m_editor.view().isWalking()) {
        m_editor.interrupt();
        setFocus();
        m_mouseLook.emplace(*this, canMovePointer(), [this](Vec2 turn) { turnHead(turn); });
        m_editor.move({toPixel(QRectF(rect()).center())});
    }
    emit m_controls->acted();
}

bool Canvas::event(QEvent* event) {
    // Events arrive while the controls are still being made.
    if (m_controls == nullptr) {
        return Viewport::event(event);
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) {
        m_minimap->move(12, height() - m_minimap->height() - 12);
        m_editor.display.minimap = {toPixel(QRectF(m_minimap->geometry()).center()),
                                    {m_minimap->width(), m_minimap->height()}};
    } else if (type == QEvent::MouseMove && m_mouseLook) {
        m_editor.view().walkthrough()->look(m_mouseLook->follow(static_cast<QMouseEvent*>(event)->position()));
    } else if (type == QEvent::ShortcutOverride && isWalkingKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    } else if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && m_mouseLook &&
               (m_editor.tape() == nullptr || !m_editor.tape()->isStretching())) {
        setMouseLook(false);
        return true;
    }
    return takeClickOnMap(*event) || m_controls->handle(*event) || Viewport::event(event);
}

void Canvas::turnHead(Vec2 turn) {
    m_editor.view().walkthrough()->look(turn);
    m_editor.move({toPixel(QRectF(rect()).center())});
    emit m_controls->acted();
}

bool Canvas::takeClickOnMap(const QEvent& event) {
    View& view = m_editor.view();
    if ((event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonDblClick) || hasMouseLook() ||
        !view.isWalking() || !m_minimap->isVisible()) {
        return false;
    }
    const QPointF place = static_cast<const QMouseEvent&>(event).position() - m_minimap->pos();
    if (!m_minimap->rect().contains(place.toPoint())) {
        return false;
    }
    if (const std::optional<Vec3> feet = m_minimap->floorUnder(place)) {
        WalkerPose pose = view.walkthrough()->pose();
        pose.eyeLevel += feet->y - pose.feet.y;
        pose.feet = *feet;
        view.walkthrough()->take(pose);
        view.walkthrough()->stepClear(m_editor.document());
        emit m_controls->acted();
    }
    return true;
}

/// These letters are otherwise the shortcuts of tools.
bool Canvas::isWalkingKey(const QKeyEvent& event) const {
    return m_editor.view().isWalking() && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           std::set<int>{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}.contains(event.key());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (!m_editor.view().isWalking() || event->isAutoRepeat()) {
        Viewport::keyPressEvent(event);
        return;
    }
    m_heldKeys.insert(event->key());
    if (event->key() == Qt::Key_E) {
        toggleDoorAhead();
    }
    if (!m_walkTimer.isActive()) {
        m_walkClock.start();
        m_walkTimer.start();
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
    emit m_controls->acted();
}

void Canvas::toggleDoorAhead() {
    const Plan& plan = m_editor.document().plan();
    const Building& building = m_editor.document().building();
    const Camera camera = m_editor.view().camera();
    // The door under the pointer, else the one straight ahead; an open one also by its doorway.
    for (const Pixel aim : {m_editor.pointerAt().value_or(camera.viewport / 2.0), camera.viewport / 2.0}) {
        const std::optional<Hit> hit = castRay(building, camera.rayThrough(aim), [](const Solid&) { return true; });
        if (hit && hit->element.is<Opening>() && plan[OpeningId{hit->element.id}].kind == OpeningKind::Door) {
            m_editor.view().walkthrough()->toggleDoor(building, OpeningId{hit->element.id});
            return;
        }
    }
}

}  // namespace clearspan
