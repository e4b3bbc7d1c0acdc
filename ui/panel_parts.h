// Pieces that the inspector's panels share.
#pragma once

#include <QString>

class QBoxLayout;
class QLabel;
class QTreeWidget;

namespace clearspan {

/// `role` picks the look in style.qss. Always plain text, since names come from users and files.
QLabel* addLabel(QBoxLayout* layout, const char* role, const QString& text = {});

/// A list of names, each with a value on the right. It never takes the keyboard from the view.
QTreeWidget* makeValueList(const QString& objectName);

}  // namespace clearspan
