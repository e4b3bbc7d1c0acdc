// A small plan of the walker's level, with where they stand and look.
#pragma once

#include "core/editor/editor.h"

#include <QWidget>

namespace clearspan {

class Minimap : public QWidget {
public:
    Minimap(const Editor& editor, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Editor& m_editor;
};

}  // namespace clearspan
