// How the selected box nests and repeats, or whether the selected wall is framed.
#pragma once

#include "core/tools/editor.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPushButton;

namespace clearspan {

class StructurePanel : public QWidget {
    Q_OBJECT

public:
    explicit StructurePanel(Editor& editor);

    void refresh();

signals:
    void acted();
    void refused(const QString& reason);

private:
    void act(const std::function<void()>& command);

    void showParents(BoxId box);

    Editor& m_editor;
    QFormLayout* m_rows;
    QComboBox* m_parent;
    QComboBox* m_axis;
    QCheckBox* m_bookend;
    QPushButton* m_template;
    QPushButton* m_toggle;
    std::pair<std::uint64_t, std::optional<Selection>> m_shown;
};

}  // namespace clearspan
