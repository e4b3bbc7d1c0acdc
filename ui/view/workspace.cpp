#include "ui/view/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include "core/base/error.h"
#include "render/opengl.h"
#include "ui/view/canvas.h"
#include "ui/view/overlay_widget.h"
#include "ui/view/plan_canvas.h"
#include "ui/view/section_canvas.h"
#include "ui/widgets/panel_parts.h"
#include "ui/widgets/qt_geometry.h"

namespace clearspan {

Workspace::Workspace(Document& document)
    : m_editor(document, OverlayWidget::labelSize),
      m_plan(new PlanCanvas(m_editor)),
      m_canvas(new Canvas(m_editor)),
      m_section(new SectionCanvas(m_editor)),
      m_splitter(new QSplitter),
      m_message(new QLabel(this)) {
    m_editor.refresh();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_splitter);
    m_splitter->addWidget(m_plan);
    m_splitter->addWidget(m_section);
    // With an OpenGL widget in it, the whole window would need OpenGL.
    if (hasOpenGL()) {
        m_splitter->addWidget(m_canvas);
    }
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);

    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_message->hide();
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, m_message, &QWidget::hide);

    for (const PaneControls* controls : {&m_plan->controls(), &m_canvas->controls(), &m_section->controls()}) {
        connect(controls, &PaneControls::acted, this, &Workspace::refresh);
        connect(controls, &PaneControls::menuWanted, this, &Workspace::menuWanted);
        connect(controls, &PaneControls::refused, this, [this](const QString& reason) { say(reason, true); });
    }
    refresh();
}

Workspace::~Workspace() {
    // The panes refer to the editor, which goes before the base class deletes its children.
    m_plan->controls().disconnect(this);
    m_canvas->controls().disconnect(this);
    m_section->controls().disconnect(this);
    delete m_canvas;
    delete m_splitter;
}

QWidget& Workspace::pane(Pane pane) { return *entryFor(std::array<QWidget*, 3>{m_canvas, m_plan, m_section}, pane); }

void Workspace::load(Plan plan) {
    Building building(plan);
    load(std::move(plan), std::move(building));
}

void Workspace::load(Plan plan, Building building) {
    m_canvas->forgetBuilding();
    m_editor.load(std::move(plan), std::move(building));
    refresh();
}

void Workspace::act(const std::function<void()>& command) {
    m_editor.interrupt();
    m_message->hide();
    try {
        command();
    } catch (const Error& error) {
        say(QString::fromUtf8(error.what()), true);
    }
    refresh();
}

void Workspace::refresh() {
    if (!hasOpenGL() && m_editor.view().shows(Pane::Model)) {
        m_editor.view().setArrangement(Arrangement::Plan);
    }
    m_editor.refresh();
    arrange();
    m_plan->present();
    m_canvas->present();
    m_section->present();
    // Side by side, keys go where the pointer is, except that walking keeps them.
    if ((m_plan->hasFocus() || m_canvas->hasFocus() || m_section->hasFocus()) && !m_editor.view().isWalking()) {
        focusPane();
    }
    if (const std::string report = m_editor.takeReport(); !report.empty()) {
        say(QString::fromStdString(report), false);
    }
    emit refreshed();
}

void Workspace::arrange() {
    const View& view = m_editor.view();
    if (std::exchange(m_arranged, view.arrangement()) == view.arrangement()) {
        return;
    }
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_plan->setVisible(view.shows(Pane::Plan));
    m_section->setVisible(view.shows(Pane::Section));
    // Collapsed and not hidden: Qt 6.4 composes the window's own texture in place of a QOpenGLWidget that is shown
    // again.
    if (const int model = m_splitter->indexOf(m_canvas); model >= 0) {
        m_canvas->setEnabled(view.shows(Pane::Model));
        m_splitter->setCollapsible(model, !view.shows(Pane::Model));
        m_splitter->handle(model)->setEnabled(view.shows(Pane::Model));
    }
    // A section needs room for its heights on both sides.
    m_splitter->setSizes({width(), width() * 2, view.shows(Pane::Model) ? width() : 0});
    if (hadFocus) {
        focusPane();
    }
}

void Workspace::say(const QString& message, bool refused) {
    markRefused(m_message, refused);
    m_message->setText(message);
    m_message->resize(wrappedSize(m_message, std::min(560, width())));
    placeMessage();
    m_message->show();
    m_message->raise();
    m_messageTimer.start(4000 + 40 * static_cast<int>(message.size()));
}

void Workspace::placeMessage() {
    m_message->move((width() - m_message->width()) / 2, height() - m_message->height() - 18);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) { placeMessage(); }

void Workspace::carryTo(QPoint onScreen, bool drop) {
    for (const Pane each : {Pane::Model, Pane::Plan}) {
        const QPoint at = pane(each).mapFromGlobal(onScreen);
        if (m_editor.session() != nullptr && m_editor.view().shows(each) && pane(each).rect().contains(at)) {
            const Pointer pointer{.at = toPixel(at), .button = Button::Left, .pane = each};
            m_editor.move(pointer);
            if (drop) {
                m_editor.press(pointer);
                m_editor.release(pointer);
            }
            refresh();
        }
    }
}

}  // namespace clearspan
