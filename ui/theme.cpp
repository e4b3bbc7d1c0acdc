#include "ui/theme.h"

#include "core/io/plan_file.h"

#include <QApplication>
#include <QPalette>

namespace clearspan::theme {

void apply() {
    QApplication::setStyle("Fusion");
    QFont font = typeface();
    font.setPixelSize(13);
    QApplication::setFont(font);
    QPalette palette(QColor(0xF3, 0xF5, 0xF8), QColor(0xF8, 0xF9, 0xFB));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, kInk);
        palette.setColor(QPalette::Disabled, role, QColor(0xA0, 0xA7, 0xB3));
    }
    palette.setColor(QPalette::Highlight, kAccent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x8A, 0x93, 0xA2));
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("clearspan"));
    qApp->setStyleSheet(QString::fromStdString(readFile(":/style.qss")));
}

QIcon icon(const QString& name) { return QIcon(":/icons/" + name + ".svg"); }

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QFont typeface() { return QFont(QStringLiteral("Inter")); }

QFont labelFont() {
    QFont font = typeface();
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont noteFont() {
    QFont font = typeface();
    font.setPixelSize(11);
    return font;
}

}  // namespace clearspan::theme
