// The editing view: the 3D viewport with its overlay, turning Qt's events into the editor's input.
#pragma once

#include "core/tools/editor.h"
#include "render/viewport.h"

#include <QElapsedTimer>

namespace clearspan {

class DimensionField;
class Minimap;
class OverlayWidget;

class Canvas : public Viewport {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    Editor& editor() { return m_editor; }
    void load(Plan plan);
    /// Shows the editor's state. Call it after changing the editor or the document from outside.
    void refresh();

    /// In the walkthrough, whether the mouse turns the head with no button down and a crosshair points.
    bool hasMouseLook() const { return m_mouseLook; }
    void setMouseLook(bool on);

signals:
    void refreshed();
    void refused(const QString& reason);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    /// Like refresh, when the editor is known to be up to date.
    void present();
    void updateCursor();
    WalkInput walkInput() const;
    void advanceWalk();
    void toggleDoorAhead();

    Editor m_editor;
    OverlayWidget* m_overlay;
    Minimap* m_minimap;
    DimensionField* m_field;
    std::set<int> m_heldKeys;
    bool m_mouseLook = false;
    QPointF m_lookFrom;
    QTimer m_walkTimer;
    QElapsedTimer m_walkClock;
};

}  // namespace clearspan
