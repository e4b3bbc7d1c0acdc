// The editor, and the plan, the 3D view and the section that show it, alone or side by side.
#pragma once

#include <QTimer>
#include <QWidget>
#include "core/editor/editor.h"

class QLabel;
class QSplitter;

namespace clearspan {

class Canvas;
class PlanCanvas;
class SectionCanvas;

class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Document& document);
    ~Workspace() override;

    Editor& editor() { return m_editor; }
    Canvas& canvas() { return *m_canvas; }
    QWidget& pane(Pane pane);

    void load(Plan plan);
    /// `building` must have been derived from `plan`.
    void load(Plan plan, Building building);
    /// Shows the editor's state. Call it after changing the editor or the document from outside.
    void refresh();
    /// Gives up what is under way, runs the command, and shows the result or why it was refused.
    void act(const std::function<void()>& command);
    void focusPane() { pane(m_editor.activePane()).setFocus(); }
    /// Shows a message at the foot of the view for a few seconds.
    void say(const QString& message, bool refused);
    /// Follows a drag that began outside the panes, and with `drop`, clicks where it ends.
    void carryTo(QPoint onScreen, bool drop);

signals:
    void refreshed();
    void menuWanted(QPoint onScreen);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeMessage();
    void arrange();

    Editor m_editor;
    PlanCanvas* m_plan;
    Canvas* m_canvas;
    SectionCanvas* m_section;
    QSplitter* m_splitter;
    QLabel* m_message;
    QTimer m_messageTimer;
    std::optional<Arrangement> m_arranged;
};

}  // namespace clearspan
