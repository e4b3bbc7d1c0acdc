// The part of the Drawings dialog that is about the title block and the drawing set.
#pragma once

#include <QWidget>
#include <vector>

#include "core/model/plan.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace clearspan {

/// From the European one on.
QStringList conventionTitles();

class SetForm : public QWidget {
    Q_OBJECT

public:
    explicit SetForm(const Plan& plan);

    /// `job` with what the form says. Throws an Error for an angle that cannot be read.
    Job filledIn(Job job) const;
    void showFor(bool isSet, bool hasChanges);

signals:
    void changed();

private:
    Job m_start;
    Convention m_usualConvention;
    QLineEdit* m_author;
    QLineEdit* m_revision;
    QLineEdit* m_north;
    QComboBox* m_convention;
    std::vector<std::pair<QCheckBox*, bool Job::*>> m_parts;
};

}  // namespace clearspan
