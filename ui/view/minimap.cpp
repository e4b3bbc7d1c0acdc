#include "ui/view/minimap.h"

#include "core/derive/box_shape.h"
#include "ui/view/overlay_strokes.h"
#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace clearspan {
namespace {

constexpr int kSide = 176;
/// A larger building scrolls under the walker, so that doorways stay visible.
constexpr double kWidestView = 18.0;

QPolygonF polygonOf(const Polygon& outline, Vec2 centre) {
    QPolygonF polygon;
    for (const Vec2 corner : outline) {
        polygon << toQt(corner - centre);
    }
    return polygon;
}

}  // namespace

Minimap::Minimap(const Editor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    setObjectName("minimap");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(kSide, kSide);
}

std::pair<Vec2, double> Minimap::coverage(const Walkthrough& walker) const {
    Bounds all = m_editor.document().building().bounds();
    all.add(walker.feet());
    const double span = std::clamp(std::max(all.size().x, all.size().z) + 1.5, 6.0, kWidestView);
    const Vec2 slack = glm::max((onPlan(all.size()) + 1.5 - span) / 2.0, Vec2(0.0));
    const Vec2 centre = glm::clamp(onPlan(walker.feet()), onPlan(all.centre()) - slack, onPlan(all.centre()) + slack);
    return {centre, span};
}

std::optional<Vec3> Minimap::floorUnder(QPointF place) const {
    const auto [centre, span] = coverage(*m_editor.view().walkthrough());
    const Vec2 point = centre + (toPixel(place) - kSide / 2.0) * (span / kSide);
    const Building& building = m_editor.document().building();
    const std::optional<RoomId> id = building.roomAt(m_editor.view().level(), point);
    const auto isOver = [&](const Polygon& well) { return contains(well, point); };
    return id && building[*id].hasFloor && std::ranges::none_of(building[*id].wells, isOver)
               ? std::optional(atHeight(point, building[*id].floor))
               : std::nullopt;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Walkthrough* walker = m_editor.view().walkthrough();
    if (walker == nullptr) {
        return;
    }
    QPainter painter(this);
    drawOnOneThread([&] { draw(painter, *walker); });
}

void Minimap::draw(QPainter& painter, const Walkthrough& walker) const {
    const Plan& plan = m_editor.document().plan();
    const Building& building = m_editor.document().building();
    const LevelId level = m_editor.view().level();
    const auto [centre, span] = coverage(walker);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 40));
    painter.setBrush(QColor(240, 243, 247, 232));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8.0, 8.0);
    painter.setClipRect(rect().adjusted(4, 4, -4, -4));
    painter.translate(kSide / 2.0, kSide / 2.0);
    painter.scale(kSide / span, kSide / span);

    const std::vector<ElementRef> near = building.elementsWithin(Bounds::near(centre, span / 2.0));
    for (const ElementKind kind : {kKindOf<Room>, kKindOf<Box>, kKindOf<Wall>, kKindOf<Opening>}) {
        const auto fill = [&](const Polygon& outline, const QColor& colour) {
            painter.setPen(QPen(colour, 0.5 * span / kSide));  // covers the seams between neighbours
            painter.setBrush(colour);
            painter.drawPolygon(polygonOf(outline, centre));
        };
        for (const ElementRef element : near) {
            if (element.kind != kind || building.bodyOf(element)->level != level) {
                continue;
            }
            if (kind == kKindOf<Room>) {
                fill(building[RoomId{element.id}].clear.outline, Qt::white);
                for (const Polygon& well : building[RoomId{element.id}].wells) {
                    fill(well, QColor(0xB9, 0xC0, 0xCB));
                }
            } else if (kind == kKindOf<Box> && building.boundsOf(element).low.y < plan[level].elevation + 1.2 &&
                       building.boundsOf(element).size().y > 0.1) {
                fill(envelopeOf(plan, BoxId{element.id}).outline, QColor(0xD5, 0xDA, 0xE1));
            } else if (kind == kKindOf<Wall>) {
                for (const Polygon& facet : building.footprint(WallId{element.id}).facets) {
                    fill(facet, QColor(0x4B, 0x52, 0x60));
                }
            } else if (kind == kKindOf<Opening>) {
                const bool isWindow = plan[OpeningId{element.id}].kind == OpeningKind::Window;
                fill(placeOf(plan, OpeningId{element.id}).cutOutline(),
                     isWindow ? QColor(0xA9, 0xCF, 0xE6) : QColor(Qt::white));
            }
        }
    }

    painter.translate(toQt(onPlan(walker.feet()) - centre));
    painter.scale(span / kSide, span / kSide);
    painter.rotate(toDegrees(std::atan2(walker.heading().y, walker.heading().x)));
    const Camera camera = m_editor.view().camera();
    const double halfView = toDegrees(std::atan(camera.viewport.x / 2.0 / camera.focalLength()));

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::kAccent, 70));
    painter.drawPie(QRectF(-26.0, -26.0, 52.0, 52.0), qRound(-halfView * 16.0), qRound(halfView * 32.0));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme::kAccent);
    painter.drawEllipse(QPointF(), 4.5, 4.5);
}

}  // namespace clearspan
