// The plan as a tree: levels, their rooms with what stands in them, and their walls with their openings.
#pragma once

#include <QTreeWidget>
#include "ui/view/workspace.h"

namespace clearspan {

class OutlinePanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Workspace& workspace);

    void refresh();

private:
    void fill();
    void fillLevel(QTreeWidgetItem* top, LevelId level);
    QTreeWidgetItem* addElement(QTreeWidgetItem* parent, ElementRef element);
    void choose(const QTreeWidgetItem* clicked);

    Workspace& m_workspace;
    std::map<ElementRef, QTreeWidgetItem*> m_items;
    std::pair<std::uint64_t, LevelId> m_shown;
    std::optional<std::vector<Subject>> m_shownSelection;
};

}  // namespace clearspan
