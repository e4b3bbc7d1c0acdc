#include "ui/inspector.h"

#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/edit/elements.h"
#include "core/error.h"
#include "core/io/plan_info.h"
#include "ui/measurement_panel.h"
#include "ui/panel_parts.h"
#include "ui/structure_panel.h"
#include "ui/value_entry.h"
#include "ui/walk_panel.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace clearspan {
namespace {

QString capitalised(const std::string& text) {
    const QString words = QString::fromStdString(text);
    return words.left(1).toUpper() + words.mid(1);
}

/// Leaves alone what the user is in the middle of typing.
void showValue(QLineEdit* field, const std::string& value) {
    if (const QString text = QString::fromStdString(value); !field->isModified() && field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

struct Description {
    std::string kind;
    std::string name;
    const char* explanation;
};

Description describeBox(const Plan& plan, BoxId id) {
    const Box& box = plan[id];
    if (box.repeater) {
        return {
            "repeater", box.name,
            QT_TR_NOOP("The clones follow the template and these sizes. Type a spacing or a count to repeat by that.")};
    }
    if (box.parent) {
        return {isTemplate(plan, id) ? "template" : "part", box.name,
                QT_TR_NOOP("Its place and angles are against the box that it is a part of.")};
    }
    return {isStair(box) ? "stair" : "box", box.name,
            QT_TR_NOOP("Sizes are overall. A gap is how far it could slide. The angle is zero with its back to the "
                       "nearest wall.")};
}

Description describe(const Document& document, ElementRef element) {
    const Plan& plan = document.plan();
    switch (element.kind) {
        case ElementKind::Wall:
            return {"wall", "Wall",
                    QT_TR_NOOP("The length is that of the face you clicked, from corner to corner. A new thickness "
                               "leaves that face where it is.")};
        case ElementKind::Opening:
            return {nameOf(plan[OpeningId{element.id}].kind), plan[OpeningId{element.id}].name,
                    QT_TR_NOOP("Sizes are those of the hole in the wall. Gaps run along the face you clicked, to the "
                               "next corner or opening.")};
        case ElementKind::Box:
            return describeBox(plan, BoxId{element.id});
        case ElementKind::Room:
            break;
    }
    return {"room", document.building().rooms().at(RoomId{element.id}).name,
            QT_TR_NOOP("Measured face to face through the point you clicked.")};
}

}  // namespace

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_measurements(new MeasurementPanel(editor)), m_walk(new WalkPanel(editor)) {
    setObjectName("inspector");
    setAttribute(Qt::WA_StyledBackground);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(14);
    layout->addWidget(m_selectionPage = makeSelectionPage(), 1);
    layout->addWidget(m_levelPage = makeLevelPage(), 1);
    layout->addWidget(m_measurements);
    layout->addWidget(m_walk);
    connect(m_measurements, &MeasurementPanel::acted, this, &Inspector::acted);
    connect(m_walk, &WalkPanel::acted, this, &Inspector::acted);
    auto* cancel = new QShortcut(Qt::Key_Escape, this, [this] {
        m_shownSelection.reset();
        refresh();
        emit finished();
    });
    cancel->setContext(Qt::WidgetWithChildrenShortcut);
    setImportNotes({});
}

QWidget* Inspector::makeSelectionPage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    m_kind = addLabel(layout, "caption");
    layout->addWidget(m_name = new QLineEdit);
    m_name->setObjectName("name");
    m_name->setPlaceholderText(tr("Add a name"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        submit(m_name, [this](const std::string& name) {
            const ElementRef element = elementOf(m_editor.document().building(), m_editor.selection().value()).value();
            edit(m_editor.document(), "Rename", [&](Transaction& transaction) { rename(transaction, element, name); });
        });
    });
    layout->addSpacing(4);
    layout->addLayout(m_rows = new QFormLayout);
    m_rows->setHorizontalSpacing(14);
    m_reading = addLabel(layout, "note");
    m_reading->setAlignment(Qt::AlignRight);
    m_refusal = addLabel(layout, "refusal");
    m_refusal->setObjectName("inspectorRefusal");
    layout->addSpacing(6);
    layout->addWidget(m_structure = new StructurePanel(m_editor));
    connect(m_structure, &StructurePanel::acted, this, &Inspector::acted);
    connect(m_structure, &StructurePanel::refused, this, &Inspector::showRefusal);
    m_explanation = addLabel(layout, "note");
    layout->addStretch();
    return page;
}

QWidget* Inspector::makeLevelPage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    addLabel(layout, "caption", tr("LEVEL"));
    m_levelName = addLabel(layout, "title");
    m_levelSummary = addLabel(layout, "note");
    layout->addWidget(m_rooms = makeValueList("rooms"), 1);
    m_rooms->setMinimumHeight(130);
    m_rooms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_rooms, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const QPointF point = item->data(0, Qt::UserRole).toPointF();
        const LevelId level = m_editor.view().level();
        m_rooms->clearSelection();
        m_editor.setTool(Tool::Select);
        m_editor.select(Selection{
            ElementKind::Room, 0, level, {point.x(), m_editor.document().plan()[level].elevation, point.y()}});
        emit acted();
    });
    m_notesCaption = addLabel(layout, "caption", tr("IMPORT NOTES"));
    m_notes = addLabel(layout, "note");
    m_notes->setObjectName("importNotes");
    return page;
}

