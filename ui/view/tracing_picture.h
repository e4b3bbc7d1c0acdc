// Reads the picture that goes under a level, and paints it.
#pragma once

#include <QImage>
#include <functional>
#include "core/model/kinds.h"
#include "core/query/camera.h"

namespace clearspan {

/// Reads a PNG or JPEG, or draws a page of a PDF. Throws an Error that names the file and the cause.
/// `choosePage` is given the count when there are several, and counts from zero. Empty if it chooses none.
std::optional<Asset> readPicture(const QString& path, const std::function<std::optional<int>(int count)>& choosePage);

/// Null if the bytes are no picture.
QImage imageOf(const Asset& asset);

/// Keeps the decoded picture from one painting to the next.
class TracingPainter {
public:
    void paint(QPainter& painter, const Tracing& tracing, const Asset& asset, const Camera& camera);

private:
    Blob m_source;
    /// Each image is half the size of the one before, since thin lines vanish from a picture that is painted much
    /// smaller.
    std::vector<QImage> m_halvings;
};

}  // namespace clearspan
