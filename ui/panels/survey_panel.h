// The Survey tool's settings, and the readings of the room in hand with any that need attention.
#pragma once

#include "ui/panels/panel.h"

class QTreeWidget;

namespace clearspan {

class SurveyPanel : public Panel {
    Q_OBJECT

public:
    explicit SurveyPanel(Editor& editor);

private:
    void addSettings();
    void showList();
    QString summary() const;
    std::vector<ReadingId> readings() const { return idsOn<Reading>(plan(), editor().view().level()); }

    QTreeWidget* m_list;
    /// The revision, the level and the room that the list is of.
    std::tuple<std::uint64_t, LevelId, std::string> m_listed;
};

}  // namespace clearspan
