#include "ui/output/set_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/proposal/work_colours.h"
#include "ui/widgets/panel_parts.h"

namespace clearspan {
namespace {

QString angleText(double degrees) { return QString::fromStdString(formatValue(degrees, Quantity::Angle, {})); }

}  // namespace

QStringList conventionTitles() {
    return {QObject::tr("European: yellow out, red new"), QObject::tr("British: red out, green new"),
            QObject::tr("American: dashed out, black new")};
}

SetForm::SetForm(const Plan& plan)
    : m_start(jobOf(plan)),
      m_usualConvention(conventionOf(plan)),
      m_author(new QLineEdit(QString::fromStdString(m_start.author))),
      m_revision(new QLineEdit(QString::fromStdString(m_start.revision))),
      m_north(new QLineEdit(angleText(m_start.north))),
      m_convention(new QComboBox) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    int column = 0;
    for (const auto& [caption, field, name] :
         {std::tuple(tr("DRAWN BY"), m_author, "author"), std::tuple(tr("REVISION"), m_revision, "revision"),
          std::tuple(tr("NORTH"), m_north, "north")}) {
        QLabel* label = makeLabel("caption", caption);
        label->setBuddy(field);
        field->setObjectName(name);
        layout->addWidget(label, 0, column);
        layout->addWidget(field, 1, column);
        layout->setColumnStretch(column, column == 0 ? 2 : 1);
        ++column;
        connect(field, &QLineEdit::editingFinished, this, [this, typed = field] {
            if (typed->isModified()) {
                typed->setModified(false);
                emit changed();
            }
        });
    }
    m_north->setToolTip(tr("In degrees, clockwise from the top of the page"));
    m_convention->setObjectName("convention");
    m_convention->setAccessibleName(tr("Colours of the changes"));
    m_convention->addItems(conventionTitles());
    m_convention->setCurrentIndex(static_cast<int>(m_usualConvention) - 1);
    layout->addWidget(m_convention, 2, 0, 1, 3);
    connect(m_convention, &QComboBox::activated, this, &SetForm::changed);
    for (const auto& [text, part] :
         {std::pair(tr("Sections"), &Job::withSections), std::pair(tr("Elevations"), &Job::withElevations),
          std::pair(tr("Rooms' walls"), &Job::withRooms), std::pair(tr("Schedules"), &Job::withSchedules),
          std::pair(tr("My prices"), &Job::withPrices)}) {
        auto* check = new QCheckBox(text);
        check->setChecked(m_start.*part);
        const auto index = static_cast<int>(m_parts.size());
        layout->addWidget(check, 3 + index / 2, index % 2, 1, 1 + index % 2);
        m_parts.emplace_back(check, part);
        connect(check, &QCheckBox::toggled, this, &SetForm::changed);
    }
}

Job SetForm::filledIn(Job job) const {
    job.author = m_author->text().trimmed().toStdString();
    job.revision = m_revision->text().trimmed().toStdString();
    // What is shown is rounded, and must not round the plan.
    if (m_north->text() != angleText(m_start.north)) {
        job.north = std::remainder(parseValue(m_north->text().toStdString(), Quantity::Angle, Unit::Metre), 360.0);
    }
    const auto convention = static_cast<Convention>(m_convention->currentIndex() + 1);
    job.convention = convention == m_usualConvention ? m_start.convention : convention;
    for (const auto& [check, part] : m_parts) {
        job.*part = check->isChecked();
    }
    return job;
}

void SetForm::showFor(bool isSet, bool hasChanges) {
    m_convention->setVisible(hasChanges);
    for (const auto& [check, part] : m_parts) {
        check->setVisible(isSet);
    }
}

}  // namespace clearspan
