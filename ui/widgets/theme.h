// The application's look.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace clearspan::theme {

inline constexpr QColor kAccent(0x1D, 0x63, 0xD8);
/// Dimensions of what is not selected. Against black edges, they need a hue of their own.
inline constexpr QColor kDraft(0x17, 0x3F, 0x8A);
inline constexpr QColor kInk(0x1C, 0x23, 0x30);
inline constexpr QColor kMuted(0x5B, 0x65, 0x75);
inline constexpr QColor kTape(0xE8, 0x59, 0x0C);
inline constexpr QColor kRefusal(0xB4, 0x23, 0x18);

/// Of the window. What is printed or exported is always light.
enum class Scheme { Light, Dark };

/// Call once the QApplication exists. It uses the scheme that was chosen last.
void apply();
Scheme scheme();
void choose(Scheme scheme);
/// For text in panels.
QColor muted();
QColor refusal();

/// The icon follows the colour scheme.
QIcon icon(const QString& name);
/// In its own colours, for the views.
QIcon artwork(const QString& name);
/// `alpha` runs from 0 to 255.
QColor faded(QColor colour, int alpha);
QFont typeface();
QFont labelFont();
QFont noteFont();

}  // namespace clearspan::theme
