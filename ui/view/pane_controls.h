// What the panes share: their overlay and fields, and turning Qt's events into the editor's input.
#pragma once

#include <QObject>
#include <QPoint>
#include "core/editor/editor.h"

class QKeyEvent;
class QMouseEvent;

namespace clearspan {

class DimensionField;
class EntryBar;
class SurveyBar;
class OverlayWidget;

class PaneControls : public QObject {
    Q_OBJECT

public:
    PaneControls(Editor& editor, Pane pane, QWidget* host);

    /// The host passes on its events. True if there is nothing left to do with one.
    bool handle(QEvent& event);
    void present();
    /// Has the overlay's lines pass under another child of the pane.
    void drawUnder(QWidget& sibling);
    /// With a crosshair, the pointer is always in the middle.
    void setCrosshair(bool shown);

signals:
    /// The editor has had an input, and needs a refresh.
    void acted();
    void refused(const QString& reason);
    void menuWanted(QPoint onScreen);

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    bool isForTool(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    void pressToolKey(const QKeyEvent& event);

    Editor& m_editor;
    Pane m_pane;
    QWidget* m_host;
    OverlayWidget* m_overlay;
    DimensionField* m_field;
    EntryBar* m_entries;
    /// Null except on the plan.
    SurveyBar* m_survey;
    bool m_crosshair = false;
};

}  // namespace clearspan
