#include "ui/widgets/messages.h"

#include <QMessageBox>
#include <QPushButton>

namespace clearspan {

void showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, QObject::tr("Clearspan"), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
        qsizetype onEscape) {
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setDefaultButton(buttons.first());
    box.setEscapeButton(buttons.value(onEscape, buttons.last()));
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

}  // namespace clearspan
