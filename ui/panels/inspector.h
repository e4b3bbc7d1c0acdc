// The side panel: the tool's settings, or the selection's values, or with neither, the level's.
#pragma once

#include <QWidget>
#include "core/editor/editor.h"

class QBoxLayout;
class QLabel;

namespace clearspan {

class LevelPanel;
class ReportPanel;
class MeasurementPanel;
class Panel;
class SelectionPanel;
class WalkPanel;
enum class Shelf;

class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

    /// Shows the editor's state.
    void refresh();
    void setReport(const QString& report);

signals:
    /// The editor or the plan was changed from here.
    void acted();
    void refused(const QString& reason);
    /// Enter or Escape ended the typing, and keys should go to the view again.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    /// Passes on the panel's signals.
    Panel* adopted(Panel* panel);
    /// Those for tools and selections. They wait until one is needed, because they would hold up the first picture.
    void addPanelsForWork();
    void showShelves(bool hasSelection);

    Editor& m_editor;
    SelectionPanel* m_selection;
    Panel* m_tool = nullptr;
    Panel* m_survey = nullptr;
    /// Each has rows for some kinds of selection.
    std::vector<Panel*> m_ofKinds;
    Panel* m_fit;
    LevelPanel* m_level;
    ReportPanel* m_report;
    QLabel* m_explanation;
    MeasurementPanel* m_measurements;
    WalkPanel* m_walk;
    /// What scrolls, which is all but the actions.
    QBoxLayout* m_column;
    std::map<Shelf, QWidget*> m_shelves;
};

}  // namespace clearspan
