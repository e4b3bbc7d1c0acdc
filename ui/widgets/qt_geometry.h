// Between the core's pixels and Qt's.
#pragma once

#include "core/annotation/layout.h"

#include <QPolygonF>
#include <QRectF>

namespace clearspan {

inline QPointF toQt(Pixel pixel) { return {pixel.x, pixel.y}; }
inline QRectF toQt(const Rect& rect) { return {toQt(rect.centre - rect.size / 2.0), QSizeF(rect.size.x, rect.size.y)}; }
inline Pixel toPixel(QPointF point) { return {point.x(), point.y()}; }

inline QPolygonF toQt(const std::vector<Pixel>& points) {
    QPolygonF polygon;
    for (const Pixel point : points) {
        polygon << toQt(point);
    }
    return polygon;
}

}  // namespace clearspan
