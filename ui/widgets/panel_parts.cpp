#include "ui/widgets/panel_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QStyle>
#include <QTreeWidget>

namespace clearspan {

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel(text);
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* addLabel(QBoxLayout* layout, const char* role, const QString& text) {
    QLabel* label = makeLabel(role, text);
    layout->addWidget(label);
    return label;
}

void letShrink(QLabel* label) { label->setMinimumWidth(1); }

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setWidget(content);
    return scroller;
}

void showValue(QLineEdit* field, const std::string& value) {
    if (const QString text = QString::fromStdString(value); !field->isModified() && field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

void addClearButton(QLineEdit* field) {
    // It shows only beside text, and Qt searches the desktop's theme for its icon, which would slow the start.
    QObject::connect(field, &QLineEdit::textChanged, field, [field] { field->setClearButtonEnabled(true); });
}

QTreeWidget* makeValueList(const QString& objectName, const QString& accessibleName) {
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

void onChosen(QAbstractItemView* list, const std::function<void(const QModelIndex&)>& chosen) {
    const auto choose = [chosen](const QModelIndex& cell) {
        if (cell.isValid()) {
            chosen(cell.siblingAtColumn(0));
        }
    };
    QObject::connect(list, &QAbstractItemView::clicked, list, choose);
    auto* enter = new QShortcut(list);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, list, [list, choose] { choose(list->currentIndex()); });
}

void markRefused(QWidget* widget, bool refused) {
    widget->setProperty("refused", refused);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QSize wrappedSize(QLabel* label, int widest) {
    label->setWordWrap(false);
    const int width = std::min(label->sizeHint().width(), widest);
    label->setWordWrap(true);
    return {width, label->heightForWidth(width)};
}

}  // namespace clearspan
