#include "ui/structure_panel.h"

#include "core/derive/box_place.h"
#include "core/edit/boxes.h"
#include "core/error.h"
#include "core/tools/commands.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace clearspan {
namespace {

/// Only boxes as near as this are offered as parents.
constexpr double kNearby = 0.5;

}  // namespace

StructurePanel::StructurePanel(Editor& editor)
    : m_editor(editor),
      m_rows(new QFormLayout(this)),
      m_parent(new QComboBox),
      m_axis(new QComboBox),
      m_bookend(new QCheckBox(tr("One more at the far end"))),
      m_template(new QPushButton(tr("Select the Template"))),
      m_toggle(new QPushButton) {
    m_rows->setContentsMargins({});
    m_rows->addRow(tr("Part of"), m_parent);
    m_rows->addRow(tr("Along its"), m_axis);
    m_rows->addRow(m_bookend);
    m_rows->addRow(m_template);
    m_rows->addRow(m_toggle);
    m_parent->setObjectName("parent");
    m_parent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_toggle->setObjectName("structure");
    m_axis->addItems({tr("Width"), tr("Height"), tr("Depth")});
    for (QWidget* control : std::initializer_list<QWidget*>{m_parent, m_axis, m_bookend, m_template, m_toggle}) {
        control->setFocusPolicy(Qt::NoFocus);
    }

    connect(m_parent, &QComboBox::activated, this, [this](int index) {
        act([&] {
            edit(m_editor.document(), "Nest", [&](Transaction& transaction) {
                nestBox(transaction, selectedBox(m_editor).value(), BoxId{m_parent->itemData(index).toUInt()});
            });
        });
    });
    connect(m_axis, &QComboBox::activated, this, [this](int index) {
        act([&] {
            const BoxId id = selectedBox(m_editor).value();
            edit(m_editor.document(), "Change repeater",
                 [&](Transaction& transaction) { setRepeatAxis(transaction, id, static_cast<Axis>(index)); });
        });
    });
    connect(m_bookend, &QCheckBox::clicked, this, [this](bool on) {
        act([&] {
            const BoxId id = selectedBox(m_editor).value();
            Box box = m_editor.document().plan()[id];
            box.repeater.value().bookend = on;
            edit(m_editor.document(), "Change repeater",
                 [&](Transaction& transaction) { changeBox(transaction, id, box); });
        });
    });
    connect(m_template, &QPushButton::clicked, this, [this] {
        act([&] {
            selectBox(m_editor, m_editor.document().plan()[selectedBox(m_editor).value()].repeater.value().item);
        });
    });
    connect(m_toggle, &QPushButton::clicked, this,
            [this] { act([&] { (selectedWall(m_editor) ? toggleFraming : toggleRepeating)(m_editor); }); });
}

void StructurePanel::act(const std::function<void()>& command) {
    m_editor.interrupt();
    try {
        command();
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
    }
    m_shown = {};
    emit acted();
}

void StructurePanel::refresh() {
    const Plan& plan = m_editor.document().plan();
    const std::pair state(m_editor.document().revision(), m_editor.selection());
    if (std::exchange(m_shown, state) == state) {
        return;
    }
    const std::optional<BoxId> box = selectedBox(m_editor);
    const std::optional<WallId> wall = selectedWall(m_editor);
    const std::optional<Repeater> rule = box ? plan[*box].repeater : std::nullopt;
    const bool isRow = rule && rule->style == RepeatStyle::Row;
    if (box) {
        showParents(*box);
        m_toggle->setText(rule ? tr("Stop Repeating") : tr("Repeat This Box"));
    } else if (wall) {
        m_toggle->setText(plan[*wall].framing ? tr("Remove the Framing") : tr("Frame This Wall"));
    }
    if (isRow) {
        m_axis->setCurrentIndex(static_cast<int>(rule->axis));
        m_bookend->setChecked(rule->bookend);
    }
    m_rows->setRowVisible(m_parent, box && m_parent->count() > 1);
    m_rows->setRowVisible(m_axis, isRow);
    m_rows->setRowVisible(m_bookend, isRow && rule->count == 0);
    m_rows->setRowVisible(m_template, rule.has_value());
    m_rows->setRowVisible(m_toggle, wall || (box && !isFitted(plan, *box)));
}

void StructurePanel::showParents(BoxId box) {
    const Plan& plan = m_editor.document().plan();
    const Building& building = m_editor.document().building();
    const std::vector<BoxId> family = plan.familyOf(box);
    m_parent->clear();
    m_parent->addItem(tr("Nothing"), 0U);
    std::set<BoxId> candidates{plan[box].parent};
    for (const ElementRef near : building.elementsWithin(building.boundsOf(ElementRef::of(box)).grown(kNearby))) {
        if (const BoxId other{near.id}; near.kind == ElementKind::Box && plan[other].level == plan[box].level &&
                                        std::ranges::find(family, other) == family.end()) {
            candidates.insert(other);
        }
    }
    candidates.erase(BoxId());
    for (const BoxId other : candidates) {
        m_parent->addItem(plan[other].name.empty() ? tr("Box") : QString::fromStdString(plan[other].name), other.value);
    }
    m_parent->setCurrentIndex(m_parent->findData(plan[box].parent.value));
    m_parent->setEnabled(!isTemplate(plan, box));
}

}  // namespace clearspan
