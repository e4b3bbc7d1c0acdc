// Says whether the piece in hand fits, and by how much.
#pragma once

#include "ui/panels/panel.h"

namespace clearspan {

class FitPanel : public Panel {
public:
    explicit FitPanel(Editor& editor);

    void refresh() override;

private:
    QLabel* m_verdict;
    std::pair<std::uint64_t, BoxId> m_shown;
};

}  // namespace clearspan
