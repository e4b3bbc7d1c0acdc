// Mends the openings of walls that were copied without their neighbours.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// An opening may reach from its own wall into the next, and so hang over the end of a copy. It slides back in, or if
/// there is no room for that, the wall grows to its jamb. A remark says which.
void makeOpeningsWhole(Transaction& transaction);

}  // namespace clearspan
