// The name and every dimension of what is selected.
#pragma once

#include <QWidget>
#include "core/tools/editor.h"

class QFormLayout;
class QLabel;
class QLineEdit;

namespace clearspan {

class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPanel(Editor& editor);

    void refresh();
    /// How its numbers are measured.
    QString explanation() const { return m_explanation; }

signals:
    void acted();
    /// Enter ended the typing, and keys should go to the view again.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSelection(const Selection& selection);
    void rebuildRows(const QStringList& names);
    void showRefusal(const QString& reason);
    void submit(QLineEdit* field, const std::function<void(const std::string&)>& apply);

    Editor& m_editor;
    QLabel* m_kind = nullptr;
    QLineEdit* m_name = nullptr;
    QFormLayout* m_rows = nullptr;
    QLabel* m_reading = nullptr;
    QLabel* m_refusal = nullptr;
    QString m_explanation;
    QStringList m_rowNames;
    std::vector<QLineEdit*> m_fields;
    std::vector<QAction*> m_padlocks;
    std::vector<Selection> m_shown;
};

}  // namespace clearspan
