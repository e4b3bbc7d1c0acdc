// Keeps openings whole through an edit to walls.
#pragma once

#include "core/edit/document.h"

namespace clearspan {

/// How far an opening or a wall may give way to another. Further, it is in a new place, which is for the user to
/// choose.
inline constexpr double kMostGive = 0.15;

/// An opening that is wider than the stretch of wall that is left for it.
struct Squeeze {
    OpeningId opening;
    /// The two ends of that stretch.
    std::array<Vec2, 2> ends{};
    double missing = 0.0;
};

/// Notes how things stand before an edit. Faults that an imported plan already has do not block it.
class EditGuard {
public:
    /// Watches the openings near `area`, and all those in the walls near it.
    EditGuard(Transaction& transaction, const Bounds& area);

    /// Also watches an opening that the edit adds, which may overlap other things by `allowed`.
    void watch(OpeningId opening, double allowed) { m_misfits[opening] = allowed; }

    /// Slides each opening that a wall now clips by a little, just far enough to be clear of it.
    void easeOpenings() const;
    /// Empty unless the opening fits worse than it did, and sliding would not help.
    std::optional<Squeeze> squeezeOf(OpeningId opening) const;
    std::vector<OpeningId> openings() const;
    /// Throws an Error that names an opening that fits worse than it did.
    void checkOpenings() const;

private:
    /// Kept until the plan changes, since each opening is asked about several times.
    double misfitNow(OpeningId opening) const;
    /// "the door of Kitchen", by the rooms as they were.
    std::string describeWithRoom(OpeningId opening) const;

    Transaction& m_transaction;
    std::map<OpeningId, double> m_misfits;
    std::vector<Room> m_roomsNear;
    mutable std::map<OpeningId, std::pair<std::uint64_t, double>> m_known;
};

/// Throws unless `metres` is from `least` to 10 km. `subject` is a `term` that starts the sentence: "A wall's height".
void requireLength(const Plan& plan, const std::string& subject, double metres, double least);
/// The same for a subject that has to be put together, which is done only for a refusal.
void requireLength(const Plan& plan, const std::function<std::string()>& subject, double metres, double least);

}  // namespace clearspan
