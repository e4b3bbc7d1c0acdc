// The picture under a level.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// The asset that has those bytes, which is added if there is none.
AssetId assetFor(Plan& plan, const Asset& file);

/// Replaces the level's picture. `width` is a guess until it is scaled.
void addTracing(Transaction& transaction, LevelId level, const Asset& image, Vec2 corner, double width);
void removeTracing(Transaction& transaction, LevelId level);

/// Scales the picture about `from`, so that what is now at `to` is `metres` away. With `straighten`, it also turns
/// by the least that lays the two points across or down the page.
void scaleTracing(Transaction& transaction, TracingId id, Vec2 from, Vec2 to, double metres, bool straighten);

}  // namespace clearspan
