// Gives rooms and openings their marks, and keeps each mark to one of them for good.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// For a plan that has just been read: stores a mark for whatever has none, and keeps `building` current.
void markUnmarked(Plan& plan, Building& building);

/// Gives the next unused marks to the rooms and openings that the transaction has made, copies included.
void markWhatIsNew(Transaction& transaction);

/// Throws an Error if the mark is empty, too long, or another's.
void retypeMark(Transaction& transaction, ElementRef element, const std::string& typed);

/// Numbers each series afresh from 1, level by level and in reading order.
void renumberMarks(Transaction& transaction);

}  // namespace clearspan
