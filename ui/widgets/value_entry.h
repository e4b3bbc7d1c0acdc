// What every field for a dimension's value has in common.
#pragma once

#include "core/units/units.h"

#include <QKeyCombination>
#include <QString>
#include "core/query/camera.h"

class QKeyEvent;

namespace clearspan {

/// Up and Down nudge by one step, or with Shift by ten. Zero for other keys.
int nudgeOf(const QKeyEvent& event);

/// "= 540.0 cm". Empty for text that cannot be read, since half-typed text is no fault yet.
QString readingOf(const QString& text, Quantity quantity, DisplayUnits units);

/// The way that an arrow key points. Zero for other keys.
Pixel arrowOf(int key);

inline constexpr QKeyCombination kLockKeys = Qt::CTRL | Qt::Key_L;

}  // namespace clearspan
