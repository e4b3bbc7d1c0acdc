#include "core/edit/members.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/edit/boxes.h"
#include "core/edit/refit_boxes.h"
#include "core/edit/require_length.h"
#include "core/query/standing.h"

namespace clearspan {
namespace {

constexpr double kSlenderestMember = 0.01;
constexpr double kUsualBeamDepth = 0.2;

void requireUnderCeiling(const Plan& plan, double underside, double ceiling) {
    if (underside > ceiling - kSmallestSize) {
        throw Error(phrase("A beam's underside must be below the ceiling, which is %1 high there.",
                           formatLength(ceiling, plan.units())));
    }
}

}  // namespace

BoxId addColumn(Transaction& transaction, const NewColumn& column) {
    const Plan& plan = transaction.plan();
    requireLength(plan, term("The width"), column.size.x, kSlenderestMember);
    requireLength(plan, term("The depth"), column.size.y, kSlenderestMember);
    if (column.isRound && column.size.x != column.size.y) {
        throw Error(phrase("A round column is as deep as it is wide."));
    }
    const Level level = plan[column.level];
    const double floor = transaction.building().floorAt(plan, column.level, column.middle) - level.elevation;
    const BoxId id = addBox(transaction, {.level = column.level,
                                          .name = column.name.empty() ? memberTitle(column.use) : column.name,
                                          .position = withoutNoise(atHeight(column.middle, floor)),
                                          .size = atHeight(column.size, column.height.value_or(level.height)),
                                          .angle = withoutNoise(column.angle),
                                          .shape = column.isRound ? kRoundShape : "",
                                          .use = column.use,
                                          .fillsHeight = !column.height});
    refitBox(transaction, id);
    return id;
}

BoxId addBeam(Transaction& transaction, const NewBeam& beam) {
    const Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const double length = glm::distance(beam.from, beam.to);
    requireLength(plan, term("A beam's length"), length, kSlenderestMember);
    requireLength(plan, term("The width"), beam.width, kSlenderestMember);
    requireLength(plan, term("A beam's underside"), beam.underside, 0.0);
    const Line line{beam.from, (beam.to - beam.from) / length};
    const double floor = building.floorAt(plan, beam.level, line.at(length / 2.0));

    Interval span{0.0, length};
    int bearingEnds = 0;
    for (const Interval bearing :
         bearingsAlong(plan, building, line, floor + beam.underside + kHair, {-kSliver, length + kSliver})) {
        // One that lies in a wall from end to end is a lintel.
        if (bearing.contains(0.0, kSliver) && !bearing.contains(length, kSliver)) {
            span.from = bearing.to;
            ++bearingEnds;
        } else if (bearing.contains(length, kSliver) && !bearing.contains(0.0, kSliver)) {
            span.to = bearing.from;
            ++bearingEnds;
        }
    }
    const std::optional<Soffit> soffit =
        soffitOverOutline(building, rectangle(line.at(span.middle()), line.direction, span.length(), beam.width), floor,
                          floor + beam.underside);
    if (soffit) {
        requireUnderCeiling(plan, beam.underside, soffit->height - floor);
    }
    const std::optional<double> toCeiling =
        soffit && !soffit->slopes ? std::optional(soffit->height - floor - beam.underside) : std::nullopt;
    const double depth = beam.depth.value_or(toCeiling.value_or(kUsualBeamDepth));
    requireLength(plan, term("The depth"), depth, kSmallestSize);
    return addBox(transaction, {.level = beam.level,
                                .name = beam.name.empty() ? memberTitle(BoxUse::Beam) : beam.name,
                                .position = withoutNoise(atHeight(line.at(span.middle()),
                                                                  floor + beam.underside - plan[beam.level].elevation)),
                                .size = withoutNoise(Vec3(span.length(), depth, beam.width)),
                                .angle = angleOf(line.direction),
                                .use = BoxUse::Beam,
                                .fillsHeight = toCeiling && std::abs(*toCeiling - depth) < kTouching,
                                .fillsSpan = bearingEnds == 2});
}

void setUnderside(Transaction& transaction, BoxId beam, double aboveFloor) {
    const Plan& plan = transaction.plan();
    requireLength(plan, term("A beam's underside"), aboveFloor, 0.0);
    const double floor = floorUnder(plan, transaction.building(), beam);
    const Block block = blockOf(plan, beam);
    if (const std::optional<Soffit> soffit =
            soffitOverOutline(transaction.building(), block.shadow(), floor, floor + aboveFloor)) {
        requireUnderCeiling(plan, aboveFloor, soffit->height - floor);
    }
    moveBox(transaction, beam, kUp * (floor + aboveFloor - block.bounds().low.y));
    refitBox(transaction, beam);
}

void setBeamDepth(Transaction& transaction, BoxId beam, double metres) {
    const Plan& plan = transaction.plan();
    requireLength(plan, term("The depth"), metres, kSmallestSize);
    const bool fillsHeight = plan[beam].fillsHeight;
    const bool wasOverFloor = blockOf(plan, beam).bounds().low.y > floorUnder(plan, transaction.building(), beam);
    resizeBox(transaction, beam, Axis::Height, metres, End::Start);
    if (wasOverFloor &&
        blockOf(plan, beam).bounds().low.y < floorUnder(plan, transaction.building(), beam) - kTolerance) {
        throw Error(phrase("A beam of that depth would reach below the floor."));
    }
    setFilling(transaction, beam, &Box::fillsHeight, fillsHeight);
}

void setDiameter(Transaction& transaction, BoxId column, double metres) {
    requireLength(transaction.plan(), term("The width"), metres, kSlenderestMember);
    Box box = transaction.plan()[column];
    box.size.x = box.size.z = metres;
    changeBox(transaction, column, box);
}

void setRound(Transaction& transaction, BoxId column, bool isRound) {
    transaction.plan().modify(column, [&](Box& box) { box.shape = isRound ? kRoundShape : ""; });
    if (isRound) {
        setDiameter(transaction, column, transaction.plan()[column].size.x);
    }
}

void setFilling(Transaction& transaction, BoxId box, bool Box::*filling, bool fills) {
    transaction.plan().modify(box, [&](Box& data) { data.*filling = fills; });
    refitBox(transaction, box);
}

}  // namespace clearspan
