// Everything in the menus, as a list to search: the command palette and the sheet of shortcuts.
#pragma once

#include <QDialog>

class QLabel;
class QMenu;
class QMenuBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace clearspan {

class CommandList : public QDialog {
    Q_OBJECT

public:
    enum class ListPurpose { Run, LookUpKeys };

    CommandList(const QMenuBar& menus, ListPurpose purpose, QWidget* parent);

    /// Null unless the user has picked a command.
    QAction* chosen() const { return m_chosen; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addMenu(const QMenu& menu, const QString& place);
    void addGestures();
    void filter(const QString& text);
    void choose(const QTreeWidgetItem* item);

    ListPurpose m_purpose;
    QTreeWidget* m_list;
    QLabel* m_nothing;
    QAction* m_chosen = nullptr;
};

}  // namespace clearspan
