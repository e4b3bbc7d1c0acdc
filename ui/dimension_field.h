// The text field that opens on a dimension's label.
#pragma once

#include "core/tools/editor.h"

#include <QLineEdit>

class QLabel;

namespace clearspan {

/// Beside it, a message shows how the text is read, or why it was refused.
class DimensionField : public QLineEdit {
    Q_OBJECT

public:
    DimensionField(Editor& editor, QWidget* parent);

    /// Opens, moves or closes to match the editor's typing.
    void follow();

signals:
    void acted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Dimension& dimension() const;
    void showValue();
    void nudge(int steps);
    bool commit();
    void moveOn(int step);
    void flip();
    void explain();
    void say(const QString& message, bool refused);
    void placeMessage();

    Editor& m_editor;
    QLabel* m_message;
    QAction* m_flip;
    std::optional<std::string> m_shown;
};

}  // namespace clearspan