void Inspector::setImportNotes(const std::vector<std::string>& notes) {
    QStringList lines;
    for (const std::string& note : notes) {
        lines << QString::fromStdString(note);
    }
    m_notes->setText(lines.join('\n'));
    m_notes->setVisible(!notes.empty());
    m_notesCaption->setVisible(!notes.empty());
}

void Inspector::refresh() {
    const std::optional<Selection> selection = m_editor.selection();
    if (selection != m_shownSelection) {
        m_shownSelection = selection;
        m_refusal->hide();
        m_reading->hide();
        // Half-typed text belongs to what was selected before.
        for (QLineEdit* field : findChildren<QLineEdit*>()) {
            field->setModified(false);
        }
    }
    m_measurements->refresh();
    m_walk->refresh();
    (selection ? m_levelPage : m_selectionPage)->hide();
    (selection ? m_selectionPage : m_levelPage)->show();
    if (selection) {
        showSelection(*selection);
    } else {
        showRooms();
    }
}

void Inspector::showSelection(const Selection& selection) {
    const Document& document = m_editor.document();
    const std::optional<ElementRef> element = elementOf(document.building(), selection);
    if (!element) {
        return;
    }
    const Description description = describe(document, *element);
    m_kind->setText(QString::fromStdString(description.kind).toUpper());
    m_name->setVisible(element->kind != ElementKind::Wall);
    showValue(m_name, description.name);
    const bool openSided = std::ranges::any_of(m_editor.selectedDimensions(),
                                               [](const Dimension& d) { return !d.onFace[0] || !d.onFace[1]; });
    m_explanation->setText(
        tr(description.explanation) +
        (openSided ? tr(" An end without an arrow is on the room's open side, not on a wall.") : QString()));

    m_structure->refresh();
    const std::span<const Dimension> dimensions = m_editor.selectedDimensions();
    QStringList names;
    for (const Dimension& dimension : dimensions) {
        names << capitalised(dimension.name);
    }
    if (element->kind == ElementKind::Room) {
        names << tr("Area");
    }
    if (names != m_rowNames) {
        rebuildRows(names);
    }
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const DisplayUnits units = document.plan().units();
        const bool isArea = i == dimensions.size();
        m_fields[i]->setReadOnly(isArea || dimensions[i].movable.empty());
        showValue(m_fields[i], isArea
                                   ? formatArea(document.building().rooms().at(RoomId{element->id}).clear.area(), units)
                                   : formatValue(dimensions[i].value, dimensions[i].quantity, units));
    }
}

