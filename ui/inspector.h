// The side panel: every value of the selection, or with none, the level's rooms.
#pragma once

#include "core/tools/editor.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace clearspan {

class MeasurementPanel;
class StructurePanel;
class WalkPanel;

class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

    /// Shows the editor's state.
    void refresh();
    void setImportNotes(const std::vector<std::string>& notes);

signals:
    /// The editor or the plan was changed from here.
    void acted();
    /// Enter or Escape ended the typing, and keys should go to the view again.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSelectionPage();
    QWidget* makeLevelPage();
    void showSelection(const Selection& selection);
    void showRooms();
    void rebuildRows(const QStringList& names);
    void showRefusal(const QString& reason);
    void submit(QLineEdit* field, const std::function<void(const std::string&)>& apply);

    Editor& m_editor;
    QLabel* m_kind = nullptr;
    QLineEdit* m_name = nullptr;
    QFormLayout* m_rows = nullptr;
    QLabel* m_reading = nullptr;
    QLabel* m_refusal = nullptr;
    StructurePanel* m_structure = nullptr;
    QLabel* m_explanation = nullptr;
    QLabel* m_levelName = nullptr;
    QLabel* m_levelSummary = nullptr;
    QTreeWidget* m_rooms = nullptr;
    QLabel* m_notesCaption = nullptr;
    QLabel* m_notes = nullptr;
    QWidget* m_selectionPage = nullptr;
    QWidget* m_levelPage = nullptr;
    MeasurementPanel* m_measurements;
    WalkPanel* m_walk;

    QStringList m_rowNames;
    std::vector<QLineEdit*> m_fields;
    std::optional<Selection> m_shownSelection;
    std::pair<std::uint64_t, LevelId> m_shownRooms;
};

}  // namespace clearspan
