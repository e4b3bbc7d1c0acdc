// The named steps of the undo history. A click goes back, or forward, to one.
#pragma once

#include <QListWidget>
#include "ui/view/workspace.h"

namespace clearspan {

class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

    void refresh();

private:
    Workspace& m_workspace;
    std::optional<std::pair<std::vector<std::string>, std::size_t>> m_shown;
};

}  // namespace clearspan
