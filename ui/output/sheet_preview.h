// Shows one sheet, which can be zoomed into and dragged about.
#pragma once

#include <QWidget>
#include "core/sheets/sheets.h"

namespace clearspan {

class SheetPreview : public QWidget {
public:
    /// `sheets` must last until the next call. Null shows nothing.
    void showPage(const SheetSet* sheets, std::size_t page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double pixelsPerMillimetre() const;
    void panTo(Vec2 offset);

    const SheetSet* m_sheets = nullptr;
    std::size_t m_page = 0;
    double m_zoom = 1.0;
    /// From the middle of the sheet to what is in the middle of the view, in millimetres.
    Vec2 m_offset{};
    Vec2 m_pointer{};
};

}  // namespace clearspan
