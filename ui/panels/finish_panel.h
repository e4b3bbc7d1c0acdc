// The selection's colours and finishes, and the ways that it can be turned round.
#pragma once

#include "ui/panels/panel.h"

namespace clearspan {

class FinishPanel : public Panel {
public:
    explicit FinishPanel(Editor& editor);

private:
    /// Follows the finishes in their list.
    static constexpr int kNoFloor = 3;

    void addRoomRows();
    void chooseModel();
};

}  // namespace clearspan
