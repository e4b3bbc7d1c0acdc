// Sliders for the walker's eye height and field of view.
#pragma once

#include "core/editor/editor.h"

#include <QWidget>

class QLabel;

namespace clearspan {

/// Shown only in the walkthrough. The settings last from one start to the next.
class WalkPanel : public QWidget {
    Q_OBJECT

public:
    explicit WalkPanel(Editor& editor, QWidget* parent = nullptr);

    void refresh();

signals:
    void acted();

private:
    /// The slider's whole numbers are the setting times `scale`. Returns its label.
    QLabel* addSlider(const QString& key, double& setting, double scale, int least, int most);

    Editor& m_editor;
    QLabel* m_eyeHeight;
    QLabel* m_fov;
};

}  // namespace clearspan
