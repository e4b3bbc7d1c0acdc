// The pieces that the user has saved to the catalogue. Each is a plan of its own in the user's data folder.
#pragma once

#include <QStringList>
#include "core/model/plan.h"

namespace clearspan {

QStringList ownPieceNames();
/// Each of these functions throws an Error that names the cause.
Plan loadOwnPiece(const QString& name);
void saveOwnPiece(const QString& name, const Plan& fragment);
void removeOwnPiece(const QString& name);

}  // namespace clearspan
