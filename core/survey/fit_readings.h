// The edits of a survey. Each fits the level to all of its readings, and remarks on any that it finds fault with.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

void requireAccuracy(double metres);

/// Only the points of the readings' ends need be given. Throws an Error that names a reading that no building could
/// have.
std::vector<ReadingId> addReadings(Transaction& transaction, const std::vector<Reading>& readings);
inline ReadingId addReading(Transaction& transaction, const Reading& reading) {
    return addReadings(transaction, {reading})[0];
}

void changeReading(Transaction& transaction, ReadingId id, double metres, double accuracy);
void removeReadings(Transaction& transaction, const std::vector<ReadingId>& readings);

/// Takes the readings that edits have overruled back into the fit.
void restoreReadings(Transaction& transaction, LevelId level);

/// An edit like any other, which adds no reading: the room's sides keep their lengths, and its corners open or close.
void setDiagonal(Transaction& transaction, LevelId level, Vec2 from, Vec2 to, double metres);

}  // namespace clearspan
