#include "ui/panels/inspector.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QTimer>
#include "core/derive/box_shape.h"
#include "core/editor/actions.h"
#include "ui/panels/finish_panel.h"
#include "ui/panels/fit_panel.h"
#include "ui/panels/framing_panel.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/measurement_panel.h"
#include "ui/panels/opening_panel.h"
#include "ui/panels/report_panel.h"
#include "ui/panels/roof_panel.h"
#include "ui/panels/room_panel.h"
#include "ui/panels/section_panel.h"
#include "ui/panels/selection_panel.h"
#include "ui/panels/stair_panel.h"
#include "ui/panels/structure_panel.h"
#include "ui/panels/surface_panel.h"
#include "ui/panels/survey_panel.h"
#include "ui/panels/tool_panel.h"
#include "ui/panels/unit_panel.h"
#include "ui/panels/walk_panel.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/panel_parts.h"

namespace clearspan {
namespace {

/// Has Tab go through the layout's controls in the order in which they stand, after `last`. Returns the last of them.
QWidget* chainTabStops(const QLayout& layout, QWidget* last) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (last != nullptr) {
                QWidget::setTabOrder(last, widget);
            }
            last = widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout()) {
            last = chainTabStops(*inner, last);
        }
    }
    return last;
}

}  // namespace

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QWidget(parent),
      m_editor(editor),
      m_selection(new SelectionPanel(editor)),
      m_fit(new FitPanel(editor)),
      m_level(new LevelPanel(editor)),
      m_report(new ReportPanel(editor)),
      m_explanation(makeLabel("note")),
      m_measurements(new MeasurementPanel(editor)),
      m_walk(new WalkPanel(editor)),
      m_column(new QVBoxLayout(new QWidget)) {
    setObjectName("inspector");
    setAttribute(Qt::WA_StyledBackground);
    layOut();
    connect(m_selection, &SelectionPanel::acted, this, &Inspector::acted);
    connect(m_selection, &SelectionPanel::finished, this, &Inspector::finished);
    connect(m_measurements, &MeasurementPanel::acted, this, &Inspector::acted);
    connect(m_walk, &WalkPanel::acted, this, &Inspector::acted);
    // A value is nearly always replaced whole. Later, because the click that gave the focus then sets the cursor.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, QWidget* now) {
        if (auto* field = qobject_cast<QLineEdit*>(now); field != nullptr && isAncestorOf(field)) {
            QTimer::singleShot(0, field, [field] {
                if (field->hasFocus() && !field->isModified()) {
                    field->selectAll();
                }
            });
        }
    });
    auto* cancel = new QShortcut(Qt::Key_Escape, this, [this] {
        for (QLineEdit* field : findChildren<QLineEdit*>()) {
            field->setModified(false);
        }
        refresh();
        emit finished();
    });
    cancel->setContext(Qt::WidgetWithChildrenShortcut);
}

void Inspector::layOut() {
    // From the outside in, so that the style sheet is applied to each panel only once.
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(makeScroller(m_column->parentWidget()), 1);
    m_column->setContentsMargins(14, 12, 14, 10);
    m_column->setSpacing(6);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_selection, adopted(m_fit), m_explanation, adopted(m_report)}) {
        m_column->addWidget(part);
    }
    letShrink(m_explanation);
    m_column->addWidget(adopted(m_level), 1000);
    m_column->addStretch(1);
    m_column->addWidget(m_measurements);
    m_column->addWidget(m_walk);
}

Panel* Inspector::adopted(Panel* panel) {
    connect(panel, &Panel::acted, this, &Inspector::acted);
    connect(panel, &Panel::refused, this, &Inspector::refused);
    connect(panel, &Panel::finished, this, &Inspector::finished);
    for (QComboBox* choice : panel->findChildren<QComboBox*>()) {
        choice->installEventFilter(this);
    }
    return panel;
}

