// The field in which the Survey tool takes its readings, from a keyboard or from a laser meter that types.
#pragma once

#include <QFrame>
#include <QTimer>

#include "core/editor/editor.h"

class QLabel;
class QLineEdit;

namespace clearspan {

/// The field keeps the keyboard for as long as the tool is in hand, so that a meter's digits never act as shortcuts.
class SurveyBar : public QFrame {
    Q_OBJECT

public:
    SurveyBar(Editor& editor, QWidget* parent);

    /// Opens, fills or closes to match the tool.
    void follow();

signals:
    void acted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    void enter();

    Editor& m_editor;
    QLabel* m_question;
    QLineEdit* m_field;
    QLabel* m_message;
    /// Why the last value was refused, until another is typed or something else is asked.
    QString m_refusal;
    /// Runs after a meter's Tab, which may end its reading or come before its unit.
    QTimer m_afterTab;
};

}  // namespace clearspan
