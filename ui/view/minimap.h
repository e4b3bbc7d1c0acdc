// A small plan of the walker's level, with where they stand and look.
#pragma once

#include "core/editor/editor.h"

#include <QWidget>

namespace clearspan {

class Minimap : public QWidget {
public:
    Minimap(const Editor& editor, QWidget* parent);

    /// Where a walker would stand at that place on the map. Empty outside the rooms.
    std::optional<Vec3> floorUnder(QPointF place) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void draw(QPainter& painter, const Walkthrough& walker) const;
    /// The plan point in the middle of the map, and how many metres it is across.
    std::pair<Vec2, double> coverage(const Walkthrough& walker) const;

    const Editor& m_editor;
};

}  // namespace clearspan
