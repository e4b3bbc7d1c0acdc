#include "ui/widgets/value_entry.h"

#include "core/base/error.h"

#include <QKeyEvent>

namespace clearspan {

int nudgeOf(const QKeyEvent& event) {
    const int size = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    return event.key() == Qt::Key_Up ? size : event.key() == Qt::Key_Down ? -size : 0;
}

QString readingOf(const QString& text, Quantity quantity, DisplayUnits units) {
    try {
        return "= " + QString::fromStdString(
                          formatExactly(parseTypedValue(text.toStdString(), quantity, units.unit), quantity, units));
    } catch (const Error&) {
        return {};
    }
}

Pixel arrowOf(int key) {
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

}  // namespace clearspan
