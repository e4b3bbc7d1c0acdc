// The application's look.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace clearspan::theme {

inline constexpr QColor kAccent(0x1D, 0x63, 0xD8);
inline constexpr QColor kInk(0x1C, 0x23, 0x30);
inline constexpr QColor kMuted(0x5B, 0x65, 0x75);
inline constexpr QColor kTape(0xE8, 0x59, 0x0C);
inline constexpr QColor kRefusal(0xB4, 0x23, 0x18);

/// Call once the QApplication exists.
void apply();

QIcon icon(const QString& name);
QFont labelFont();
QFont noteFont();

}  // namespace clearspan::theme
