// What the selected wall is made of, and what covers its face or the surfaces of the selected room.
#pragma once

#include "core/query/room_finishes.h"
#include "ui/panels/panel.h"

namespace clearspan {

class SurfacePanel : public Panel {
public:
    explicit SurfacePanel(Editor& editor);

    void refresh() override;

private:
    void addWallRows();
    void addFloorRows();
    void addSkirtingRows();
    /// For the selected room's floor, or the selected face.
    void addTilingRows();

    bool isRoom() const;
    RoomId room() const;
    RoomTag tag() const;
    /// Of the selected face. For a room, what all its faces have in common.
    FaceFinish face() const;
    std::optional<Tiling> tiling() const;
    std::optional<TileLayout> layOut() const;
    /// The angle of rows that run with the room.
    double usualAngle() const;
    void setTiling(const std::optional<Tiling>& tiling);
    void changeFace(const std::function<void(FaceFinish&)>& how);
    void changeTag(const std::function<void(RoomTag&)>& how);

    TileLayout m_layout;
    /// The revision and the selection that it is of.
    std::optional<std::pair<std::uint64_t, std::optional<Subject>>> m_laidOut;
};

}  // namespace clearspan
