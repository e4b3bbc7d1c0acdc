#include "ui/panels/script_console.h"

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace clearspan {

ScriptConsole::ScriptConsole(QWidget* parent)
    : QDockWidget(tr("Script console"), parent), m_transcript(new QPlainTextEdit), m_input(new QLineEdit) {
    setFeatures(NoDockWidgetFeatures);
    setTitleBarWidget(new QWidget);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_transcript);
    layout->addWidget(m_input);
    m_transcript->setObjectName("transcript");
    m_transcript->setAccessibleName(tr("Script console"));
    m_transcript->setReadOnly(true);
    m_transcript->setMaximumBlockCount(5000);
    m_transcript->setPlaceholderText(
        tr("JavaScript, in metres. The global is clearspan; Object.keys(clearspan) lists its calls."));
    m_input->setObjectName("scriptInput");
    m_input->setAccessibleName(tr("Script"));
    m_input->setMaxLength(1 << 24);
    m_input->setPlaceholderText("clearspan.measure([0.05, 1.2, 3], [5.1, 1.2, 3])");
    m_input->installEventFilter(this);
    setFocusProxy(m_input);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        const QString source = m_input->text();
        if (!source.trimmed().isEmpty()) {
            m_history << source;
            m_recalled = m_history.size();
            m_input->clear();
            append("> " + source, theme::muted());
            emit entered(source);
        }
    });
}

void ScriptConsole::print(const QString& text) { append(text, palette().text().color()); }
void ScriptConsole::printError(const QString& text) { append(text, theme::refusal()); }

void ScriptConsole::append(const QString& text, const QColor& colour) {
    QTextCharFormat format;
    format.setForeground(colour);
    m_transcript->moveCursor(QTextCursor::End);
    m_transcript->setCurrentCharFormat(format);
    m_transcript->appendPlainText(text);
}

bool ScriptConsole::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return QDockWidget::eventFilter(watched, event);
    }
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_recalled));
    return true;
}

}  // namespace clearspan