void Inspector::rebuildRows(const QStringList& names) {
    m_rowNames = names;
    m_fields.clear();
    while (m_rows->rowCount() > 0) {
        // Later, because a field's own signal may have led here.
        const QFormLayout::TakeRowResult row = m_rows->takeRow(0);
        for (const QLayoutItem* item : {row.labelItem, row.fieldItem}) {
            item->widget()->disconnect(this);
            item->widget()->setObjectName({});
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
    }
    for (const QString& name : names) {
        auto* field = new QLineEdit;
        field->setObjectName(name.toLower());
        field->setAlignment(Qt::AlignRight);
        connect(field, &QLineEdit::editingFinished, this, [this, field, index = m_fields.size()] {
            submit(field, [&](const std::string& text) { m_editor.setDimension(index, text); });
        });
        connect(field, &QLineEdit::textEdited, this, [this, index = m_fields.size()](const QString& text) {
            m_reading->setText(
                readingOf(text, m_editor.dimensions().at(index).quantity, m_editor.document().plan().units()));
            m_reading->setVisible(!m_reading->text().isEmpty());
        });
        field->installEventFilter(this);
        m_rows->addRow(name, field);
        m_fields.push_back(field);
    }
}

bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    const auto field = std::ranges::find(m_fields, watched);
    const int steps = event->type() == QEvent::KeyPress ? nudgeOf(*static_cast<QKeyEvent*>(event)) : 0;
    if (steps == 0 || field == m_fields.end() || (*field)->isReadOnly()) {
        return false;
    }
    try {
        m_editor.interrupt();
        m_editor.nudge(static_cast<std::size_t>(field - m_fields.begin()), (*field)->text().toStdString(), steps);
        (*field)->setModified(false);
        m_refusal->hide();
    } catch (const Error& error) {
        showRefusal(QString::fromUtf8(error.what()));
    }
    emit acted();
    return true;
}

void Inspector::submit(QLineEdit* field, const std::function<void(const std::string&)>& apply) {
    m_reading->hide();
    try {
        if (field->isModified() && m_editor.selection()) {
            m_editor.interrupt();
            apply(field->text().toStdString());
            field->setModified(false);
            m_refusal->hide();
        }
        m_editor.document().endRun();
        if (field->hasFocus()) {
            emit finished();
        }
    } catch (const Error& error) {
        showRefusal(QString::fromUtf8(error.what()));
        // Once the focus has left, the field must not go on showing a number that is not true.
        field->setModified(field->hasFocus());
    }
    emit acted();
}

void Inspector::showRooms() {
    const Document& document = m_editor.document();
    const LevelId level = m_editor.view().level();
    if (std::exchange(m_shownRooms, {document.revision(), level}) == std::pair(document.revision(), level)) {
        return;
    }
    std::vector<const Room*> rooms;
    double total = 0.0;
    for (const auto& [id, room] : document.building().rooms()) {
        if (room.level == level) {
            rooms.push_back(&room);
            total += room.clear.area();
        }
    }
    std::ranges::sort(rooms, {}, [](const Room* room) { return -room->clear.area(); });
    const DisplayUnits units = document.plan().units();
    m_levelName->setText(QString::fromStdString(document.plan()[level].name));
    m_levelSummary->setText(
        QString::fromStdString(counted(rooms.size(), "room", "rooms") + " · " + formatArea(total, units) + " clear"));
    m_rooms->clear();
    for (const Room* room : rooms) {
        auto* item = new QTreeWidgetItem(m_rooms, {QString::fromStdString(room->title()),
                                                   QString::fromStdString(formatArea(room->clear.area(), units))});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(0, Qt::UserRole, QPointF(room->middle.x, room->middle.y));
    }
}

void Inspector::showRefusal(const QString& reason) {
    m_refusal->setText(reason);
    m_refusal->show();
}

}  // namespace clearspan
