// The text field that opens on a dimension's label.
#pragma once

#include "core/editor/editor.h"

#include <QLineEdit>
#include <QTimer>

class QLabel;

namespace clearspan {

/// Beside it, a message shows how the text is read, or why it was refused.
class DimensionField : public QLineEdit {
    Q_OBJECT

public:
    DimensionField(Editor& editor, Pane pane, QWidget* parent);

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
    bool commit(int step = 0);
    void flip();
    void lock();
    /// Says what would move, and shows it in the view.
    void explain();
    /// Gives the reason, points out the obstacle, and offers the nearest value that works.
    void refuse(const QString& reason);
    void takeNearest();
    /// False for a key that changes nothing about what follows a wall.
    bool changeOptions(QKeyCombination keys);
    void say(const QString& message, bool refused);
    void placeMessage();

    Editor& m_editor;
    Pane m_pane;
    QLabel* m_message;
    QAction* m_flip;
    /// Runs while the text is refused but may be only half typed.
    QTimer m_pause;
    Pixel m_centre{};
};

}  // namespace clearspan
