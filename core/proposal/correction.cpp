#include "core/proposal/correction.h"

#include "core/edit/wall_graph.h"

namespace clearspan {
namespace {

/// A wall that is deleted and drawn again this near is the same wall.
constexpr double kRedrawnWithin = 0.2;
constexpr int kGuidesOfCurve = 8;

bool runsOn(const Plan& plan, WallId wall, WallId next) {
    const CentreLine line = plan.centreLine(wall);
    const CentreLine other = plan.centreLine(next);
    return next != wall && line.isArc() == other.isArc() &&
           std::max(std::abs(line.lateralOf(other.start())), std::abs(line.lateralOf(other.end()))) < kSameReading;
}

bool areOpposed(const CentreLine& one, const CentreLine& other) {
    return glm::dot(one.tangentAt(0.0), other.tangentNear(one.start()).direction) < 0.0;
}

}  // namespace

Correction::Correction(const Plan& before, const Plan& after)
    : m_before(before), m_after(after), m_hasRejoined(before.all<Wall>().size() != after.all<Wall>().size()) {
    for (const auto& [id, wall] : before.all<Wall>()) {
        m_hasRejoined = m_hasRejoined || !after.has(id) || after[id].start.joint != wall.start.joint ||
                        after[id].finish.joint != wall.finish.joint;
        if (const std::optional<Heir> heir = findHeir(id)) {
            m_heirs[id] = *heir;
            addGuidesOf(id, *heir);
        }
    }
}

std::optional<Correction::Heir> Correction::findHeir(WallId former) const {
    const CentreLine line = m_before.centreLine(former);
    std::vector<WallId> run{former};
    for (std::size_t i = 0; i < run.size(); ++i) {
        const WallId id = run[i];
        const Wall& was = m_before[id];
        if (m_after.has(id)) {
            const bool isTurnedRound =
                m_after[id].start.joint == was.finish.joint || m_after[id].finish.joint == was.start.joint;
            return Heir{id, isTurnedRound != areOpposed(line, m_before.centreLine(id))};
        }
        for (const End end : kEnds) {
            append(run, filtered(m_before.wallsAt(was.at(end).joint),
                                 [&](WallId next) { return runsOn(m_before, id, next) && !holds(run, next); }));
        }
    }
    const std::optional<WallId> redrawn =
        wallNearest(m_after, m_before[former].level, line.pointAt(line.length() / 2.0), kRedrawnWithin,
                    line.tangentAt(line.length() / 2.0));
    return redrawn && !m_before.has(*redrawn) && m_after[*redrawn].use == m_before[former].use
               ? std::optional(Heir{*redrawn, areOpposed(line, m_after.centreLine(*redrawn))})
               : std::nullopt;
}

void Correction::addGuidesOf(WallId former, const Heir& heir) {
    const LevelId level = m_before[former].level;
    const CentreLine was = m_before.centreLine(former);
    const CentreLine now = m_after.centreLine(heir.wall);
    const double way = heir.isReversed ? -1.0 : 1.0;
    const bool isSame = heir.wall == former;
    const int parts = was.isArc() ? kGuidesOfCurve : 1;
    const auto stationOf = [&](int part) { return was.length() * part / parts; };
    const auto newStationOf = [&](int part) {
        return isSame ? now.length() * (heir.isReversed ? parts - part : part) / parts
                      : now.stationOf(was.pointAt(stationOf(part)));
    };
    for (const Side side : {Side::Left, Side::Right}) {
        const Side newSide = heir.isReversed ? opposite(side) : side;
        for (int part = 0; part < parts; ++part) {
            const Vec2 first = m_after.pointOnFace(heir.wall, newSide, newStationOf(part));
            const Vec2 direction =
                now.isArc() ? glm::normalize(m_after.pointOnFace(heir.wall, newSide, newStationOf(part + 1)) - first)
                            : m_after.faceLine(heir.wall, newSide, first).direction * way;
            m_guides.add(level, m_before.pointOnFace(former, side, stationOf(part)),
                         m_before.pointOnFace(former, side, stationOf(part + 1)), {first, direction});
        }
    }
    for (const End end : kEnds) {
        const std::optional<WallEnd> tip =
            m_before.wallsAt(m_before[former].at(end).joint).size() == 1 ? heirOf(former, end) : std::nullopt;
        if (tip) {
            const double station = end == End::Start ? 0.0 : was.length();
            const Vec2 point = m_after.pointOf(*tip);
            m_guides.add(level, was.pointAt(station), m_before.pointOnFace(former, Side::Left, station),
                         {point, leftOf(now.tangentNear(point).direction) * way});
        }
    }
}

std::optional<Correction::Heir> Correction::heirOf(WallId former) const {
    const auto found = m_heirs.find(former);
    return found != m_heirs.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<WallEnd> Correction::heirOf(WallId former, End end) const {
    const std::optional<Heir> heir = heirOf(former);
    if (!heir || (heir->wall != former && m_before.has(heir->wall))) {
        return std::nullopt;
    }
    const JointId original = m_before[former].at(end).joint;
    WallId wall = heir->wall;
    WallEnd last = m_after[wall].at(heir->isReversed ? opposite(end) : end);
    // The parts that it has been split into since have ids of their own.
    for (std::set<WallId> passed{wall}; last.joint != original;) {
        const std::vector<WallId> next = filtered(m_after.wallsAt(last.joint), [&](WallId other) {
            return !m_before.has(other) && !passed.contains(other) && runsOn(m_after, wall, other);
        });
        if (next.empty()) {
            const bool isAnothers = m_before.has(last.joint);
            const bool isCutShort =
                m_after.has(original) &&
                std::abs(m_after.centreLine(wall).stationOf(m_after[original].position) -
                         m_after.centreLine(wall).stationOf(m_after.pointOf(last))) > kRedrawnWithin;
            return isAnothers || isCutShort ? std::nullopt : std::optional(last);
        }
        wall = next[0];
        passed.insert(wall);
        last = m_after[wall].at(opposite(m_after[wall].endOn(last.joint)));
    }
    return last;
}

}  // namespace clearspan
