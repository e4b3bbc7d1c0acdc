// Message boxes. Their text is always plain, since it quotes names from users and files.
#pragma once

#include <QStringList>

class QWidget;

namespace clearspan {

/// Returns at once.
void showError(QWidget* parent, const QString& message);
/// Returns the index of the answer. Enter gives the first, and Escape `onEscape`, which is the last by default.
int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
        qsizetype onEscape = -1);

}  // namespace clearspan
