// A line of input and a transcript. Whoever runs the scripts connects to `entered`.
#pragma once

#include <QDockWidget>

class QLineEdit;
class QPlainTextEdit;

namespace clearspan {

class ScriptConsole : public QDockWidget {
    Q_OBJECT

public:
    explicit ScriptConsole(QWidget* parent = nullptr);

    void print(const QString& text);
    void printError(const QString& text);

signals:
    void entered(const QString& source);

protected:
    /// Up and Down bring back earlier lines.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void append(const QString& text, const QColor& colour);

    QPlainTextEdit* m_transcript;
    QLineEdit* m_input;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

}  // namespace clearspan
