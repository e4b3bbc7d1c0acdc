// Asks how large a picture of the view should be.
#pragma once

#include <QSize>
#include <optional>

class QWidget;

namespace clearspan {

/// The dialog suggests twice the size on screen. Empty if the user cancels.
std::optional<QSize> askPictureSize(QWidget* parent, QSize onScreen);

}  // namespace clearspan