void Inspector::addPanelsForWork() {
    m_tool = adopted(new ToolPanel(m_editor));
    m_survey = adopted(new SurveyPanel(m_editor));
    m_column->insertWidget(m_column->indexOf(m_selection) + 1, m_tool);
    m_column->insertWidget(m_column->indexOf(m_tool) + 1, m_survey);
    // What kind of thing it is comes before its dimensions, of which a stair has more than fit on a laptop.
    for (Panel* panel : std::initializer_list<Panel*>{new OpeningPanel(m_editor), new StairPanel(m_editor),
                                                      new UnitPanel(m_editor), new RoofPanel(m_editor)}) {
        m_selection->addUnderName(adopted(panel));
        m_ofKinds.push_back(panel);
    }
    for (Panel* panel : std::initializer_list<Panel*>{new RoomPanel(m_editor), new FramingPanel(m_editor),
                                                      new SectionPanel(m_editor), new FinishPanel(m_editor),
                                                      new SurfacePanel(m_editor), new StructurePanel(m_editor)}) {
        m_column->insertWidget(m_column->indexOf(m_explanation), adopted(panel));
        m_ofKinds.push_back(panel);
    }
    auto* finishes = new Fold("finishes", tr("Colours and finishes"));
    auto* more = new Fold("more", tr("More"));
    m_column->insertWidget(m_column->indexOf(m_report), finishes);
    m_column->insertWidget(m_column->indexOf(m_report), more);

    auto* actions = new QFrame;
    actions->setObjectName("actions");
    auto* buttons = new QVBoxLayout(actions);
    buttons->setContentsMargins(14, 8, 14, 8);
    layout()->addWidget(actions);

    m_shelves = {{Shelf::Finishes, finishes}, {Shelf::More, more}, {Shelf::Actions, actions}};
    for (const auto& [shelf, layout] : std::initializer_list<std::pair<Shelf, QBoxLayout*>>{
             {Shelf::Finishes, &finishes->content()}, {Shelf::More, &more->content()}, {Shelf::Actions, buttons}}) {
        for (const Panel* panel : m_ofKinds) {
            if (QWidget* part = panel->partFor(shelf)) {
                layout->addWidget(part);
            }
        }
    }
    buttons->addWidget(m_fit->partFor(Shelf::Actions));
    // They have joined the window after all its other controls.
    chainTabStops(*buttons, chainTabStops(*m_column, nullptr));
}

void Inspector::showShelves(bool hasSelection) {
    for (const auto& [shelf, holder] : m_shelves) {
        bool hasAny = false;
        const auto showPart = [&, on = shelf](const Panel* panel) {
            if (QWidget* part = panel->partFor(on)) {
                part->setVisible(panel->hasRows(on));
                hasAny = hasAny || panel->hasRows(on);
            }
        };
        std::ranges::for_each(m_ofKinds, showPart);
        showPart(m_fit);
        holder->setVisible(hasSelection && hasAny);
    }
}

/// The wheel scrolls the inspector. It must not change a choice that happens to pass under the pointer.
bool Inspector::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Wheel) {
        return false;
    }
    event->ignore();
    return true;
}

void Inspector::setReport(const QString& report) { m_report->setReport(report); }

void Inspector::refresh() {
    const bool isSurveying = m_editor.survey() != nullptr;
    const bool isDrawing = m_editor.session() != nullptr || isSurveying;
    const bool hasSelection = !m_editor.selected().empty();
    if ((isDrawing || hasSelection) && m_ofKinds.empty()) {
        addPanelsForWork();
    }
    m_selection->refresh();
    m_selection->setVisible(hasSelection);
    m_explanation->setText(m_selection->explanation());
    m_explanation->setVisible(hasSelection);
    for (const auto& [panel, shown] : std::initializer_list<std::pair<Panel*, bool>>{
             {m_tool, isDrawing && !isSurveying},
             {m_survey, isSurveying},
             {m_report, !isDrawing && !hasSelection && m_report->hasReport()},
             {m_level, !isDrawing && !hasSelection}}) {
        if (panel != nullptr) {
            panel->setVisible(shown);
        }
        if (shown) {
            panel->refresh();
        }
    }
    for (Panel* panel : m_ofKinds) {
        if (hasSelection) {
            panel->refresh();
        }
        panel->setVisible(hasSelection && panel->hasRows());
    }
    // A stair has so many numbers that its verdict would be out of sight below them.
    const std::optional<BoxId> box = selectedBox(m_editor);
    const bool leads = box && isStair(m_editor.document().plan()[*box]);
    if (leads != (m_column->indexOf(m_fit) == 0)) {
        m_column->removeWidget(m_fit);
        m_column->insertWidget(leads ? 0 : m_column->indexOf(m_survey) + 1, m_fit);
    }
    m_fit->refresh();
    showShelves(hasSelection);
    m_measurements->refresh();
    m_walk->refresh();
}

}  // namespace clearspan
