// Pieces that the inspector's panels share.
#pragma once

#include <QSize>
#include <QString>
#include <functional>

class QAbstractItemView;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QModelIndex;
class QScrollArea;
class QTreeWidget;
class QWidget;

namespace clearspan {

/// In pixels. With these, the fields of the inspector's panels line up.
inline constexpr int kInspectorLabelWidth = 98;
inline constexpr int kInspectorLabelGap = 8;

/// `role` picks the look in style.qss. Always plain text, since names come from users and files.
QLabel* makeLabel(const char* role, const QString& text = {});
QLabel* addLabel(QBoxLayout* layout, const char* role, const QString& text = {});

/// Keeps a long word in the label, such as a name from a file, from widening what it is in.
void letShrink(QLabel* label);
/// Scrolls up and down only. The content has its width, however long a word in it may be.
QScrollArea* makeScroller(QWidget* content);

/// A list of names, each with a value on the right. A click leaves the keyboard with the view.
QTreeWidget* makeValueList(const QString& objectName, const QString& accessibleName);
/// Calls `chosen` with a row's first cell, at a click on the row or at Enter.
void onChosen(QAbstractItemView* list, const std::function<void(const QModelIndex&)>& chosen);

/// Switches to the look that style.qss gives a refusal, or back.
void markRefused(QWidget* widget, bool refused);

/// Leaves alone what the user is in the middle of typing.
void showValue(QLineEdit* field, const std::string& value);

void addClearButton(QLineEdit* field);

/// The size of the label on one line, or wrapped if that is wider than `widest`.
QSize wrappedSize(QLabel* label, int widest);

}  // namespace clearspan
