#include "core/edit/edit_guard.h"

#include <utility>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/opening_shape.h"
#include "core/edit/wall_graph.h"
#include "core/query/opening_fit.h"

namespace clearspan {

EditGuard::EditGuard(Transaction& transaction, const Bounds& area) : m_transaction(transaction) {
    const Building& building = transaction.building();
    // The point of a sharp corner stands out beyond the ends of its walls.
    constexpr double kMitreReach = 0.5;
    const auto watchIfOpening = [&](ElementRef element) {
        if (const OpeningId id{element.id}; element.is<Opening>() && !m_misfits.contains(id)) {
            m_misfits[id] = misfitOf(transaction.plan(), building, id);
        }
    };
    for (const ElementRef near : building.elementsWithin(area.grown(kMitreReach))) {
        watchIfOpening(near);
        if (near.is<Wall>()) {
            // A glancing join or a new mitre reaches along the wall that it meets, beyond the edit's own area.
            std::ranges::for_each(building.elementsWithin(building.boundsOf(near)), watchIfOpening);
        } else if (near.is<Room>()) {
            m_roomsNear.push_back(building.rooms().at(RoomId{near.id}));
        }
    }
}

double EditGuard::misfitNow(OpeningId opening) const {
    const Building& building = m_transaction.building();
    auto& [revision, misfit] = m_known[opening];
    if (std::exchange(revision, m_transaction.revision()) != m_transaction.revision()) {
        misfit = misfitOf(m_transaction.plan(), building, opening);
    }
    return misfit;
}

void EditGuard::easeOpenings() const {
    Plan& plan = m_transaction.plan();
    for (const auto& [opening, before] : m_misfits) {
        if (misfitNow(opening) <= before + 1e-4) {
            continue;
        }
        const double half = plan[opening].width / 2.0;
        double slide = 1e9;
        for (const Interval room : roomForOpening(plan, m_transaction.building(), opening, half + 2.0 * kMostGive)) {
            if (room.length() >= 2.0 * half - before - kTolerance) {
                const double needed = room.length() < 2.0 * half
                                          ? room.middle()
                                          : std::min(std::max(0.0, room.from + half), room.to - half);
                slide = std::abs(needed) < std::abs(slide) ? needed : slide;
            }
        }
        // One that an import left in the corner already may have that much further to go.
        if (std::abs(slide) <= kMostGive + std::min(before, kMostGive) + kTolerance) {
            const CentreLine line = plan.centreLine(plan[opening].wall);
            settleOpening(plan, opening, line.pointAt(withoutNoise(plan[opening].position + slide)));
        }
    }
}

std::vector<OpeningId> EditGuard::openings() const {
    std::vector<OpeningId> ids;
    ids.reserve(m_misfits.size());
    for (const auto& [opening, before] : m_misfits) {
        ids.push_back(opening);
    }
    return ids;
}

std::optional<Squeeze> EditGuard::squeezeOf(OpeningId opening) const {
    const Plan& plan = m_transaction.plan();
    const double before = m_misfits.at(opening);
    if (misfitNow(opening) <= before + 1e-4) {
        return std::nullopt;
    }
    const OpeningPlace place = placeOf(plan, opening);
    for (const Interval room : roomForOpening(plan, m_transaction.building(), opening, place.width)) {
        if (const double missing = place.width - before - room.length(); room.contains(0.0) && missing > kTolerance) {
            return Squeeze{
                opening, {place.centre + place.along * room.from, place.centre + place.along * room.to}, missing};
        }
    }
    return std::nullopt;
}

std::string EditGuard::describeWithRoom(OpeningId opening) const {
    const Plan& plan = m_transaction.plan();
    const OpeningPlace place = placeOf(plan, opening);
    // A door is known by the smaller of its rooms.
    const Room* smallest = nullptr;
    for (const Room& room : m_roomsNear) {
        const Vec2 out = leftOf(place.along) * (place.depth / 2.0 + 0.05);
        if (!room.name.empty() && room.level == plan[plan[opening].wall].level &&
            (room.clear.contains(place.centre + out) || room.clear.contains(place.centre - out)) &&
            (smallest == nullptr || room.clear.area() < smallest->clear.area())) {
            smallest = &room;
        }
    }
    const std::string which = describeOpening(plan[opening]);
    return smallest != nullptr ? phrase("%1 of %2", which, smallest->name) : which;
}

void EditGuard::checkOpenings() const {
    const Plan& plan = m_transaction.plan();
    for (const auto& [opening, before] : m_misfits) {
        if (const double worse = plan.has(opening) ? misfitNow(opening) - before : 0.0; worse > 1e-4) {
            const std::string which = describeWithRoom(opening);
            if (worse >= plan[opening].width - 1e-4) {
                throw Error(phrase("There would be no room for %1.", which));
            }
            const std::optional<Squeeze> squeeze = squeezeOf(opening);
            const double width = plan[opening].width;
            // What it then lacks is the thickness of that wall, which says nothing of how far either must move.
            if (!squeeze && intersected(roomForOpening(plan, m_transaction.building(), opening, width),
                                        {{-width / 2.0, width / 2.0}})
                                    .size() > 1) {
                throw Error(phrase("There would be no room for %1: a wall would end in it. Move it first.", which));
            }
            const double missing = squeeze ? squeeze->missing : worse;
            throw Error(
                phrase("There would be no room for %1: it needs %2 more.", which, formatLength(missing, plan.units())));
        }
    }
}

void requireLength(const Plan& plan, const std::string& subject, double metres, double least) {
    requireLength(
        plan, [&] { return translated(subject); }, metres, least);
}

void requireLength(const Plan& plan, const std::function<std::string()>& subject, double metres, double least) {
    if (!(metres >= least - 1e-12)) {
        throw Error(least == 0.0 ? phrase("%1 cannot be negative.", subject())
                                 : phrase("%1 must be at least %2.", subject(), formatLength(least, plan.units())));
    }
    if (metres > 1e4) {
        throw Error(phrase("%1 cannot be more than 10 km.", subject()));
    }
}

}  // namespace clearspan
